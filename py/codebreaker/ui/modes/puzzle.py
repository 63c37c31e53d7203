"""Choosing, making and answering puzzles."""

from codebreaker.rules import Game, Status
from codebreaker.saves.records import Record
from codebreaker.saves.store import Store
from codebreaker.ui.coaching import ruled_out_by
from codebreaker.ui.html import Html, h
from codebreaker.ui.jobs import Working
from codebreaker.ui.menus import asking_first, go_to
from codebreaker.ui.model import Job, Message, Model, Moment, Note, Update
from codebreaker.ui.modes.common import Feature, Mode, sit_at
from codebreaker.ui.playing import give_up
from codebreaker.ui.views.parts import Content, Look, button
from codebreaker.words.coaching import why_not_the_code

_NUMBERS = range(1, 1_000_000)


def new_puzzle(model: Model, message: Message, moment: Moment) -> Update:
    """Ask for a puzzle of a grade, or of the same grade as the one on the board."""
    job = Job("puzzle", message.value or "same", moment.chance.choice(_NUMBERS))
    return _ask(model, job, message, moment), []


def open_puzzle(model: Model, message: Message, moment: Moment) -> Update:
    """Open the puzzle that a link names."""
    text, there = message.value.rstrip(".,;:!?)/"), model.tables.get("puzzle")
    if not text:
        return (go_to(model, "puzzle") if there else model._replace(dialog="puzzles")), []
    if not (text.isascii() and text.isdecimal() and len(text) < 10):
        return model._replace(note=Note("link-damaged")), []
    if there and there.record.number == int(text):
        return go_to(model, "puzzle"), []
    return _ask(model, Job("puzzle", "", int(text)), message, moment), []


def _ask(model: Model, job: Job, message: Message, moment: Moment) -> Model:
    there = model.tables.get("puzzle")
    if there and there.playing and (there.record.helped or not there.untouched):
        if model.dialog != "replace":
            return asking_first(go_to(model, "puzzle"), message)
        if there.record.helped:
            # Otherwise it could be opened again, and solved as if unaided.
            model, _ = give_up(model, message, moment)
    return model._replace(
        dialog=None, request=job, note=Note("working"), form={"asked": str(moment.date)}
    )


def make(job: Job, model: Model, _: Store) -> Working:
    """Make the puzzle that was asked for."""
    from codebreaker.modes.puzzles import find_puzzle, grade_of

    if job.subject == "same" and isinstance(model.game, Game):
        grade = yield from grade_of(model.game)
    else:
        grade = int(job.subject) if job.subject.isdecimal() else None
    number, game = yield from find_puzzle(job.number, grade)
    record = Record(f"puzzle-{number}", game, int(model.form["asked"]), mode="puzzle")
    return lambda now: sit_at(now, "puzzle", record)._replace(note=None)


def lines(model: Model, look: Look) -> list[Html]:
    """Say what to do, or which row a wrong answer contradicts."""
    game = model.game
    if model.table.playing:
        return [
            h("p", {"class": "note"}, look.say("Only one code fits these rows. You have one try."))
        ]
    if game.status is Status.WON or game.resigned:
        return []
    culprit = ruled_out_by(game.rules, game.turns[:-1], game.turns[-1].row)
    return [h("p", {"class": "note"}, why_not_the_code(look.say, culprit or 0))]


def dialog(model: Model, look: Look) -> Content:
    """Offer the three grades."""
    say, there = look.say, model.tables.get("puzzle")
    grades = [
        (say("Gentle"), say("One row at a time, by simple counting")),
        (say("Tricky"), say("Finer counting, or two rows compared")),
        (say("Fiendish"), say("Suppose something, and see it fail")),
    ]
    items = [
        button("new-puzzle", grade, {"class": "item level"}, name, " ", h("small", {}, needs))
        for grade, (name, needs) in enumerate(grades, 1)
    ]
    if there and there.playing:
        items.insert(0, button("table", "puzzle", {"class": "primary"}, say("Keep playing")))
    return say("Puzzles"), [
        h("p", {}, say("Some rows are already played, and only one code fits them.")),
        *items,
    ]


FEATURE = Feature(
    {"new-puzzle": new_puzzle, "puzzle": open_puzzle},
    {"puzzles": dialog},
    {"puzzle": make},
    {"puzzle": Mode({"new-game": new_puzzle}, lines)},
)
