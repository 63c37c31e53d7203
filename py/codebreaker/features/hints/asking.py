"""What the bulb and the buttons of its card do."""

from collections.abc import Callable
from functools import wraps

from codebreaker.app.messages import message
from codebreaker.app.model import Event, Happening, Model, Notice
from codebreaker.app.overlay import Choice
from codebreaker.board.drafting import edit
from codebreaker.board.playing import helped
from codebreaker.coach.factbits import facts_of
from codebreaker.coach.facts import Fact
from codebreaker.coach.reasoning.steps import Step
from codebreaker.features.hints.answers import clues_agree, fact_or_fault_of, stop_of, suggestion_of
from codebreaker.features.hints.memory import (
    Hint,
    closed,
    facts_told,
    hint_put_away,
    open_hint,
    showing,
)
from codebreaker.features.hints.notes import facts_noted, with_entered, with_rubbed_out
from codebreaker.features.hints.stepping import Spot, Walk
from codebreaker.rules import Row, format_row
from codebreaker.saves.notebook import opened
from codebreaker.saves.records import Draft

NOT_AN_OPTION = Notice(lambda say: say("Pick one of the pegs with a dashed ring."))


def _on_the_open_hint(
    handler: Callable[[Model, Hint], Model | None],
) -> Callable[[Model], Model | None]:
    """Hand a handler the hint on screen. A press shows that the warning of help has been seen."""

    @wraps(handler)
    def handle(model: Model) -> Model | None:
        hint = open_hint(model)
        return handler(model, hint._replace(first=False)) if hint else None

    return handle


@message("hint")
def ask_for_hint(model: Model) -> Model | None:
    """Test a full draft, bring back a hint that was put away, or go on from the one on screen."""
    if not model.table.playing:
        return None
    on_screen, played, row = open_hint(model), len(model.game.turns), model.table.draft.row
    hint = on_screen or hint_put_away(model) or _new_hint(model)
    # Before the first clue the coach knows nothing that the player does not, so that is not help.
    hint = hint._replace(first=bool(played) and not model.record.helped)
    model = helped(model) if played else model
    seen = on_screen and (hint.testing or hint.tested == format_row(row))
    if played and all(row) and not seen:
        return showing(model, hint._replace(testing=True, tested=format_row(row)))
    return _onward(model, hint) if on_screen and not hint.testing else _resumed(model, hint)


def _new_hint(model: Model) -> Hint:
    played = len(model.game.turns)
    return Hint(played, "fact" if played else "row", heard=len(facts_told(model)))


def notes_of(model: Model) -> tuple[Fact, ...]:
    """Return all that the player has noted."""
    return facts_noted(model.game.rules, model.table.notebook)


def _resumed(model: Model, hint: Hint) -> Model:
    """Show the page under the test. The notes are looked over again, even for an old fact."""
    notes, tested = notes_of(model), format_row(model.table.draft.row)
    known = hint.known if hint.heard < len(facts_told(model)) else notes
    return showing(model, hint._replace(testing=False, tested=tested, notes=notes, known=known))


def _onward(model: Model, hint: Hint) -> Model | None:
    if hint.page == "walk":
        return walk_on().apply(model)
    if hint.page == "row":
        return use_row().apply(model)
    found = fact_or_fault_of(model, hint)
    if found is None:
        return None
    if found.wrong:
        return _resumed(model, hint)
    return (next_fact() if found.step else build_row()).apply(model)


@message("show-fact")
@_on_the_open_hint
def show_fact(model: Model, hint: Hint) -> Model:
    """Go to the fact that the player is not done with, or else to a new one."""
    return _resumed(model, hint._replace(page="fact"))


@message("next-hint")
@_on_the_open_hint
def next_fact(model: Model, hint: Hint) -> Model:
    """Move on to another fact."""
    return _resumed(model, hint._replace(heard=len(facts_told(model))))


@message("hide-hint")
@_on_the_open_hint
def hide_hint(model: Model, hint: Hint) -> Model:
    """Put the hint away. The bulb brings it back, unless it is a fact that has been noted."""
    found = fact_or_fault_of(model, hint)
    done = found and found.step and is_noted(model, found.step)
    return closed(model, None if done else hint)


def is_noted(model: Model, step: Step) -> bool:
    """Whether the notes hold a fact. One about a group has no note."""
    rules, notebook = model.game.rules, model.table.notebook
    entered = with_entered(rules, notebook, facts_of(step.facts))
    return bool(step.facts) and entered == opened(notebook, rules)


@message("enter-hint")
@_on_the_open_hint
def note_fact(model: Model, hint: Hint) -> Model | None:
    """Enter the fact into the player's notes."""
    found = fact_or_fault_of(model, hint)
    if not (found and found.step):
        return None
    notebook = with_entered(model.game.rules, model.table.notebook, facts_of(found.step.facts))
    return model.with_table(model.table.with_notes(notebook))


@message("rub-out")
@_on_the_open_hint
def rub_out(model: Model, hint: Hint) -> Model | None:
    """Take the notes at fault out, and look again."""
    found = fact_or_fault_of(model, hint)
    if not (found and found.wrong):
        return None
    notebook = with_rubbed_out(model.game.rules, model.table.notebook, found.wrong.notes)
    return _resumed(model.with_table(model.table.with_notes(notebook)), hint)


def with_notes_looked_over(model: Model, hint: Hint) -> Model:
    """Look again, once the player has changed a note that was pointed out."""
    found = fact_or_fault_of(model, hint)
    mended = found and found.wrong and not set(found.wrong.notes) <= set(notes_of(model))
    return _resumed(model, hint) if mended else model


@message("suggest-row")
@_on_the_open_hint
def suggest_row(model: Model, hint: Hint) -> Model:
    """Ask for the row that the coach would play."""
    return showing(model, hint._replace(page="row"))


@message("build-row")
@_on_the_open_hint
def build_row(model: Model, hint: Hint) -> Model:
    """Start the walk, or take it up where it was left."""
    tested = format_row(model.table.draft.row)
    return _at(model, hint._replace(page="walk", testing=False, tested=tested), hint.spot)


@message("walk-on")
@_on_the_open_hint
def walk_on(model: Model, hint: Hint) -> Model | None:
    """Take the walk's next step, and after the last use its row."""
    stop = stop_of(model, hint)
    if stop and stop.arrived:
        return use_row().apply(model)
    return _at(model, hint, stop.onward()) if stop else None


@message("walk-back")
@_on_the_open_hint
def walk_back(model: Model, hint: Hint) -> Model:
    """Go back a step, and from the first to where the walk was offered."""
    stop = stop_of(model, hint)
    if spot := stop and stop.back():
        return _at(model, hint, spot)
    return _resumed(model, hint._replace(page=_new_hint(model).page, spot=Spot()))


def pick(model: Model, hint: Hint, choice: Choice) -> Model | None:
    """Take a tapped peg as the player's choice at a try."""
    stop = stop_of(model, hint)
    if not (stop and stop.open_try):
        return None
    spot = stop.choosing(choice)
    return _at(model, hint, spot) if spot else model._replace(notice=NOT_AN_OPTION)


def _at(model: Model, hint: Hint, spot: Spot) -> Model:
    job = Walk(model.game.rules, model.game.turns, spot.taps)
    if clues_agree(model) and not model.answer(job):
        model = model._replace(request=job)
    return showing(model, hint._replace(spot=spot))


@message("use-row")
@_on_the_open_hint
def use_row(model: Model, hint: Hint) -> Model | None:
    """Put the coach's row into the draft. A walk ends as its method does, by testing its row."""
    if suggestion := suggestion_of(model, hint):
        return _drafted(closed(model), suggestion.row)
    if not (stop := stop_of(model, hint)):
        return None
    row = stop.progress.row
    test = hint._replace(page="fact", spot=Spot(), testing=True, tested=format_row(row))
    return _drafted(showing(model, test) if hint.played else closed(model), row)


def _drafted(model: Model, row: Row) -> Model:
    return edit(model, Draft(row, model.table.draft.selected), Event(Happening.REDRAFTED))
