"""A player who installed the first release, and is in the middle of a game, gets today's."""

import json

import pytest
from playwright.sync_api import expect

from codebreaker.site.sources import CHECKOUT
from e2e.released import BUILD, released_site

# The released worker stores a build's inventory last.
KEPT_BUILD = """build => {
    caches.match("build.json").then(one => one.json()).then(one => { window.kept = one.build });
    return window.kept === build;
}"""
NEWEST_WORKER_RUNS = """async () => {
    const registration = await navigator.serviceWorker.ready;
    const { installing, waiting, active } = await registration.update();
    const worker = installing ?? waiting ?? active;
    while (worker.state !== "activated") await new Promise(done => { worker.onstatechange = done });
}"""
STORAGE = json.loads((CHECKOUT / "tests/saves/samples/storage-v1-rich.json").read_bytes())
FINISHED = {key: text for key, text in STORAGE.items() if key.startswith("codebreaker:game:")}
CODE = "63871"


@pytest.fixture
def installed(visit, host):
    host.site = released_site()
    player = visit(STORAGE, address="#level=hard", offline=True, wait=False).offline_ready()
    expect(player.page.locator("meta[name=build]")).to_have_attribute("content", BUILD)
    return player


def update_behind_the_page(player, site):
    """The released page asks its worker for an update whenever the network comes back."""
    player.page.evaluate("dispatchEvent(new Event('online'))")
    player.page.wait_for_function(KEPT_BUILD, arg=json.loads(site["build.json"])["build"])


def go_offline(player, host):
    host.stop()
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")


def finish_the_released_game(player):
    expect(player.page.locator("html")).to_have_attribute("lang", "el")
    assert player.row(1) == "38716"
    assert player.draft() == ".1... 2"
    player.press("undo")
    assert player.draft() == "..... 1"
    # This player has turned off moving on to the next slot.
    for slot, colour in enumerate(CODE, 1):
        player.tap(player.slot(slot), player.colour(colour))
    player.press("validate")
    assert player.status() == "won"
    assert FINISHED.keys() < player.stored().keys()


def test_the_released_worker_alone_installs_todays_game_and_serves_it(installed, host, site):
    host.site = {**site, "sw.js": host.site["sw.js"]}
    update_behind_the_page(installed, site)
    go_offline(installed, host)
    finish_the_released_game(installed.reload())


def test_todays_worker_takes_over_the_released_cache(installed, host, site):
    host.site = site
    installed.page.evaluate(NEWEST_WORKER_RUNS)
    update_behind_the_page(installed, site)
    installed.reload().offline_ready()
    go_offline(installed, host)
    finish_the_released_game(installed.reload())
