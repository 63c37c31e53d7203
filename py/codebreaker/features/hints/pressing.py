"""What the bulb and the buttons of its card do."""

from codebreaker.app.messages import Message, message
from codebreaker.app.model import Event, Happening, Model
from codebreaker.app.registry import enter
from codebreaker.board.asking.attempts import Asking, AskingMove
from codebreaker.board.asking.jobs import Search
from codebreaker.board.asking.notes import facts_shown, with_entered, with_rubbed_out
from codebreaker.board.drafting import edit
from codebreaker.coach.choosing.purpose import Purpose
from codebreaker.coach.factbits import facts_of
from codebreaker.coach.reasoning.hints import key_of
from codebreaker.features.hints.answers import (
    NotesChecked,
    NotesFirst,
    answer_of,
    asking_of,
    check_of_notes,
)
from codebreaker.features.hints.memory import (
    Hint,
    closed,
    open_hint,
    showing,
    steps_proved,
    with_step_proved,
)
from codebreaker.features.tallies import BUILD, NUDGE, tallies_show
from codebreaker.saves.records import Draft


@message("hint")
def press_bulb(model: Model) -> Model | None:
    """Offer help, which costs nothing, or go on from the card on screen."""
    if not model.table.playing:
        return None
    hint = open_hint(model)
    if tallies_show(model):
        return _notes_first(model, _nudge())
    if not hint:
        return showing(model, Hint("offer" if model.game.turns else "row"))
    if hint.page == "offer":
        return likeliest(model).apply(model)
    return _notes_first(model, _go_on())


def likeliest(model: Model) -> Message:
    """Return the help that the player most likely wants."""
    return build() if any(model.table.draft.row) else ask()


def _notes_first(model: Model, then: Message) -> Model | None:
    """Take help: go on, unless the notes are wrong."""
    if not model.table.playing:
        return None
    # Before the first clue the coach knows nothing that the player does not, so that is not help.
    if not model.game.turns:
        return then.apply(model)
    check = check_of_notes(model)
    job = NotesFirst(check, then)
    checked = model.answer(check) if check.notes else NotesChecked(None)
    return job.answered(model, checked) if checked else model._replace(request=job)


@message("go-on")
def _go_on(model: Model) -> Model | None:
    hint = open_hint(model)
    answer = answer_of(model, hint) if hint else None
    if hint and (asking := asking_of(model, hint)):
        if asking.done:
            return _pose().apply(model)
        is_a_step_away = asking.miss or not asking.part.asked
        return move(model, Asking.onward if is_a_step_away else Asking.shown)
    if isinstance(answer, Search):
        return (suppose() if answer.posed else build()).apply(model)
    return use_row().apply(model)


@message("nudge")
def _nudge(model: Model) -> Model | None:
    return enter(NUDGE).apply(closed(model)) or closed(model)


@message("build")
def build(model: Model) -> Model | None:
    """Hand over to the tallies."""
    model = enter(BUILD).apply(closed(model)) or closed(model)
    return _notes_first(model, hide_hint())


@message("ask")
def ask(model: Model) -> Model | None:
    """Ask the next question."""
    return _notes_first(model, _pose())


@message("pose")
def _pose(model: Model) -> Model:
    table = model.table
    known = facts_shown(model.game.rules, table.notebook)
    return showing(model, Hint("question", known, len(steps_proved(model)), table.draft.row))


@message("suppose")
def suppose(model: Model) -> Model | None:
    """Follow the supposition that has been offered."""
    hint = open_hint(model)
    return showing(model, hint._replace(page="supposition")) if hint else None


@message("suggest-row")
def suggest_row(model: Model) -> Model | None:
    """Ask for the row that the coach would play."""
    return _notes_first(model, _show_row())


@message("show-row")
def _show_row(model: Model) -> Model:
    return showing(model, Hint("row"))


@message("hide-hint")
def hide_hint(model: Model) -> Model:
    """Put the card away."""
    return closed(model)


def move(model: Model, how: AskingMove) -> Model | None:
    """Make a move in the question on screen, and note what it proves."""
    hint = open_hint(model)
    asking = asking_of(model, hint) if hint else None
    attempt = how(asking) if asking and not asking.done else None
    if not (hint and asking and attempt):
        return None
    model = showing(model, hint._replace(attempt=attempt))
    if attempt.outcome == "open":
        return model
    step = asking.posed.step
    notebook = with_entered(model.game.rules, model.table.notebook, facts_of(step.facts))
    return with_step_proved(model.with_table(model.table.with_notes(notebook)), key_of(step))


@message("rub-out")
def rub_out(model: Model) -> Model | None:
    """Take the notes at fault out."""
    checked = model.answer(check_of_notes(model))
    if not (checked and checked.wrong):
        return None
    notebook = with_rubbed_out(model.game.rules, model.table.notebook, checked.wrong.notes)
    return model.with_table(model.table.with_notes(notebook))


@message("use-row")
def use_row(model: Model) -> Model | None:
    """Put the coach's row into the draft."""
    hint = open_hint(model)
    suggestion = answer_of(model, hint) if hint else None
    if not isinstance(suggestion, Purpose):
        return None
    draft = Draft(suggestion.row, model.table.draft.selected)
    return edit(closed(model), draft, Event(Happening.REDRAFTED))
