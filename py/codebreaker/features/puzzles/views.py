"""The ladder's screen."""

from collections.abc import Iterable
from typing import Literal

from codebreaker.app.html import Html, h
from codebreaker.app.look import Content, Look
from codebreaker.app.messages import show
from codebreaker.app.model import AnyJob, Dialog, Frame, Model
from codebreaker.board.views.parts import button, icon
from codebreaker.features.puzzles import (
    GRADES,
    LADDER,
    PUZZLES,
    RUNGS,
    Climb,
    ReadAnswers,
    climb_of,
    grade_name,
    puzzle_of,
    rung_title,
)
from codebreaker.features.puzzles.opening import new_puzzle, open_puzzle
from codebreaker.saves.records import Record
from codebreaker.words import Words

RungState = Literal["first-try", "later", "missed", "untried"]
_ICONS = {"first-try": "star", "later": "check"}


class Ladder(Dialog):
    """What is next, every puzzle of the ladder, and the endless ones."""

    name = "puzzles"
    frame = Frame.SCREEN

    def address(self) -> str:
        """Return the address that leads to it."""
        return "puzzles"

    def jobs(self, model: Model) -> Iterable[AnyJob]:
        """Read the first answers."""
        return (ReadAnswers(),)

    def draw(self, model: Model, look: Look) -> Content:
        """Draw the ladder, once its answers have been read."""
        say, climb = look.say, climb_of(model)
        if climb is None:
            return PUZZLES.label(say), [h("progress", {"aria-label": say("Working…")})]
        up_next = climb.up_next
        grades = [_grade(say, climb, grade, up_next) for grade in GRADES]
        return PUZZLES.label(say), [
            _lead(say, climb, up_next),
            *_endless_in_play(say, climb.latest),
            _key(say),
            *grades,
        ]


def _lead(say: Words, climb: Climb, up_next: str | None) -> Html:
    if up_next:
        title, sends = rung_title(say, up_next), open_puzzle(up_next)
    else:
        title, sends = say("All solved"), new_puzzle(max(RUNGS))
    play = {"id": "ladder-play", "class": "primary", "aria-describedby": "ladder-next"}
    return h(
        "div",
        {"id": "ladder-lead", "class": "card feature"},
        h(
            "div",
            {"class": "inline"},
            h("p", {"id": "ladder-next", "class": "display grow"}, title),
            button(sends, play, say("Play")),
        ),
        h("small", {}, say("Some rows are already played, and only one code fits them.")),
        h("div", {"class": "inline"}, *_meter(say, climb)),
    )


def _meter(say: Words, climb: Climb | None) -> list[Html]:
    solved = len(climb.solved) if climb else 0
    meter = {"class": "meter", "value": solved, "max": len(LADDER), "aria-hidden": "true"}
    tally = say("{n} of {total}", n=solved, total=len(LADDER)) if climb else ""
    return [h("progress", meter), h("small", {"class": "tally"}, tally)]


def way_to_the_ladder(model: Model, say: Words) -> Html:
    """Draw how far the player has come, as a button that opens the ladder."""
    inside: list[Html | str] = [h("b", {}, PUZZLES.label(say)), " ", *_meter(say, climb_of(model))]
    return button(
        show(Ladder()), {"id": "to-ladder", "class": "card"}, *inside, icon("chevron-right")
    )


def _endless_in_play(say: Words, record: Record | None) -> list[Html]:
    if not record or record.ended or puzzle_of(record) in LADDER:
        return []
    title = h("span", {"class": "grow"}, say("Puzzle {n}", n=record.number))
    sends, attributes = open_puzzle(puzzle_of(record)), {"id": "ladder-resume", "class": "card"}
    return [button(sends, attributes, title, " ", h("b", {}, say("Keep playing")))]


def _key(say: Words) -> Html:
    entries = [
        h("span", {}, _disc("first-try", ""), say("First try")),
        h("span", {}, _disc("later", ""), say("Later try")),
        h("span", {}, _disc("missed", ""), say("Missed")),
    ]
    # Each puzzle's own name says as much.
    return h("p", {"class": "ladder-key fine", "aria-hidden": "true"}, *entries)


def _grade(say: Words, climb: Climb, grade: int, up_next: str | None) -> Html:
    name, puzzles = grade_name(say, grade), GRADES[grade]
    needs = (
        say("One row at a time, by simple counting"),
        say("Finer counting, or two rows compared. Number 27 needs a supposition too."),
        say("Suppose something, and see it fail"),
        say("Repeated colours, and two to four suppositions"),
    )[grade - 1]
    solved = say("{n} of {total}", n=len(climb.solved.intersection(puzzles)), total=len(puzzles))
    rungs = [
        h("li", {}, _rung(say, climb, puzzle, place, puzzle == up_next))
        for place, puzzle in enumerate(puzzles, 1)
    ]
    endless: list[Html | str] = [icon("infinity"), say("Endless · {grade}", grade=name)]
    return h(
        "section",
        {"id": f"grade-{grade}", "class": "card grade", "aria-labelledby": f"grade-{grade}-name"},
        h(
            "div",
            {"class": "inline"},
            h("h3", {"id": f"grade-{grade}-name", "class": "grow"}, name),
            h("small", {"class": "tally"}, solved),
        ),
        h("small", {}, needs),
        h("ol", {"class": "rungs"}, *rungs),
        button(new_puzzle(grade), {"class": "button"}, *endless) if grade in RUNGS else None,
    )


def _rung(say: Words, climb: Climb, puzzle: str, place: int, is_next: bool) -> Html:
    title = rung_title(say, puzzle)
    outcome: RungState
    if puzzle in climb.first_try:
        outcome, label = "first-try", say("{puzzle}, solved at the first try", puzzle=title)
    elif puzzle in climb.solved:
        outcome, label = "later", say("{puzzle}, solved at a later try", puzzle=title)
    elif puzzle in climb.answered:
        outcome, label = "missed", say("{puzzle}, tried but not yet solved", puzzle=title)
    else:
        outcome, label = "untried", title
    attributes = {"class": "rung", "aria-label": label, "aria-current": is_next and "step"}
    return button(open_puzzle(puzzle), attributes, _disc(outcome, str(place)))


def _disc(outcome: RungState, text: str) -> Html:
    badge = icon(_ICONS[outcome]) if outcome in _ICONS else None
    return h("span", {"class": "disc", "data-outcome": outcome}, text, badge)
