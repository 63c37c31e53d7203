"""Whether memory grows with the games played in one tab."""

from collections.abc import Iterator

from playwright.sync_api import Page

from bench.figures import Figure
from bench.lab import Lab
from codebreaker.saves.safe_storage import PREFIX
from codebreaker.saves.store import FINISHED
from tests.support import saved

_FEW, _MANY = 10, 200
# Clicks come from within the page, since thousands of Playwright's would take minutes.
_PLAY = """async (games) => {
  const turn = () => new Promise((resolve) => setTimeout(resolve));
  const press = async (selector) => {
    document.querySelector(selector).click();
    await turn();
  };
  const choose = async (...actions) => {
    await press("[data-action=open][data-value=menu]");
    for (const action of actions) await press(`dialog [data-action=${action}]`);
    while (history.state) await turn();
  };
  for (let game = 0; game < games; game++) {
    for (let row = 0; row < 3; row++) {
      // Easy's code repeats no colour, so a row that does cannot end the game early.
      for (const step of [0, 0, 1, 2]) await press(`#colour-${(game + row + step) % 6 + 1}`);
      await press("[data-action=validate]");
    }
    await choose("new-game", "give-up");
    await choose("new-game");
    // Chromium ignores a page that moves through its history more than 20 times a second.
    await new Promise((resolve) => setTimeout(resolve, 200));
  }
}"""
_WATCH_MEMORY = """{
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (module, imports) => {
    const made = await instantiate(module, imports);
    window.wasmMemory ??= imports?.env?.memory ?? made.exports?.memory;
    return made;
  };
}"""
_COUNT_KEYS = "start => Object.keys(localStorage).filter((key) => key.startsWith(start)).length"


def measure(lab: Lab) -> Iterator[Figure]:
    """Play games of three rows that are then given up."""
    with lab.visitor(lab.game) as visitor:
        visitor.store(saved())
        page = visitor.open(script=_WATCH_MEMORY)
        page.evaluate(_PLAY, _FEW)
        early = _megabytes(page)
        page.evaluate(_PLAY, _MANY - _FEW)
        late = _megabytes(page)
        if (finished := page.evaluate(_COUNT_KEYS, PREFIX + FINISHED)) != _MANY:
            raise RuntimeError(f"{finished} games were finished, not {_MANY}")
    yield Figure(f"memory after {_MANY} games, against {_FEW}", "MB", late, early, 1.1)


def _megabytes(page: Page) -> float:
    """Return the WebAssembly memory plus the JavaScript heap, after collecting garbage."""
    tools = page.context.new_cdp_session(page)
    tools.send("HeapProfiler.collectGarbage")
    heap = tools.send("Runtime.getHeapUsage")["usedSize"]
    wasm = page.evaluate("wasmMemory.buffer.byteLength")
    tools.detach()
    return float(heap + wasm) / 1e6
