import gzip
import io
import json
import re
import zipfile
from functools import partial

import pytest
from playwright.sync_api import expect

from codebreaker.site.build import assemble
from e2e.chromium import LAN_HOST
from tests.support import saved


@pytest.fixture
def visit(visit):
    return partial(visit, offline=True)


def test_a_game_is_played_after_the_server_has_stopped(visit, host):
    player = visit(saved()).offline_ready()
    host.stop()
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    player = visit(beside=player, address="?lang=fr").offline_ready()
    player.play("1243", "1234")
    assert player.status() == "won"


def test_plain_http_to_another_device_still_plays(visit, host):
    player = visit(saved(), address=host.url.replace("127.0.0.1", LAN_HOST))
    assert player.page.evaluate("isSecureContext") is False
    assert player.page.evaluate("'serviceWorker' in navigator") is False
    player.play("1234")
    assert player.reload().status() == "won"
    assert player.page.locator("html[data-offline-ready]").count() == 0


def test_a_first_visit_fetches_each_file_once_and_claims_offline_only_when_true(visit, host, site):
    host.hold("how-to-play-fr.html")
    player = visit()
    player.open("menu")
    player.page.wait_for_function("() => navigator.serviceWorker.controller")
    claim = player.dialog.get_by_text("Ready to play offline")
    expect(claim).to_be_hidden()
    host.released.set()
    expect(claim).to_be_visible()
    # The pictures are for chat programs and for installing, and the source is for the curious.
    for_players = [name for name in site if not name.endswith((".jpg", ".png", "changes.txt"))]
    assert sorted(name for name, size in host.sent if size) == sorted(for_players)


def next_build(site):
    """The site as it is after a change to one Python file."""
    assets = {
        re.sub(r"-\w{10}\.", ".", name.removeprefix("assets/")): body
        for name, body in site.items()
        if name.startswith("assets/")
    }
    app = io.BytesIO(gzip.decompress(assets["app.bin"]))
    with zipfile.ZipFile(app, "a") as archive:
        archive.writestr("codebreaker/added.py", "")
    root = {name: site[name] for name in ("sw.js", "licences.txt")}
    return assemble({**assets, "app.bin": gzip.compress(app.getvalue())}, root)


def build_of(player):
    return player.page.locator("meta[name=build]").get_attribute("content")


def reload_until(player, build):
    """A reload waits only briefly for an update, which then lands behind it."""
    player.reload()
    kept = "caches.match('build.json').then(one => one.json()).then(one => window.kept = one.build)"
    player.page.wait_for_function(f"() => ({kept}, window.kept === '{build}')")
    if build_of(player) != build:
        player.reload()


def test_an_update_arrives_whole_or_not_at_all_and_keeps_the_game(visit, host, site):
    player = visit(saved("easy", ["1111"])).offline_ready()
    old, new = build_of(player), next_build(site)
    (app,) = new.keys() - site.keys()

    host.site = {**new, app: new[app][:-1]}
    assert build_of(player.reload()) == old

    host.site = new
    host.sent.clear()
    other = visit(beside=player)
    player.page.evaluate("window.neverReloaded = true")
    reload_until(other, json.loads(new["build.json"])["build"])
    assert {name for name, size in host.sent if size and name.startswith("assets/")} == {app}
    assert player.page.evaluate("window.neverReloaded")

    host.stop()
    assert build_of(player.reload()) == build_of(other)
    assert build_of(other) != old
    player.play("1234")
    assert player.row(1) == "1111"
    assert player.status() == "won"


@pytest.mark.parametrize("page", ["", "index.html"])
def test_under_a_folder_it_installs_plays_offline_and_touches_nothing_else(visit, host, page):
    host.folder = "/games/codebreaker/"
    folder = host.url + host.folder[1:]
    theirs = "caches.open('theirs').then(cache => cache.put('/theirs', new Response('')))"
    player = visit({"theirs": "1"}, address=f"{folder}{page}?utm=x", script=theirs).offline_ready()
    browser = player.page.context.new_cdp_session(player.page)
    manifest = browser.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == folder
    obstacles = browser.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {one["errorId"] for one in obstacles} <= {"in-incognito"}
    player.open("levels")
    player.press("table", "hard")
    player.page.wait_for_url(f"{folder}{page}?utm=x#level=hard")

    host.stop()
    for address in (folder, f"{folder}index.html?lang=el#level=hard"):
        assert visit(beside=player, address=address).status() == "playing"
    assert player.page.evaluate("caches.keys()") == ["theirs", "codebreaker:/games/codebreaker/"]
    assert player.page.evaluate("indexedDB.databases()") == []
    assert [key for key in player.stored() if not key.startswith("codebreaker:")] == ["theirs"]


def test_a_host_with_careless_headers_and_redirects(visit, host):
    def careless(name, headers):
        kind = (
            "text/plain" if name.endswith((".wasm", ".bin", ".json")) else headers["Content-Type"]
        )
        return {"Content-Type": kind, "Cache-Control": "no-store"}

    def drop_extensions(handler):
        if handler.path.endswith(".html"):
            handler.answer(308, {"Location": handler.path[:-5].removesuffix("index")}, b"")
            return True
        handler.path += ".html" if "how-to-play" in handler.path else ""
        return False

    host.edit_headers, host.intercept = careless, drop_extensions
    host.site["index.html"] += b"<!-- added by the host -->"
    player = visit(address="index.html").offline_ready()
    assert sum(name.endswith(".wasm") for name, _ in host.sent) == 1
    host.stop()
    assert visit(beside=player, address="index.html").status() == "playing"
    rules = visit(beside=player, address="how-to-play-el", wait=False)
    expect(rules.page.locator("html")).to_have_attribute("lang", "el")


def test_a_folder_served_without_its_slash_says_what_is_wrong(visit, host):
    host.folder = "/games/codebreaker/"
    player = visit(address="games/codebreaker", wait=False, may_fail=True)
    expect(player.page.get_by_text("an address that ends in /")).to_be_in_viewport()


def test_the_policy_forbids_inline_code_and_eval(visit, site):
    player = visit(may_fail=True)
    policy = player.page.locator("meta[http-equiv]").get_attribute("content")
    assert "'unsafe-" not in policy
    inject = (
        "document.body.append(Object.assign(document.createElement('script'), {text: 'ran = 1'}))"
    )
    player.page.evaluate(inject)
    assert player.page.evaluate("window.ran") is None


def test_a_game_left_open_finds_an_update_and_offers_it_when_that_costs_nothing(visit, host, site):
    player = visit(saved("easy", ["1111"])).offline_ready()
    host.site = next_build(site)
    new = json.loads(host.site["build.json"])["build"]
    player.open("menu")
    expect(player.dialog).to_contain_text(f"Build {build_of(player)[:7]}")
    player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(player.action("update")).to_be_visible()
    player.close()
    expect(player.action("update")).to_have_count(0)
    player.play("1234")
    with player.page.expect_navigation():
        player.press("update")
    assert (build_of(player.ready()), player.status()) == (new, "won")
    expect(player.action("update")).to_have_count(0)
