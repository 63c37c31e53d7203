"""What the bulb's card says on each of its pages."""

from codebreaker.app.address import link_to
from codebreaker.app.model import Model
from codebreaker.board.asking.attempts import Asking
from codebreaker.board.asking.card import Chip, CoachCard
from codebreaker.board.asking.jobs import Search
from codebreaker.board.asking.views import buttons_for, question_card
from codebreaker.coach.choosing.purpose import Purpose
from codebreaker.coach.wrong_notes import WrongNotes
from codebreaker.features.hints import ASK, SUGGEST, pressing
from codebreaker.features.hints.answers import NotesChecked, answer_of, asking_of, clues_agree
from codebreaker.features.hints.memory import Hint
from codebreaker.features.learn import lesson_address
from codebreaker.features.tallies import BUILD
from codebreaker.words import Words, rich
from codebreaker.words.advice import purpose_in_words, wrong_notes_in_words


def card_of(model: Model, say: Words, hint: Hint) -> CoachCard:
    """Return the card for a hint. While the coach thinks, it has no words."""
    if hint.page == "offer" and clues_agree(model):
        return _offer(model, say)
    if asking := asking_of(model, hint):
        return _question(model, say, asking)
    match answer_of(model, hint):
        case NotesChecked(wrong) if wrong:
            return _wrong_notes(say, wrong)
        case Search(posed):
            return _no_count_left(model, say, can_suppose=bool(posed))
        case Purpose() as suggestion:
            text = f"{rich.whole_row(suggestion.row)} {purpose_in_words(say, suggestion)}"
            use = Chip(pressing.use_row(), say("Use this row"))
            return CoachCard(say("A good row to play"), text, use)
        case _:
            return CoachCard(say("Hint"))


def _build(say: Words) -> Chip:
    return Chip(pressing.build(), BUILD.label(say))


def _offer(model: Model, say: Words) -> CoachCard:
    chips = [Chip(pressing.ask(), ASK.label(say)), _build(say)]
    chips.sort(key=lambda chip: chip.sends != pressing.likeliest(model))
    if SUGGEST.shown(model):
        chips.append(Chip(pressing.suggest_row(), SUGGEST.label(say)))
    record = model.record
    if record.helped or record.mode.invites_help or not record.mode.has_code:
        text = say("What would help?")
    else:
        text = say("If you take one of these, the game counts as played with help.")
    return CoachCard(say("Hint"), text, chips[0], tuple(chips[1:]))


def _question(model: Model, say: Words, asking: Asking) -> CoachCard:
    card = question_card(say, asking, model, buttons_for(pressing.move))
    card = card._replace(lesson=link_to(lesson_address(asking.posed.idea.lesson)))
    if not asking.done:
        return card
    noted = say("That is now marked on the board.") if asking.posed.step.facts else ""
    main = Chip(pressing.ask(), say("Next question"))
    return card._replace(text=f"{card.text} {noted}".strip(), main=main, others=(_build(say),))


def _wrong_notes(say: Words, wrong: WrongNotes) -> CoachCard:
    rub_out = Chip(pressing.rub_out(), say.plural("Rub it out", "Rub them out", len(wrong.notes)))
    return CoachCard(say("Check your notes"), wrong_notes_in_words(say, wrong), rub_out)


def _no_count_left(model: Model, say: Words, *, can_suppose: bool) -> CoachCard:
    label = SUGGEST.label(say) if SUGGEST.shown(model) else say("Show the answer")
    if not can_suppose:
        text = say("No quick question is left. Now build a row that fits every clue.")
        return CoachCard(
            say("What next"), text, _build(say), (Chip(pressing.suggest_row(), label),)
        )
    text = say(
        "These rows give no simple question. We can test a “what if”, or you can build a row."
    )
    suppose = Chip(pressing.suppose(), say("Test a “what if”"))
    return CoachCard(say("What next"), text, suppose, (_build(say),))
