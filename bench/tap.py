"""The time from a finger's touch to the frame that shows its result."""

from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Page

from bench.figures import Figure
from bench.lab import Lab, slow_cpu
from tests.support import Tab, saved

TAPS = 40
# A quick player's pace, which lets the last peg's animation end.
_PAUSE_MS = 250
_STOPWATCH = """() => {
  let touched, report;
  window.nextTap = () => { window.painted = new Promise((resolve) => { report = resolve }) };
  addEventListener("pointerdown", (event) => { touched = event.timeStamp }, true);
  // A message posted from an animation frame arrives once that frame has been painted.
  addEventListener("click", () => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => report(performance.now() - touched);
    port2.postMessage(null);
  }), true);
}"""
_BARE_BUTTON = """() => {
  const button = Object.assign(document.createElement("button"), { id: "bare", textContent: 0 });
  button.style.cssText = "position: fixed; top: 0; left: 0; width: 48px; height: 48px; z-index: 9";
  document.body.append(button);
  // The game listens on the document, and its time must not be added to the yardstick's.
  for (const kind of ["pointerdown", "pointerup", "click"]) {
    button.addEventListener(kind, (event) => event.stopPropagation());
  }
  button.addEventListener("click", () => { button.textContent++ });
}"""
_EMPTY_THE_ROW = """() => {
  for (let slot = 0; slot < 6; slot++) document.getElementById("undo-button").click();
}"""


def thirteenth_row() -> dict[str, str]:
    """Return the save of an Extreme game with twelve rows played, and notes on its board."""
    rows = [
        "".join(str((row + slot * (1 + row // 9)) % 10) for slot in range(6)) for row in range(12)
    ]
    notes = "notes, note-colour 7, note-colour 1, note-colour 1, note-peg 1 2, note-peg 3 4, notes"
    return dict(Tab(saved("extreme", rows)).do(notes).storage.items)


class Finger:
    """Taps a running game on a CPU 4 times slower, and returns each tap's milliseconds."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._placed = 0
        page.wait_for_selector("[data-row='13'][data-state=current]")
        page.evaluate(_STOPWATCH)
        page.evaluate(_BARE_BUTTON)
        slow_cpu(page, 4)

    def place_peg(self) -> float:
        """Tap the palette's next colour, which always fills an empty slot."""
        if self._placed and self._placed % 6 == 0:
            self._page.evaluate(_EMPTY_THE_ROW)
        colour = self._placed % 10 + 1
        self._placed += 1
        taken = self._tap(f"[data-palette] [data-colour='{colour}']")
        if not self._page.locator(f"[data-row='13'] [data-colour='{colour}']").count():
            raise RuntimeError("the tap placed no peg")
        return taken

    def press_bare_button(self) -> float:
        """Tap a button that only changes its own text."""
        return self._tap("#bare")

    def _tap(self, selector: str) -> float:
        x, y = self._page.eval_on_selector(
            selector,
            """(control) => {
              nextTap();
              const { x, y, width, height } = control.getBoundingClientRect();
              return [x + width / 2, y + height / 2];
            }""",
        )
        self._page.wait_for_timeout(_PAUSE_MS)
        self._page.touchscreen.tap(x, y)
        return float(self._page.evaluate("painted"))


def measure(lab: Lab) -> Iterator[Figure]:
    """Tap the palette and the bare button in turns, with notes and then with tallies too."""
    tallied = Tab(thirteenth_row()).do("set draft_aid=on, close").storage.items
    for name, items, limit, aim in (
        ("with notes", thirteenth_row(), 1.5, 1.3),
        ("with tallies", tallied, 1.8, 1.5),
    ):
        with lab.visitor(lab.game) as visitor:
            visitor.store(items)
            finger = Finger(visitor.open())
            pairs = [(finger.place_peg(), finger.press_bare_button()) for _ in range(3 * TAPS)]
        game, bare = map(median, zip(*pairs, strict=True))
        yield Figure(f"tap {name}, against a bare button", "ms", game, bare, limit, aim)
