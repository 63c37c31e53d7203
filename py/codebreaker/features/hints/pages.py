"""What the bulb's card says on each of its pages."""

from codebreaker.app.address import link_to
from codebreaker.app.model import Model
from codebreaker.board.trial import trial_of_draft
from codebreaker.coach.choosing.purpose import Purpose
from codebreaker.coach.reasoning.ideas import Topic
from codebreaker.features.hints import asking
from codebreaker.features.hints.advice import FactOrFault
from codebreaker.features.hints.answers import clues_agree, fact_or_fault_of, stop_of, suggestion_of
from codebreaker.features.hints.card import Chip, CoachCard
from codebreaker.features.hints.memory import Hint
from codebreaker.features.hints.stepping import Stop
from codebreaker.features.hints.walk_card import walk_card
from codebreaker.features.learn import address_of_topic
from codebreaker.rules import Rules
from codebreaker.words import Words, rich
from codebreaker.words.advice import purpose_in_words, wrong_notes_in_words
from codebreaker.words.steps import step_heading, step_in_words


def card_of(model: Model, say: Words, hint: Hint) -> CoachCard:
    """Return the card for a hint. The first of a game says what it costs."""
    if hint.testing and clues_agree(model):
        card = _taught_in("test-a-row", _test(model, say))
    elif found := fact_or_fault_of(model, hint):
        card = _fact(model, say, found)
    elif stop := stop_of(model, hint):
        card = _walk(say, model.game.rules, stop)
    elif suggestion := suggestion_of(model, hint):
        card = _suggestion(say, suggestion)
    else:
        card = _waiting(say, hint)
    mode = model.record.mode
    if hint.first and mode.has_code and not mode.invites_help:
        return card._replace(small_print=say("This game now counts as played with help."))
    return card


def _taught_in(lesson: Topic, card: CoachCard) -> CoachCard:
    return card._replace(lesson=link_to(address_of_topic(lesson)))


def _build(say: Words) -> Chip:
    return Chip(asking.build_row(), say("Build a row with me"), leads_to_main=True)


def _note(say: Words, *, noted: bool) -> Chip:
    """Make it an icon, since three chips of words do not fit on a phone's line."""
    if noted:
        return Chip(asking.note_fact(), say("Noted"), icon="check")
    return Chip(asking.note_fact(), say("Note it"), icon="notebook-pen")


def _waiting(say: Words, hint: Hint) -> CoachCard:
    """Keep the buttons in their places while the coach thinks, lest the focus be lost."""
    if hint.page == "walk":
        back = Chip(asking.walk_back(), say("Back"), icon="arrow-left")
        show_row = Chip(asking.use_row(), say("Show the row"))
        return CoachCard(say("Hint"), "", Chip(asking.walk_on(), say("Next")), (show_row,), back)
    if hint.page == "row":
        return CoachCard(say("Hint"), others=(_build(say),))
    return CoachCard(say("Hint"), "", _build(say), (Chip(asking.next_fact(), say("Another fact")),))


def _test(model: Model, say: Words) -> CoachCard:
    trial, heading = trial_of_draft(model), say("Test a row")
    fact = Chip(asking.show_fact(), say("Give me a fact"))
    # A row that is ready to play leaves the stage to the game's own main button.
    if trial.is_probe or trial.check.fits:
        return CoachCard(heading, trial.in_words(say), None, (fact,))
    return CoachCard(heading, trial.in_words(say), _build(say), (fact,))


def _fact(model: Model, say: Words, found: FactOrFault) -> CoachCard:
    if wrong := found.wrong:
        label = say.plural("Rub it out", "Rub them out", len(wrong.notes))
        text, rub_out = wrong_notes_in_words(say, wrong), Chip(asking.rub_out(), label)
        return CoachCard(say("Check your notes"), text, rub_out, (_build(say),))
    if step := found.step:
        text = step_in_words(say, model.game.rules, model.game.turns, step)
        others = [Chip(asking.next_fact(), say("Another fact"))]
        if step.facts:
            others.append(_note(say, noted=asking.is_noted(model, step)))
        card = CoachCard(step_heading(say, step), text, _build(say), tuple(others))
        return _taught_in(step.idea.lesson, card)
    # With one try a good row is the answer, so it is offered only here, after every fact.
    one_try = model.record.mode.one_try
    suggest = Chip(
        asking.suggest_row(), say("Show the answer") if one_try else say("Suggest a row")
    )
    text = say("No quick fact is left, but we can build a row that fits.")
    return CoachCard(say("What next"), text, _build(say), (suggest,))


def _walk(say: Words, rules: Rules, stop: Stop) -> CoachCard:
    card = walk_card(say, rules, stop, asking.walk_on(), asking.walk_back())
    if card.tried:
        card = _taught_in("try-and-follow", card)
    if stop.arrived:
        return card._replace(main=Chip(asking.use_row(), say("Use this row")))
    return card._replace(others=(Chip(asking.use_row(), say("Show the row")),))


def _suggestion(say: Words, suggestion: Purpose) -> CoachCard:
    text = f"{rich.whole_row(suggestion.row)} {purpose_in_words(say, suggestion)}"
    use = Chip(asking.use_row(), say("Use this row"))
    return CoachCard(say("A good row to play"), text, use, (_build(say),))
