"""What the page needs to know of a control that has been pressed."""

import json
from functools import lru_cache
from typing import NamedTuple

from loader import describe

from codebreaker.browser.dom import Element
from codebreaker.browser.doubles import REPEATS

CONTROLS = "button, a, summary, label, input, select, textarea"
# In the order of a Control's flags.
_SELECTORS = (
    "button[data-action], input[data-action]:not([type=text])",
    REPEATS,
    "#board *, #palette *, #notebook *, #grid-tools *, #clear-notes, #notes-back",
    "input",
    "label",
)


class Control(NamedTuple):
    """A control as it was when it was pressed. The default is a press on nothing."""

    id: str = ""
    action: str = ""
    value: str = ""
    # Whether a click on it sends its message.
    sends: bool = False
    # Whether it counts every press, as a peg does.
    repeats: bool = True
    # Whether it is among the pegs or the notes, where nothing may move under the finger.
    on_board: bool = False
    is_input: bool = False
    is_label: bool = False


def control_of(element: Element) -> Control:
    """Read an element in one crossing of the bridge, since a dozen would hold up every tap."""
    return _parsed(describe(element, *_SELECTORS)) if element else Control()


def name_of(element: Element, control: Control) -> str:
    """Name a control by what it does, since a redraw may give its node to another."""
    if not element:
        return ""
    if control.is_label and (labelled := element.control):
        control = control_of(labelled)
    # A switch is the same control whichever way it will turn next.
    return f"{control.id} {control.action} {'' if control.is_input else control.value}"


@lru_cache(maxsize=64)
def _parsed(description: str) -> Control:
    return Control(*json.loads(description))
