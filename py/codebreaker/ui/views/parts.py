"""Small pieces that several views use."""

from functools import cache
from typing import NamedTuple

from codebreaker.rules import Clue, Row
from codebreaker.ui.html import Attributes, Html, h
from codebreaker.ui.model import Model
from codebreaker.words import Words, words_for
from codebreaker.words.game import clue_in_words, peg_marks, row_in_words

_ICONS = {
    "copy": "M9 9h11v11H9zM15 5V4H4v11h1",
    "undo": "M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3",
    "help": "M12 3a9 9 0 1 0 .01 0zM9.5 9.5a2.5 2.5 0 1 1 3.5 2.3q-1 .5-1 1.7M12 17v.01",
    "menu": "M4 7h16M4 12h16M4 17h16",
    "close": "M6 6l12 12M18 6 6 18",
    "hint": "M9.5 18h5M10.5 21h3M9.5 15c0-2.5-3-3-3-6.5a5.5 5.5 0 0 1 11 0c0 3.5-3 4-3 6.5z",
    "notebook": "M4 4h16v16H4zM4 9.5h16M4 14.5h16M9.5 4v16M14.5 4v16",
    "down": "M7 10l5 5 5-5",
}


# A dialog's title and its parts.
Content = tuple[str, list[Html]]


class Look(NamedTuple):
    """The settings that change a view's text. The style sheet applies the others."""

    say: Words
    marks: tuple[str, ...]


def look_of(model: Model) -> Look:
    """Return a model's look."""
    say = words_for(model.language)
    return Look(say, peg_marks(say, model.marks))


@cache
def icon(name: str) -> Html:
    """Draw an icon, which has no name of its own."""
    attributes = {"class": "icon", "viewBox": "0 0 24 24", "aria-hidden": "true"}
    return h("svg", attributes, h("path", {"d": _ICONS[name]}))


def button(action: str, value: str | int | None, more: Attributes, *inside: Html | str) -> Html:
    """Draw a button that sends a message."""
    return h("button", {**more, "data-action": action, "data-value": value}, *inside)


def icon_button(
    action: str, value: str | None, name: str, label: str, more: Attributes | None = None
) -> Html:
    """Draw a button that shows only an icon."""
    attributes = {"id": f"{name}-button", "class": "plain", "aria-label": label, "title": label}
    return button(action, value, {**attributes, **(more or {})}, icon(name))


def question(text: str, no: str, yes: str, action: str, value: str | None = None) -> list[Html]:
    """Ask before something that cannot be undone, with the safe answer first."""
    safe = button("close", None, {"class": "primary"}, no)
    answers = h(
        "div", {"class": "actions answers"}, safe, button(action, value, {"class": "danger"}, yes)
    )
    return [h("p", {}, text), answers]


@cache
def face(mark: str | None) -> Html:
    """Draw a peg with this mark, or an empty hole. Its colour comes from the element around it."""
    if mark is None:
        return h("span", {"class": "hole"})
    return h("span", {"class": "peg", "translate": "no", "aria-hidden": "true"}, mark)


def peg_face(look: Look, peg: int | None) -> Html:
    """Draw what a slot holds."""
    return face(look.marks[peg - 1] if peg else None)


def with_mark(look: Look, peg: int | None, label: str) -> str:
    """End a peg's name with its mark, so that voice control answers to what is seen."""
    return f"{label}, {look.marks[peg - 1]}" if peg and look.marks[peg - 1] else label


def still_peg(look: Look, peg: int | None) -> Html:
    """Draw a peg that is not a control."""
    return h("span", {"class": "slot", "data-colour": peg}, peg_face(look, peg))


@cache
def tray(clue: Clue, pegs: int) -> Html:
    """Draw a clue, grouped. It holds both pips and numbers, and the style sheet shows one."""
    kinds = ["exact"] * clue.exact + ["misplaced"] * clue.misplaced + ["unscored"] * pegs
    return h(
        "span",
        {"class": "tray", "aria-hidden": "true"},
        *[h("i", {"class": kind}) for kind in kinds[:pegs]],
        h("b", {"class": "exact", "data-count": clue.exact}),
        h("b", {"class": "misplaced", "data-count": clue.misplaced}),
    )


def still_row(look: Look, row: Row, clue: Clue | None = None) -> Html:
    """Draw a row, and its clue, as one named image."""
    label = row_in_words(look.say, row) + (f". {clue_in_words(look.say, clue)}" if clue else "")
    return h(
        "span",
        {"class": "still-row", "role": "img", "aria-label": label, "data-pegs": len(row)},
        *[still_peg(look, peg) for peg in row],
        tray(clue, len(row)) if clue else None,
    )
