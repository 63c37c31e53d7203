"""Plays the page as a person would: by touch or mouse, seeing only what is on screen."""

import time
from math import dist

from playwright.sync_api import expect

from codebreaker.board.dragging import SAME_PLACE_PIXELS
from codebreaker.rules import Clue, format_row, parse_row

PHONE = (390, 664)
DESKTOP = (1366, 768)
CURRENT = "[data-board] [data-state=current]"
# Where a tap on a control would land, and whether it is a peg or a note, which count every tap.
AIM = """(control) => {
    control.scrollIntoViewIfNeeded();
    const { x, y, width, height } = control.getBoundingClientRect();
    const repeats = control.matches(".slot, #notebook *, #undo-button, [data-repeats]");
    return [[x + width / 2, y + height / 2], repeats];
}"""


class Player:
    def __init__(self, page, touch):
        self.page = page
        self.touch = touch
        self.board = page.locator("[data-board]")
        self.message = page.locator("[data-message]")
        self.dialog = page.locator("dialog[open]")
        self._last_tap = None

    def ready(self):
        self.page.wait_for_selector("html[data-ready]", state="attached")
        return self

    def offline_ready(self):
        self.page.wait_for_selector("html[data-offline-ready]", state="attached")
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def slot(self, number, row=None):
        within = f"[data-board] [data-row='{row}']" if row else CURRENT
        return self.page.locator(f"{within} [data-slot='{number}']")

    def colour(self, number):
        return self.page.locator(f"[data-palette] [data-colour='{number}']")

    def action(self, name, value=None):
        """A button of the open dialog if there is one, else of the main screen."""
        scope = "dialog[open]" if self.dialog.count() else "#app"
        narrower = "" if value is None else f"[data-value='{value}']"
        return self.page.locator(f"{scope} [data-action='{name}']{narrower}").last

    def tap(self, *controls):
        """Make taps that are each meant, and so never the second half of a double tap."""
        for control in controls:
            point, repeats = control.evaluate(AIM)
            if self._would_echo(point, repeats):
                self.outlast_double_press()
            control.tap() if self.touch else control.click()
            self._last_tap = point, repeats, time.monotonic()

    def _would_echo(self, point, repeats):
        if not self._last_tap:
            return False
        last_point, last_repeats, when = self._last_tap
        near = dist(point, last_point) <= SAME_PLACE_PIXELS + 2
        return near and time.monotonic() - when < 0.52 and not (repeats and last_repeats)

    def press(self, name, value=None):
        """Press a control. One that the Play sheet lacks is under its "More ways to play"."""
        if self.page.locator("#dialog-levels").count() and not self.action(name, value).count():
            self.tap(self.action("open", "more-ways"))
        self.tap(self.action(name, value))

    def open(self, dialog):
        if dialog not in ("levels", "help", "menu"):
            self.press("open", "menu")
        self.press("open", dialog)

    def close(self):
        self.tap(self.page.locator("#close-button"))
        self.page.wait_for_function("() => history.state === null")

    def place(self, row):
        """Fill an empty draft."""
        for number, colour in enumerate(parse_row(row), 1):
            if colour and "." in row:
                self.tap(self.slot(number))
            if colour:
                self.tap(self.colour(colour))

    def play(self, *rows):
        for row in rows:
            played = len(self.clues())
            self.place(row)
            self.press("validate")
            expect(self.page.locator("[data-board] [data-clue]")).to_have_count(played + 1)

    def outlast_double_press(self):
        """Wait until the page's clock has passed the time in which a second press is ignored."""
        now = self.page.evaluate("performance.now()")
        self.page.wait_for_function("now => performance.now() > now + 520", arg=now)

    def next_frame(self):
        """Wait until a frame has been laid out and drawn."""
        self.page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")

    def pegs(self, selector):
        colours = self.page.locator(selector).evaluate_all(
            "slots => slots.map(slot => +slot.dataset.colour || null)"
        )
        return format_row(colours)

    def draft(self):
        """The draft and its selected slot, as in "12.. 3"."""
        selected = self.page.locator(f"{CURRENT} [data-selected]").get_attribute("data-slot")
        return f"{self.pegs(f'{CURRENT} [data-slot]')} {selected}"

    def row(self, number):
        return self.pegs(f"[data-board] [data-row='{number}'] [data-slot]")

    def secret(self):
        return self.pegs("[data-secret] [data-colour]")

    def clues(self):
        pairs = self.page.locator("[data-board] [data-clue]").evaluate_all(
            "clues => clues.map(({dataset}) => [+dataset.exact, +dataset.misplaced])"
        )
        return [Clue(*pair) for pair in pairs]

    def numbers_shown(self, within):
        """The digits that the style sheet draws on clues."""
        drawn = self.page.locator(f"{within} .tray b:visible").evaluate_all(
            "all => all.map(one => getComputedStyle(one, '::before').content)"
        )
        return "".join(drawn).replace('"', "")

    def status(self):
        return self.board.get_attribute("data-status")

    def stored(self):
        return self.page.evaluate("({...localStorage})")

    def resize(self, width, height):
        """Change the window's size. The game hears of it only with the next frame."""
        self.page.set_viewport_size({"width": width, "height": height})
        self.next_frame()

    def settle(self):
        """Wait for every animation to end."""
        self.page.wait_for_function(
            "() => document.getAnimations().every(one => one.playState === 'finished')"
        )
