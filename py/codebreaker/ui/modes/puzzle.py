"""Choosing, making and answering puzzles."""

from codebreaker.rules import Game, Status
from codebreaker.saves.records import Record
from codebreaker.saves.store import Store
from codebreaker.ui.coaching import ask_for_hint, next_hint, ruled_out_by
from codebreaker.ui.html import Html, h
from codebreaker.ui.jobs import Working
from codebreaker.ui.menus import asking_first, go_to
from codebreaker.ui.model import Job, Message, Model, Moment, Note, Stage, Update
from codebreaker.ui.modes.common import Feature, Mode, sit_at
from codebreaker.ui.playing import give_up
from codebreaker.ui.views.parts import Content, Look, button
from codebreaker.words.coaching import why_not_the_code

_NUMBERS = range(1, 1_000_000)


def new_puzzle(model: Model, message: Message, moment: Moment) -> Update:
    """Ask for a puzzle of a grade, or of the same grade as the one on the board."""
    job = Job("puzzle", message.value or "same", moment.chance.choice(_NUMBERS))
    return _ask(model, job, moment), []


def open_puzzle(model: Model, message: Message, moment: Moment) -> Update:
    """Open the puzzle that a link names, or that the player has agreed to change to."""
    text, there = message.value, model.tables.get("puzzle")
    if not text:
        return (go_to(model, "puzzle") if there else model._replace(dialog="puzzles")), []
    if not (text.isascii() and text.isdecimal() and len(text) < 10):
        return model._replace(note=Note("link-damaged")), []
    if there and there.record.number == int(text):
        return go_to(model, "puzzle"), []
    agreed = model.dialog == "replace" and model.form == message._asdict()
    if agreed and model.table.record.helped:
        # Otherwise it could be opened again, and solved as if unaided.
        model, _ = give_up(model, message, moment)
    return _ask(model, Job("puzzle", "agreed" if agreed else "", int(text)), moment), []


def _ask(model: Model, job: Job, moment: Moment) -> Model:
    return model._replace(
        dialog=None, request=job, note=Note("working"), form={"asked": str(moment.date)}
    )


def make(job: Job, model: Model, _: Store) -> Working:
    """Make the puzzle that was asked for. Only then is it known whether it would replace one."""
    from codebreaker.modes.puzzles import find_puzzle, grade_of

    if job.subject == "same" and isinstance(model.game, Game):
        grade = yield from grade_of(model.game)
    else:
        grade = int(job.subject) if job.subject.isdecimal() else None
    number, game = yield from find_puzzle(job.number, grade)
    record = Record(f"puzzle-{number}", game, int(model.form["asked"]), mode="puzzle")

    def lay_out(now: Model) -> Model:
        now, there = now._replace(note=None), now.tables.get("puzzle")
        begun = there and there.playing and (there.record.helped or not there.untouched)
        if there and begun and there.record.id != record.id and job.subject != "agreed":
            return asking_first(go_to(now, "puzzle"), Message("puzzle", str(number)))
        return sit_at(now, "puzzle", record)

    return lay_out


def hint(model: Model, message: Message, moment: Moment) -> Update:
    """Go from fact to fact: here a good row is the answer, so it comes only after them all."""
    given = model.coaching.hint
    explained = given and given.shown and given.stage is Stage.REASON
    return (next_hint if explained else ask_for_hint)(model, message, moment)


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
    {"puzzle": Mode({"new-game": new_puzzle, "hint": hint}, lines)},
)
