"""The game as an installed app: its icons and shortcuts, a notch, and no Back button."""

import json
from itertools import chain
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from e2e import chromium
from e2e.home_screen import SIDEWAYS, UPRIGHT, NotchedScreen, launch_app
from e2e.player import Player
from e2e.screens import every_screen, rare_screens, start

PICTURE = """async (url) => {
    const image = Object.assign(new Image(), { src: url });
    await image.decode();
    const { naturalWidth: width, naturalHeight: height } = image;
    const canvas = new OffscreenCanvas(width, height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const { data } = canvas.getImageData(0, 0, width, height);
    const opaque = data.every((value, index) => index % 4 < 3 || value === 255);
    return { size: `${width}x${height}`, opaque };
}"""
# With no Back button, such a link would be a way out with no way in again.
LINKS_THAT_REPLACE_THE_GAME = """[...document.links]
    .filter(link => link.checkVisibility() && link.target !== "_blank").map(link => link.href)"""


@pytest.fixture
def manifest(site):
    return json.loads(site["manifest.webmanifest"])


@pytest.fixture
def tap_icon(playwright, host, tmp_path):
    """Quit the app if it is running, and start it afresh at an address of the manifest."""
    if not chromium.executable():
        pytest.skip("Playwright's own Chromium has no windows")
    running = []

    def start_app(address):
        if running:
            running.pop().close()
        running.append(launch_app(playwright, tmp_path, urljoin(host.url, address)))
        return Player(running[0].pages[0], touch=False).ready()

    yield start_app
    for app in running:
        app.close()


def test_the_app_restarts_offline_from_its_icon_and_its_shortcuts(tap_icon, host, manifest):
    shortcuts = {one["name"]: one["url"] for one in manifest["shortcuts"]}
    assert list(shortcuts) == ["Daily code", "Puzzles"]
    assert manifest["display"] == "standalone"
    player = tap_icon(manifest["start_url"]).offline_ready()
    assert player.page.evaluate("matchMedia('(display-mode: standalone)').matches")
    browser = player.page.context.new_cdp_session(player.page)
    assert browser.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    player.play("1111")
    host.stop()

    # A shortcut's dialog is the window's first page, so there is nothing to go back to.
    player = tap_icon(shortcuts["Puzzles"])
    expect(player.dialog.locator(".rung").first).to_be_visible()
    player.close()
    expect(player.dialog).to_have_count(0)
    assert player.row(1) == "1111"

    player = tap_icon(shortcuts["Daily code"])
    expect(player.board).to_have_attribute("data-mode", "daily")


def test_every_icon_is_a_picture_of_the_size_that_it_claims(visit, manifest):
    page = visit(wait=False).page
    icons = [*manifest["icons"], *chain(*(one["icons"] for one in manifest["shortcuts"]))]
    drawn = {icon["src"]: page.evaluate(PICTURE, icon["src"]) for icon in icons}
    for icon in icons:
        assert icon["sizes"] in ("any", drawn[icon["src"]]["size"]), icon["src"]
    # Both systems cut their own shape out of these, and paint black behind what is clear.
    (maskable,) = [icon["src"] for icon in icons if icon.get("purpose") == "maskable"]
    assert drawn[maskable]["opaque"]
    apple = page.evaluate(PICTURE, page.get_attribute("link[rel=apple-touch-icon]", "href"))
    assert apple["size"] == "180x180"
    assert apple["opaque"]


def test_every_screen_clears_the_notch_and_needs_no_back_button(visit):
    player, covered = visit(start(), script="navigator.standalone = true"), []
    page, notched = player.page, NotchedScreen(player.page)
    assert "viewport-fit=cover" in page.get_attribute("meta[name=viewport]", "content")
    for screen in chain(every_screen(player), rare_screens(player)):
        for way, name in ((SIDEWAYS, "sideways"), (UPRIGHT, "upright")):
            covered += [f"{screen}, {name}, {what}" for what in notched.covered_when(way)]
        way_on = "#close-button" if player.dialog.count() else "[data-action=open][data-value=menu]"
        assert page.locator(way_on).is_visible(), screen
        assert page.evaluate(LINKS_THAT_REPLACE_THE_GAME) == [], screen
    assert not covered, "\n".join(covered)


def test_the_measure_finds_what_an_edge_covers(browser):
    page = browser.new_page()
    page.set_content(
        """<style>p, div { position: fixed; margin: 0 } div p { position: static }</style>
        <p style="top: 0">notch</p>
        <p style="top: env(safe-area-inset-top)">clear</p>
        <p style="bottom: 0">indicator</p>
        <div style="bottom: 0; height: 60px; overflow: auto">
            <p style="height: 60px">scrolls clear</p><p style="height: 60px">last</p>
        </div>"""
    )
    found = NotchedScreen(page).covered_when(UPRIGHT)
    page.close()
    assert found == ["top: notch", "bottom: indicator", "bottom: last"]


def test_the_plain_rules_lead_back_to_the_game(visit):
    player = visit(address="how-to-play-en.html", wait=False)
    player.page.get_by_role("link", name="Play", exact=True).tap()
    assert player.ready().status() == "playing"
