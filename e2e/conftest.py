import json
from itertools import count
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from e2e import chromium
from e2e.hosts import Host
from e2e.player import PHONE, Player

# Only a ceiling: every wait ends as soon as its condition holds.
expect.set_options(timeout=20_000)
STORE_ITEMS = "for (const item of Object.entries(%s)) localStorage.setItem(...item)"
# A test must not pass or fail by the code that it is dealt. Each load has a seed of its own.
SEEDED_CODES = """{
    let state = %d * 1000;
    try { state += sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1 } catch {}
    const byte = () => (state = (state * 48271) %% 2147483647) & 255;
    crypto.getRandomValues = (bytes) => (bytes.set(bytes.map(byte)), bytes);
}"""


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def browser(playwright):
    # Each test has a context of its own, which would start a spare renderer and never use it.
    options = chromium.options("SpareRendererForSitePerProcess")
    # A page here lives for seconds, too few to repay optimising its WebAssembly.
    options["args"].append("--js-flags=--liftoff-only")
    return playwright.chromium.launch(**options)


@pytest.fixture
def host(site):
    server = Host(site)
    yield server
    server.stop()


@pytest.fixture
def visit(browser, host):
    """Open the game as a new visitor, or in a new tab `beside` another.

    The test fails if the page logs an error, unless it `may_fail`, or if a request leaves the site.
    """
    contexts, errors, requests, seeds = [], [], [], count(1)

    def open_game(
        storage=None,
        *,
        address="",
        size=PHONE,
        touch=True,
        script=None,
        wait=True,
        beside=None,
        may_fail=False,
        offline=False,
        **options,
    ):
        url = address if "://" in address else host.url + address
        if beside:
            context = beside.page.context
        else:
            context = browser.new_context(
                viewport={"width": size[0], "height": size[1]},
                has_touch=touch,
                is_mobile=touch,
                # The cache and the animations would only slow the tests that are not about them.
                service_workers="allow" if offline else "block",
                **{"locale": "en-GB", "reduced_motion": "reduce", **options},
            )
            context.on("request", lambda request: requests.append(request.url))
            contexts.append(context)
        page = context.new_page()
        page.add_init_script(SEEDED_CODES % next(seeds))
        if not may_fail:
            page.on("pageerror", lambda error: errors.append(error.message))
            page.on("console", lambda line: line.type == "error" and errors.append(line.text))
        # Playwright's storage_state would open a whole window of its own to do this.
        with page.add_init_script(STORE_ITEMS % json.dumps(storage) if storage else ""):
            if script:
                page.add_init_script(script)
            page.goto(url, wait_until="domcontentloaded")
        player = Player(page, touch)
        return player.ready() if wait else player

    yield open_game
    for context in contexts:
        context.close()
    assert errors == []
    ours = ("127.0.0.1", chromium.LAN_HOST, None)
    assert [url for url in requests if urlsplit(url).hostname not in ours] == []
