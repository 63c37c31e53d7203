"""Small pieces that several views use."""

import json
from collections.abc import Callable, Mapping
from functools import cache

from codebreaker.app.html import Attributes, Html, h
from codebreaker.app.look import Look
from codebreaker.app.messages import Message
from codebreaker.rules import Clue, Row
from codebreaker.words.game import clue_in_words, row_in_words


@cache
def _drawings() -> dict[str, list[tuple[str, Attributes]]]:
    # The build writes this file. The module's loader can read it from the page's pack too.
    path = f"{__file__.rpartition('parts.py')[0]}icons.json"
    return json.loads(__spec__.loader.get_data(path))  # type: ignore[no-any-return, union-attr]


@cache
def icon(name: str) -> Html:
    """Draw one of Lucide's icons, unseen by screen readers. `site/icons.py` finds those in use."""
    attributes = {"class": "icon", "viewBox": "0 0 24 24", "aria-hidden": "true"}
    return h("svg", attributes, *[h(tag, shape) for tag, shape in _drawings()[name]])


def control(tag: str, sends: Message, more: Attributes, *inside: Html | str) -> Html:
    """Draw a button, an input or an option from the message that it sends."""
    attributes = {**more, "data-action": sends.action, "data-value": sends.value or None}
    return Html(tag, attributes, list(inside), sends)


def button(sends: Message, more: Attributes, *inside: Html | str) -> Html:
    """Draw a button."""
    return control("button", sends, more, *inside)


def icon_button(sends: Message, name: str, label: str, more: Attributes | None = None) -> Html:
    """Draw a button that shows only an icon."""
    attributes = {"id": f"{name}-button", "class": "plain", "aria-label": label, "title": label}
    return button(sends, {**attributes, **(more or {})}, icon(name))


def chips(*buttons: tuple[Message, str]) -> Html:
    """Draw small buttons, each a message and its label, for the message line."""
    drawn = [button(sends, {"class": "chip-button"}, label) for sends, label in buttons]
    return h("div", {"class": "chips"}, *drawn)


def select(name: str, label: str, options: Mapping[str, Message], chosen: str) -> Html:
    """Draw a drop-down list, from the text and the message of each option."""
    items = [
        control("option", sends, {"selected": text == chosen}, text)
        for text, sends in options.items()
    ]
    field = h("select", {"id": f"field-{name}", "name": name}, *items)
    return h("label", {"class": "switch with-list"}, h("span", {}, label), field)


def text_field(sends: Callable[[str], Message], text: str, more: Attributes) -> Html:
    """Draw a line to type in. Each edit sends its message, with the whole text."""
    attributes = {"type": "text", "value": text, "dir": "auto", "spellcheck": "false", **more}
    return control("input", sends(""), attributes)


def line(text: str) -> Html:
    """Draw a sentence of the message line that should stand out from the board's rule."""
    return h("p", {"class": "note"}, text)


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
