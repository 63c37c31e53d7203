"""The two sites, and visitors who each have a browser profile of their own."""

from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Page, Playwright, sync_playwright

from bench.stock import stock_host
from codebreaker.site.current import current_site
from e2e import chromium
from e2e.hosts import Host
from e2e.player import PHONE

_PATIENCE_MS = 180_000
# The page's own clock, from the start of the navigation, leaves Playwright's delays out.
_WATCH_READY = """
window.readyAt = new Promise((resolve) => {
  new MutationObserver(() => resolve(performance.now()))
    .observe(document, { subtree: true, attributeFilter: ["data-ready"] });
});
"""
_HOLDS = "(keys) => localStorage.length === keys"


class Visitor:
    """Someone with a phone-sized browser, whose caches and storage last between visits."""

    def __init__(self, context: BrowserContext, host: Host, *, keeps_offline: bool) -> None:
        self._context, self._host, self._keeps_offline = context, host, keeps_offline

    def store(self, items: dict[str, str]) -> None:
        """Replace all that the site's localStorage holds, without starting the game."""
        # A tab that closes can lose its last writes, so another must have seen them first.
        with self._context.new_page() as writer, self._context.new_page() as witness:
            for page in (writer, witness):
                page.goto(f"{self._host.url}licences.txt")
            writer.evaluate("localStorage.clear()")
            witness.wait_for_function(_HOLDS, arg=0, polling=50)
            writer.evaluate("items => { Object.assign(localStorage, items) }", items)
            witness.wait_for_function(_HOLDS, arg=len(items), polling=50)

    def open(self, slowdown: int = 1, script: str = "") -> Page:
        """Open the site in a new tab, and wait until it has started and cached all it will."""
        page = self._context.new_page()
        page.add_init_script(_WATCH_READY + script)
        slow_cpu(page, slowdown)
        page.goto(self._host.url, wait_until="commit")
        page.wait_for_selector("html[data-ready]", state="attached")
        if self._keeps_offline:
            page.wait_for_selector("html[data-offline-ready]", state="attached")
        return page

    def time_start(self, slowdown: int = 1) -> float:
        """Visit once, and return the milliseconds to `data-ready`."""
        with self.open(slowdown) as page:
            return float(page.evaluate("readyAt"))


class Lab(NamedTuple):
    """What every part of the benchmark is given."""

    playwright: Playwright
    game: Host
    stock: Host

    @contextmanager
    def visitor(self, host: Host) -> Iterator[Visitor]:
        """Start a browser on a new profile: a private window has no disk or code cache."""
        with (
            TemporaryDirectory(ignore_cleanup_errors=True) as profile,
            self.playwright.chromium.launch_persistent_context(
                profile,
                viewport={"width": PHONE[0], "height": PHONE[1]},
                has_touch=True,
                is_mobile=True,
                locale="en-GB",
                **chromium.options(),
            ) as context,
        ):
            context.set_default_timeout(_PATIENCE_MS)
            yield Visitor(context, host, keeps_offline=host is self.game)


def slow_cpu(page: Page, slowdown: int) -> None:
    """Make a tab's main thread this many times slower."""
    if slowdown > 1:
        page.context.new_cdp_session(page).send(
            "Emulation.setCPUThrottlingRate", {"rate": slowdown}
        )


@contextmanager
def open_lab() -> Iterator[Lab]:
    """Build the game, and serve it and the stock page."""
    game, stock = Host(current_site()), stock_host()
    try:
        with sync_playwright() as playwright:
            yield Lab(playwright, game, stock)
    finally:
        game.stop()
        stock.stop()
