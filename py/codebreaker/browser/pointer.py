"""Dragging pegs with a finger, a pen or a mouse."""

from loader import closest, last_press
from pyscript import document
from pyscript.ffi import create_proxy

from codebreaker.board.dragging import Grip, drop, intent
from codebreaker.browser.clicks import Clicks
from codebreaker.browser.dom import DomEvent, Element, attribute, listen
from codebreaker.browser.keyboard import Keyboard
from codebreaker.browser.page import Page

_PEGS = "[data-status=playing] button[data-colour], [data-palette] button"
_DRAFT = "[data-state=current]"


class Pointer:
    """Follows one pointer from the peg on which it went down. Taps are left to `click`."""

    def __init__(self, page: Page, keyboard: Keyboard, clicks: Clicks) -> None:
        self._page, self._keyboard, self._clicks = page, keyboard, clicks
        self._grip: Grip | None = None
        self._source: Element = None
        # The last press that the pointer moved from, and whether it may still become a drag.
        self._press: DomEvent = None
        self._following = False
        self._ghost: Element = None
        self._target: Element = None
        self._left_its_peg = False
        # Attached only while a peg is gripped, so that a tap does not pay for it.
        self._on_release = create_proxy(self._released)
        app = document.getElementById("app")
        listen(document, "pointermove", self._moved)
        listen(document, "pointercancel", self._cancelled)
        # Only the board scrolls. On the palette this listener would delay every tap.
        listen(document.getElementById("board"), "touchmove", self._hold_still, passive=False)
        listen(app, "contextmenu", self._no_menu)

    def _cancelled(self, _: DomEvent) -> None:
        self._page.guard.end_wait()
        self._let_go()

    def _grip_of(self, press: DomEvent) -> Grip | None:
        self._source = peg = closest(press, _PEGS)
        if not peg or press.button or not press.isPrimary:
            return None
        rows = peg.closest("#rows")
        scrolls = (
            press.pointerType != "mouse" and rows and rows.scrollHeight > rows.clientHeight + 1
        )
        slot = int(attribute(peg, "data-slot")) if rows and peg.closest(_DRAFT) else None
        colour = int(attribute(peg, "data-colour"))
        return Grip(colour, slot, press.clientX, press.clientY, press.timeStamp, bool(scrolls))

    def _moved(self, event: DomEvent) -> None:
        if (press := last_press()) != self._press:
            self._let_go()
            self._press, self._following, self._left_its_peg = press, bool(press), False
        if not self._following or event.pointerId != press.pointerId:
            return
        if not self._grip:
            # With no button down, the press has already ended as a tap.
            self._grip = self._grip_of(press) if event.buttons else None
            if not self._grip:
                self._let_go()
                return
            document.addEventListener("pointerup", self._on_release)
        x, y = event.clientX, event.clientY
        if not self._ghost:
            doing = intent(self._grip, x, y, event.timeStamp)
            if doing == "scroll":
                self._let_go()
            if doing != "drag":
                return
            self._lift(self._grip)
        self._ghost.style.translate = f"{x}px {y}px"
        under = document.elementFromPoint(x, y)
        self._left_its_peg = self._left_its_peg or not self._source.contains(under)
        self._aim(under and under.closest(f"{_DRAFT} [data-slot]"))

    def _lift(self, grip: Grip) -> None:
        self._ghost = ghost = document.createElement("div")
        ghost.className = "slot ghost"
        ghost.setAttribute("data-colour", grip.colour)
        ghost.append(self._source.firstElementChild.cloneNode(True))
        document.body.append(ghost)
        if grip.slot:
            self._source.classList.add("lifted")

    def _aim(self, slot: Element) -> None:
        if self._target:
            self._target.classList.remove("aimed")
        self._target = slot
        if slot:
            slot.classList.add("aimed")

    def _released(self, event: DomEvent) -> None:
        grip, source, dragging = self._grip, self._source, bool(self._ghost)
        self._let_go()
        # A second finger ends a drag.
        if not grip or not dragging or last_press() != self._press:
            return
        self._clicks.dragged = self._press
        under = document.elementFromPoint(event.clientX, event.clientY) or document.body
        self._keyboard.note_pointer()
        if source.contains(under) and not self._left_its_peg:
            # A thumb that slips without leaving its peg meant a tap.
            self._clicks.tap(source, event.timeStamp, grip.x, grip.y)
            return
        self._page.guard.end_wait()
        slot = under.closest(f"{_DRAFT} [data-slot]")
        number = int(attribute(slot, "data-slot")) if slot else None
        if message := drop(grip, number, on_row=bool(under.closest(_DRAFT))):
            self._page.send(message, event.timeStamp, on_board=True)

    def _let_go(self) -> None:
        if self._grip:
            document.removeEventListener("pointerup", self._on_release)
        if self._ghost:
            self._aim(None)
            self._source.classList.remove("lifted")
            self._ghost.remove()
        self._grip = self._ghost = self._source = None
        self._following = False

    def _hold_still(self, event: DomEvent) -> None:
        if self._ghost and event.cancelable:
            event.preventDefault()

    def _no_menu(self, event: DomEvent) -> None:
        if closest(event, "button"):
            event.preventDefault()
