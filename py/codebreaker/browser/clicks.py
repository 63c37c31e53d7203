"""Taps and clicks: which of them count, and what they press."""

from loader import closest, last_press
from pyscript import document

from codebreaker.app.messages import close
from codebreaker.browser.controls import CONTROLS, Control, control_of, name_of
from codebreaker.browser.dom import DomEvent, Element, listen
from codebreaker.browser.doubles import Tap
from codebreaker.browser.keyboard import Keyboard
from codebreaker.browser.page import Page


class Clicks:
    """Sends a button's message, unless the click ends a drag or echoes the click before."""

    def __init__(self, page: Page, keyboard: Keyboard) -> None:
        self._page, self._keyboard = page, keyboard
        # The press that began the last drag, whose end also makes a click.
        self.dragged: DomEvent = None
        self._began_on_backdrop = False
        # A label passes its click on to its input, which is not a second click.
        self._labelled: Element = None
        listen(document, "click", self._clicked)
        listen(document, "wheel", lambda _: page.guard.end_wait(), passive=True)
        listen(document.getElementById("dialog"), "mousedown", self._pressed_in_dialog)

    def tap(self, element: Element, at: float, x: float, y: float) -> bool:
        """Act on a tap on a control, or on none, and say whether it counted."""
        control = control_of(element)
        tap = self._described(element, control, at, x, y)
        if self._page.guard.is_second_tap(tap, _control_at):
            return False
        self._page.guard.count(tap)
        if control.is_label:
            self._labelled = element.control
        self._press(element, control, at)
        return True

    def _clicked(self, event: DomEvent) -> None:
        element = closest(event, CONTROLS)
        labelled, self._labelled = self._labelled, None
        if labelled and element == labelled:
            self._press(element, control_of(element), event.timeStamp)
            return
        if not event.detail:
            # A key or a script made this click.
            self._press(element, control_of(element), event.timeStamp)
            self._page.guard.note_focus(document.activeElement)
            return
        self._keyboard.note_pointer()
        dragged, self.dragged = self.dragged, None
        if dragged and dragged == last_press():
            return
        x, y = event.clientX, event.clientY
        if not self.tap(element, event.timeStamp, x, y):
            event.preventDefault()
        elif not element and self._began_on_backdrop and _is_backdrop(_element_at(x, y)):
            self._page.send(close())
        self._began_on_backdrop = False

    def _press(self, element: Element, control: Control, at: float) -> None:
        if control.sends:
            self._page.press(element, control, at)

    def _pressed_in_dialog(self, event: DomEvent) -> None:
        # A selection that ends outside the sheet also makes a click on the dialog itself.
        self._began_on_backdrop = _is_backdrop(event.target)
        element, x, y = closest(event, CONTROLS), event.clientX, event.clientY
        tap = self._described(element, control_of(element), event.timeStamp, x, y)
        if self._page.guard.is_second_tap(tap, _control_at):
            # It must not open a list, select a word or move the focus either.
            event.preventDefault()

    def _described(self, element: Element, control: Control, at: float, x: float, y: float) -> Tap:
        dialog = self._page.model.dialog
        name = name_of(element, control)
        return Tap(at, x, y, name, control.repeats, dialog.name if dialog else None)


def _element_at(x: float, y: float) -> Element:
    return document.elementFromPoint(x, y)


def _control_at(x: float, y: float) -> str:
    under = _element_at(x, y)
    element = under and under.closest(CONTROLS)
    return name_of(element, control_of(element))


def _is_backdrop(element: Element) -> bool:
    return bool(element) and element.id == "dialog"
