"""Whether memory grows with the games played in one tab."""

from collections.abc import Iterator, Mapping

from playwright.sync_api import Page

from bench.figures import Figure
from bench.lab import Lab
from codebreaker.features.custom.feature import start
from codebreaker.rules import Rules
from codebreaker.saves.safe_storage import PREFIX
from codebreaker.saves.store import FINISHED
from tests.support import Tab, saved

_FEW = 10
_LARGEST = Rules(pegs=8, colours=10, rows=20, max_copies=8)
# Clicks come from within the page, since thousands of Playwright's would take minutes.
_PLAY = """async ({ first, last, steps, colours, coached }) => {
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
  const thought = async () => {
    do await new Promise((resolve) => setTimeout(resolve, 20));
    while (document.querySelector("progress"));
  };
  for (let game = first; game < last; game++) {
    for (let row = 0; row < 3; row++) {
      for (const step of steps) {
        await press(`#colour-${(game + row + step * (1 + row)) % colours + 1}`);
      }
      await press("[data-action=validate]");
      if (coached) {
        await press("[data-action=hint]");
        await press("[data-action=ask]");
        await thought();
      }
    }
    await choose("new-game", "give-up");
    if (coached) {
      await press("[data-action=review]");
      await thought();
      history.back();
      while (document.querySelector("dialog[open]")) await turn();
    }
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
    """Play games of three rows that are then given up; on the largest board, with the coach."""
    # Easy's code repeats no colour, so a row that does cannot end the game early.
    easy = {"steps": [0, 0, 1, 2], "colours": 6, "coached": False}
    yield _growth(lab, "memory", saved(), easy, games=200, limit=1.1)
    tab = Tab(saved())
    tab.session.change(lambda model: start(_LARGEST).apply(model) or model, tab.moment())
    largest = {"steps": [0, 0, 1, 1, 2, 3, 5, 7], "colours": 10, "coached": True}
    # One hard position can make WebAssembly's memory grow, which it does by a fifth at a time.
    yield _growth(lab, "8 pegs: memory", tab.storage.items, largest, games=35, limit=1.25)


def _growth(
    lab: Lab, name: str, stored: dict[str, str], how: Mapping[str, object], games: int, limit: float
) -> Figure:
    with lab.visitor(lab.game) as visitor:
        visitor.store(stored)
        page = visitor.open(script=_WATCH_MEMORY)
        page.evaluate(_PLAY, {**how, "first": 0, "last": _FEW})
        early = _megabytes(page)
        page.evaluate(_PLAY, {**how, "first": _FEW, "last": games})
        late = _megabytes(page)
        if (finished := page.evaluate(_COUNT_KEYS, PREFIX + FINISHED)) != games:
            raise RuntimeError(f"{finished} games were finished, not {games}")
    return Figure(f"{name} after {games} games, against {_FEW}", "MB", late, early, limit)


def _megabytes(page: Page) -> float:
    """Return the WebAssembly memory plus the JavaScript heap, after collecting garbage."""
    tools = page.context.new_cdp_session(page)
    tools.send("HeapProfiler.collectGarbage")
    heap = tools.send("Runtime.getHeapUsage")["usedSize"]
    wasm = page.evaluate("wasmMemory.buffer.byteLength")
    tools.detach()
    return float(heap + wasm) / 1e6
