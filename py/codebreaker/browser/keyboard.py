"""Key presses, and the focus that follows them."""

from pyscript import document

from codebreaker.board.drafting import select
from codebreaker.board.keys import ARROWS, Cell, Key, respond, respond_in_dialog, respond_in_grid
from codebreaker.browser.dom import DomEvent, Element, focus, listen
from codebreaker.browser.doubles import REPEATS, Stroke
from codebreaker.browser.page import Page
from codebreaker.browser.painter import WHERE_PLAY_IS

# The calendar's days and the ladder's puzzles.
_TILES = "button.day, button.rung"


class Keyboard:
    """Enter validates, unless the player has moved by keyboard to a button that it would press."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._pointed_at: Element = None
        listen(document, "keydown", self._pressed)

    def note_pointer(self) -> None:
        """Remember that a pointer, rather than the keyboard, left the focus where it is."""
        self._page.session.note_input(typing=False)
        if not self._page.model.dialog:
            self._pointed_at = document.activeElement

    def press(self, key: Key, target: Element, at: float) -> bool:
        """Act on a key pressed with the focus on `target`. Return False if it is the browser's."""
        self._page.session.note_input(typing=True)
        if key.key == "Tab":
            self._pointed_at = None
        guard, button = self._page.guard, self.button_pressed(key, target)
        # Only the keys that confirm things count once.
        repeats = button.matches(REPEATS) if button else key.key != "Enter"
        stroke = Stroke(at, key.key, target, repeats)
        if key.key in ("Enter", " ") and guard.is_second_stroke(stroke):
            return True
        guard.count(stroke)
        taken = not button and self._respond(key, target, at)
        guard.note_focus(document.activeElement)
        return taken

    def button_pressed(self, key: Key, target: Element) -> Element:
        """Return the control that the browser is left to press with this key, if there is one."""
        if key.key == " ":
            return target.closest("button, summary, input")
        if key.key == "Enter" and target != self._pointed_at:
            return target.closest("button:not([data-action=slot]), a, summary")
        return None

    def _pressed(self, event: DomEvent) -> None:
        # Autofill sends keydown events that have no key.
        name = getattr(event, "key", None)
        if not name:
            return
        if document.activeElement.matches("input[type=text]"):
            # The keys are the field's own, but for an Enter that is not choosing a character.
            # Safari sends that one after the composition has ended, but with this code.
            if name == "Enter" and not (event.isComposing or event.keyCode == 229):
                event.preventDefault()
                document.querySelector("dialog .primary").click()
            return
        key = Key(name, event.code, event.ctrlKey or event.metaKey, event.altKey, event.shiftKey)
        held_enter = name == "Enter" and event.repeat
        if held_enter or self.press(key, document.activeElement, event.timeStamp):
            event.preventDefault()

    def _respond(self, key: Key, target: Element, at: float) -> bool:
        if self._page.model.dialog:
            if _step_among_tiles(key, target):
                return True
            if typed := respond_in_dialog(self._page.model, key):
                self._page.send(typed, at)
            return typed is not None
        self._select_tabbed_slot(key, target, at)
        model, note = self._page.model, target.closest("#notebook button")
        in_grid = respond_in_grid(model, key, _cell(note)) if note else None
        response = in_grid or respond(model, key, self._played_cell(target))
        if response is None:
            return False
        if response.message:
            self._page.send(response.message, at)
        self._pointed_at = None
        if response.focus:
            kind = "note" if response.in_grid else "cell"
            focus(f"#{kind}-{response.focus.row}-{response.focus.column}")
        elif not self._page.model.dialog:
            focus(WHERE_PLAY_IS)
        return True

    def _select_tabbed_slot(self, key: Key, target: Element, at: float) -> None:
        """Make a key act on the slot that has the focus. Tab alone leaves the selection be."""
        slot = target.closest("[data-state=current] [data-slot]:not([data-selected])")
        if slot and slot != self._pointed_at and respond(self._page.model, key, None):
            self._page.send(select(_cell(slot).column), at)

    def _played_cell(self, target: Element) -> Cell | None:
        cell = target.closest("[data-state=played] button")
        return _cell(cell) if cell and cell != self._pointed_at else None


def _step_among_tiles(key: Key, target: Element) -> bool:
    """Follow an arrow to the next tile, or to the nearest one of the line above or below."""
    if key.key not in ARROWS or key.command or key.alt or not target.matches(_TILES):
        return False
    down, right = ARROWS[key.key]
    tiles, here = [*document.querySelectorAll(_TILES)], target.getBoundingClientRect()
    index = tiles.index(target)
    onwards = tiles[index + 1 :] if down + right > 0 else tiles[:index][::-1]
    if down:
        boxes = [(tile.getBoundingClientRect(), tile) for tile in onwards]
        lines = [(box, tile) for box, tile in boxes if abs(box.y - here.y) > here.height / 2]
        lines.sort(key=lambda one: (abs(one[0].y - here.y), abs(one[0].x - here.x)))
        onwards = [tile for _, tile in lines]
    if onwards:
        onwards[0].focus()
    return True


def _cell(element: Element) -> Cell:
    return Cell(*map(int, element.id.split("-")[1:]))
