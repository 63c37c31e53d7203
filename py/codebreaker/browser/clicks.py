"""Taps and clicks: which of them count, and what they press."""

from pyscript import document

from codebreaker.app.messages import close
from codebreaker.browser.dom import Element, Event, attribute, closest, listen
from codebreaker.browser.doubles import REPEATS, Tap
from codebreaker.browser.keyboard import Keyboard
from codebreaker.browser.page import Page

_CONTROLS = "button, a, summary, label, input, select, textarea"


class Clicks:
    """Sends a button's message, unless the click ends a drag or echoes the click before."""

    def __init__(self, page: Page, keyboard: Keyboard) -> None:
        self._page, self._keyboard = page, keyboard
        # Set by a drag, whose end also makes a click.
        self.ends_a_drag = False
        self._began_on_backdrop = False
        # A label passes its click on to its input, which is not a second click.
        self._labelled: Element = None
        listen(document, "click", self._clicked)
        listen(document, "wheel", lambda _: page.guard.end_wait(), passive=True)
        listen(document.getElementById("dialog"), "mousedown", self._pressed_in_dialog)

    def tap(self, control: Element, at: float, x: float, y: float) -> bool:
        """Act on a tap on a control, or on none, and say whether it counted."""
        tap = self._described(control, at, x, y)
        if self._page.guard.is_second_tap(tap, _control_at):
            return False
        self._page.guard.count(tap)
        self._press(control, at)
        return True

    def _clicked(self, event: Event) -> None:
        control = closest(event, _CONTROLS)
        labelled, self._labelled = self._labelled, None
        if labelled and control == labelled:
            self._press(control, event.timeStamp)
            return
        if not event.detail:
            # A key or a script made this click.
            self._press(control, event.timeStamp)
            self._page.guard.note_focus(document.activeElement)
            return
        self._keyboard.note_pointer()
        if self.ends_a_drag:
            self.ends_a_drag = False
            return
        x, y = event.clientX, event.clientY
        if not self.tap(control, event.timeStamp, x, y):
            event.preventDefault()
        elif control:
            self._labelled = getattr(control, "control", None)
        elif self._began_on_backdrop and _is_backdrop(document.elementFromPoint(x, y)):
            self._page.send(close())
        self._began_on_backdrop = False

    def _press(self, control: Element, at: float) -> None:
        if control and control.matches("button[data-action], input[data-action]:not([type=text])"):
            self._page.press(control, at)

    def _pressed_in_dialog(self, event: Event) -> None:
        # A selection that ends outside the sheet also makes a click on the dialog itself.
        self._began_on_backdrop = _is_backdrop(event.target)
        control = closest(event, _CONTROLS)
        tap = self._described(control, event.timeStamp, event.clientX, event.clientY)
        if self._page.guard.is_second_tap(tap, _control_at):
            # It must not open a list, select a word or move the focus either.
            event.preventDefault()

    def _described(self, control: Element, at: float, x: float, y: float) -> Tap:
        repeats = not control or control.matches(REPEATS)
        dialog = self._page.model.dialog
        return Tap(at, x, y, _name(control), repeats, dialog.name if dialog else None)


def _name(control: Element) -> str:
    """Name a control by what it does, since a redraw may give its node to another."""
    if not control:
        return ""
    control = getattr(control, "control", None) or control
    # A switch is the same control whichever way it will turn next.
    value = "" if control.matches("input") else attribute(control, "data-value")
    return f"{control.id} {attribute(control, 'data-action')} {value}"


def _control_at(x: float, y: float) -> str:
    under = document.elementFromPoint(x, y)
    return _name(under and under.closest(_CONTROLS))


def _is_backdrop(element: Element) -> bool:
    return bool(element) and element.id == "dialog"
