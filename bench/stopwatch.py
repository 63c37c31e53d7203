"""Times what follows a press: how long it takes, and the longest that the page is frozen."""

from collections.abc import Callable
from typing import NamedTuple

from playwright.sync_api import Page

_AT_REST = "() => !document.getAnimations().some((one) => one.playState === 'running')"
# A freeze is a gap between two beats of a timer. The watch runs on to the frame after the result.
_WATCH = """(isDone) => {
  window.watched = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`still not true: ${isDone}`)), 60_000);
    let start, last, taken, isPainted, freeze = 0;
    function beat() {
      const now = performance.now();
      [freeze, last] = [Math.max(freeze, now - last), now];
      if (isPainted) return resolve([taken, freeze]);
      if (!taken && isDone()) {
        taken = now - start;
        requestAnimationFrame(() => { isPainted = true });
      }
      setTimeout(beat);
    }
    const listening = new AbortController();
    function begin() {
      listening.abort();
      start = last = performance.now();
      setTimeout(beat);
    }
    for (const kind of ["click", "change"]) {
      addEventListener(kind, begin, { capture: true, signal: listening.signal });
    }
  });
}"""


class Timing(NamedTuple):
    """Both are in milliseconds."""

    taken: float
    longest_freeze: float


def press(page: Page, *selectors: str) -> None:
    """Press controls from within the page, where Playwright's own checks take no time."""
    for selector in selectors:
        page.wait_for_selector(selector, state="attached")
        page.eval_on_selector(selector, "(control) => control.click()")


def timed(page: Page, act: str | Callable[[], None], is_done: str) -> Timing:
    """Press a control or pick a file, and watch until a JavaScript expression is true."""
    page.wait_for_function(_AT_REST)
    if isinstance(act, str):
        control = page.wait_for_selector(act, state="attached")
        page.evaluate(f"(control) => {{ ({_WATCH})(() => {is_done}); control.click() }}", control)
    else:
        page.evaluate(f"({_WATCH})(() => {is_done})")
        act()
    return Timing(*page.evaluate("watched"))
