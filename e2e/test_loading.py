import json
import re

import pytest
from playwright.sync_api import expect

from e2e import chromium
from e2e.axe import violations
from e2e.clock import clock_at
from e2e.player import Player
from tests.support import Tab, saved

# Everything that a player sees of the board and the dock, and where it is.
LOOKS = """() => [...main.querySelectorAll('.row, .slot, .tray > *, p, strong, button')]
    .map(e => [e.innerText, e.className, e.dataset.colour, e.dataset.count, 'selected' in e.dataset,
        e.title, e.dataset.value, e.dataset.row, Math.round(e.getBoundingClientRect().y)])"""
WATCH_FRAMES = """window.frames_seen = new Set();
    (function watch() {
        const board = document.querySelector('[data-board]');
        if (board?.checkVisibility()) {
            frames_seen.add(board.dataset.level + board.querySelectorAll('[data-clue]').length
                + board.ariaLabel);
        }
        requestAnimationFrame(watch);
    })()"""


@pytest.fixture
def early(visit, host):
    """Open the game with its runtime held back."""

    def open_early(*arguments, **options):
        host.hold(".wasm")
        player = visit(*arguments, wait=False, **options)
        expect(player.page.locator("#loading")).to_be_attached()
        return player

    return open_early


def test_the_board_is_there_after_25_kilobytes_in_the_players_language_and_theme(visit, host):
    first_screen = ("index.html", "assets/styles", "assets/check", "assets/loader")
    host.intercept = lambda one: (
        not one.file_name().startswith(first_screen) and not host.released.wait(60)
    )
    player = visit(wait=False, locale="el", color_scheme="dark")
    expect(player.action("validate")).to_have_text("Επικύρωση")
    expect(player.colour(1)).to_have_text("Ro")
    expect(player.page.locator("html")).to_have_css("background-color", "rgb(15, 20, 36)")
    assert sum(size for _, size in host.sent) <= 25_000
    player.settle()
    assert violations(player.page) == []


@pytest.mark.parametrize(
    "storage",
    [
        {},
        saved("extreme", ["345678", "1.0.2."] * 6, "12.4..", language="el", marks="letters"),
        Tab(saved("hard", ["11234", "22134"], language="fr", clues="numbers", theme="dark"))
        .wait()
        .storage.items,
        saved("easy", ["1111"] * 9, marks="shapes"),
        Tab()
        .do("open custom, field pegs=7, field colours=9, custom")
        .play("99.1234")
        .storage.items,
    ],
    ids=["first visit", "long game", "won", "last row", "custom"],
)
def test_nothing_changes_when_python_takes_over(early, host, storage):
    # On a later day, a finished board would gain the offer of today's code.
    player = early(storage, script=f"{clock_at('2027-01-15T08:00Z')};{WATCH_FRAMES}")
    before = player.page.evaluate(LOOKS)
    host.released.set()
    assert player.ready().page.evaluate(LOOKS) == before
    assert len(player.page.evaluate("[...frames_seen]")) == 1


@pytest.mark.parametrize(("advance", "draft"), [("on", "5.66 2"), ("off", "5... 1")])
def test_early_taps_are_previewed_and_replayed(early, host, advance, draft):
    player = early(saved("easy", ["1111"], advance=advance))
    player.tap(player.colour(1), player.colour(2), player.slot(2), player.slot(2), player.slot(2))
    if advance == "on":
        player.tap(player.slot(3), player.colour(6), player.colour(6))
    player.tap(player.slot(1), player.colour(5))
    assert player.draft() == draft
    host.released.set()
    assert player.ready().draft() == draft
    assert player.reload().draft() == draft


def test_an_early_validate_waits_visibly_and_counts_once(early, host):
    player = early(saved())
    for key in ("1", "2", "4", "3", "Enter"):
        player.page.keyboard.press(key)
    player.tap(player.action("validate"), player.action("validate"), player.colour(5))
    expect(player.message).to_contain_text("still loading")
    expect(player.action("validate")).to_have_attribute("aria-busy", "true")
    assert player.clues() == []
    host.released.set()
    assert player.ready().clues() == [(2, 2)]
    assert player.draft() == ".... 1"
    expect(player.page.locator("[aria-busy], [data-waiting], #loading")).to_have_count(0)


def test_early_taps_are_not_applied_to_another_board(early, host):
    player = early(saved())
    player.tap(player.colour(5), player.action("validate"))
    player.page.evaluate("items => Object.assign(localStorage, items)", saved("easy", ["2222"]))
    host.released.set()
    assert len(player.ready().clues()) == 1
    assert player.draft() == ".... 1"
    expect(player.message).to_contain_text("changed in another tab")


def test_a_link_that_leads_nowhere_previews_no_game_and_gets_a_message(early, host):
    player = early(address="#level=harder")
    expect(player.board).to_be_hidden()
    other = early(address="?LANG=fr.#Level%3DHard).")
    expect(other.board).to_have_attribute("data-level", "hard")
    expect(other.action("validate")).to_have_text("Valider")
    other.page.close()
    host.released.set()
    expect(player.message).to_contain_text("names no game")
    expect(player.message).to_have_attribute("aria-atomic", "false")


def test_a_tampered_picture_stays_text(early, host):
    storage = saved("easy", ["1234"])
    table = json.loads(storage["codebreaker:bookmark:easy"])
    table["picture"]["result"] = "<img src=x>"
    player = early({**storage, "codebreaker:bookmark:easy": json.dumps(table)})
    expect(player.message).to_contain_text("<img src=x>")
    host.released.set()
    expect(player.message).to_contain_text("Cracked in 1 row")


def test_progress_is_in_bytes_and_the_rules_can_be_read_meanwhile(early, host, site):
    player = early(locale="fr")
    runtime = {
        name: len(body)
        for name, body in site.items()
        if name.endswith((".wasm", ".bin")) or "assets/py" in name
    }
    share = 1 - max(runtime.values()) / sum(runtime.values())
    player.page.wait_for_function(
        f"() => Math.abs(document.querySelector('progress').value - {share}) < 1e-6"
    )
    player.press("open", "help")
    expect(player.dialog).to_contain_text("Composer une ligne")
    host.released.set()
    expect(player.ready().dialog).to_contain_text("Composer une ligne")
    player.close()
    player.tap(player.colour(1))
    assert player.draft() == "1... 2"


def test_no_webassembly_is_named(visit):
    player = visit(wait=False, script="delete window.WebAssembly")
    expect(player.message).to_contain_text("needs WebAssembly")
    expect(player.page.get_by_role("button", name="Retry")).to_have_count(0)


@pytest.mark.parametrize(
    "lack",
    [
        "delete Array.prototype.toSorted",
        "delete DecompressionStream",
        "CSS.supports = () => false",
        "",
    ],
    ids=["Firefox 114", "Safari 16.3", "Chrome 110", "cannot parse the loader"],
)
def test_an_old_browser_is_told_so_and_downloads_no_runtime(visit, host, lack):
    if not lack:
        [loader] = [name for name in host.site if re.match(r"assets/loader.*\.js$", name)]
        host.site[loader] += b"syntax of the future"
    player = visit(wait=False, script=lack, may_fail=not lack)
    expect(player.page.get_by_text("This browser is too old")).to_be_in_viewport()
    expect(player.board).to_be_hidden()
    player.page.wait_for_load_state("load")
    assert "connection" not in player.page.inner_text("body")
    assert [name for name, _ in host.sent if name.endswith((".wasm", ".bin"))] == []


def test_a_loader_that_never_arrives_is_not_blamed_on_the_address(visit, host):
    host.intercept = lambda handler: "assets/loader" in handler.file_name()
    shown = visit(wait=False, may_fail=True).page.inner_text("body")
    assert "Check your connection" in shown
    assert "address" not in shown


def test_a_slow_start_is_called_slow_and_goes_on(visit, host):
    # Python waits for its interpreter for as long as the test likes, with every byte downloaded.
    gate = """const instantiate = WebAssembly.instantiate;
        const gate = new Promise(open => { window.go = open });
        WebAssembly.instantiate = (...all) => gate.then(() => instantiate(...all));
        const later = setTimeout;
        window.setTimeout = (call, ms, ...rest) => later(call, ms > 9000 ? 300 : ms, ...rest);"""
    player = visit(saved(), wait=False, script=gate)
    expect(player.message).to_contain_text("slow to start")
    player.tap(player.colour(1))
    player.page.evaluate("go()")
    assert player.ready().draft() == "1... 2"
    expect(player.message).not_to_contain_text("slow")


def test_a_runtime_that_breaks_is_called_a_failure(visit):
    broken = "WebAssembly.instantiate = async () => { throw new WebAssembly.LinkError('no') }"
    player = visit(wait=False, may_fail=True, script=broken)
    expect(player.message).to_contain_text("could not start")


def test_the_board_is_shown_in_english_if_its_words_cannot_be_had(visit, host):
    host.intercept = lambda one: one.file_name().endswith((".json", ".wasm"))
    player = visit(wait=False, may_fail=True, locale="el")
    expect(player.message).to_contain_text("Check your connection")
    expect(player.page.locator("html")).to_have_attribute("lang", "en")


def test_no_javascript_is_named(visit):
    page = visit(wait=False, java_script_enabled=False).page
    assert "needs JavaScript" in page.inner_text("body")
    assert "did not load" not in page.inner_text("body")


@pytest.mark.parametrize(
    ("suffix", "fault", "message"),
    [
        (".wasm", "cut", "Check your connection"),
        (".wasm", "stalled", "The download is slow"),
        ("pyscript", "dropped", "Check your connection"),
        (".wasm", "a page instead", "missing or damaged"),
        (".bin", "absent", "missing or damaged"),
        ("pyscript", "absent", "missing or damaged"),
    ],
)
def test_a_failed_download_is_named_and_retry_mends_it(visit, host, suffix, fault, message):
    def spoil(handler):
        if suffix not in handler.file_name():
            return False
        if fault == "absent":
            handler.send_error(404)
        elif fault == "dropped":
            handler.close_connection = True
        elif fault == "a page instead":
            handler.answer(200, handler.headers_of(handler.file_name()), b"<html>")
        else:
            body = host.site[handler.file_name()]
            handler.answer(200, {"Content-Length": str(len(body))}, body[: len(body) // 2])
            if fault == "stalled":
                host.released.wait(60)
        return True

    host.intercept = spoil
    player = visit(wait=False, may_fail=True)
    expect(player.message).to_contain_text(message)
    assert "Traceback" not in player.page.content()
    host.intercept = lambda handler: False
    host.released.set()
    player.tap(player.page.get_by_role("button", name="Retry"))
    assert player.ready().status() == "playing"


def test_the_tab_survives_chromiums_allocation_sampler(playwright, host):
    """Sampled this often, four starts in five crash if Python runs on a switched stack."""
    often = (
        "ProcessSamplingProbability/1.0/AllocationSamplingMultiplier/20/AllocationSamplingRange/1/"
        "MaxAllocations/2000/MaxMetadata/2000/TotalPages/4096"
    )
    options = chromium.options()
    options["args"].append(f"--enable-features=GwpAsanMalloc:{often},GwpAsanPartitionAlloc:{often}")
    with playwright.chromium.launch(**options) as browser:
        for _ in range(2):
            page = browser.new_page(service_workers="block")
            page.goto(host.url)
            Player(page, touch=False).ready().press("hint")
            expect(page.locator("[data-action=use-row]")).to_be_visible()
