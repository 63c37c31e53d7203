import json

import pytest
from playwright.sync_api import expect

from e2e.screens import FILL_THE_QUOTA
from tests.support import Tab, saved

BLOCK_SITE_DATA = """for (const name of ['localStorage', 'sessionStorage', 'indexedDB', 'caches']) {
    Object.defineProperty(window, name, {get() { throw new DOMException('', 'SecurityError') }});
}"""


def finished_games(player):
    return sorted(key for key in player.stored() if key.startswith("codebreaker:game:"))


def test_two_tabs_stay_in_step_and_a_win_counts_once(visit):
    first = visit(saved())
    second = visit(beside=first)
    first.page.bring_to_front()  # Chromium draws a tab in the background only once a second.
    first.play("1243", "1234")
    expect(second.board).to_have_attribute("data-status", "won")
    second.page.bring_to_front()
    second.open("settings")
    second.tap(second.dialog.get_by_label("Dark"))
    second.close()
    second.press("new-game")
    second.play("5...")
    expect(first.page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(first.page.locator("[data-clue]")).to_have_count(1)
    assert first.row(1) == "5..."
    assert len(finished_games(first)) == 1


def test_blocked_site_data_gets_a_lasting_warning_and_the_game_goes_on(visit):
    player = visit(script=BLOCK_SITE_DATA, offline=True)
    expect(player.message).to_contain_text("not being saved")
    player.play("1111", "2222")
    expect(player.message).to_contain_text("not being saved")
    for level in ("hard", "easy"):
        player.open("levels")
        player.press("table", level)
    assert player.row(2) == "2222"


def test_a_quota_that_fills_mid_game_is_reported_and_loses_nothing_kept(visit):
    player = visit(saved("easy", ["1111"]))
    player.page.evaluate(FILL_THE_QUOTA)
    player.place("1234")
    expect(player.message).to_contain_text("not being saved")
    player.press("validate")
    assert player.status() == "won"
    assert player.reload().row(1) == "1111"


SPOILERS = {
    "empty": lambda text: "",
    "null": lambda text: "null",
    "half": lambda text: text[: len(text) // 2],
    "types": lambda text: json.dumps({**{name: [[]] for name in json.loads(text)}, "v": 1}),
    "newer": lambda text: json.dumps({**json.loads(text), "v": 99}),
}


@pytest.mark.parametrize("how", SPOILERS)
def test_each_key_can_be_spoiled_without_harm_to_the_rest(visit, how):
    good = Tab({**saved("hard", ["22134"]), **saved("easy", ["1111"])}).storage.items
    for key in good.keys() - {"codebreaker:bookmark:hard"}:
        bad = SPOILERS[how](good[key])
        player = visit({**good, key: bad})
        expect(player.message).to_contain_text("newer version" if how == "newer" else "set aside")
        changed = {name for name, _ in good.items() - player.stored().items()}
        assert changed <= {key, "codebreaker:bookmark:easy"}
        player.tap(player.colour(2))
        assert player.draft() == "2... 2"
        assert bad in player.stored().values()
        player.page.close()


def import_file(player, data):
    with player.page.expect_file_chooser() as chooser:
        player.press("import")
    chooser.value.set_files({"name": "mine.json", "mimeType": "application/json", "buffer": data})
    return player.dialog.get_by_role("status")


def test_export_erase_and_import(visit):
    tab = Tab().play("1111").win().do("new-game").win().do("new-game, set theme=dark")
    player = visit(tab.play("5.6.").do("place 3").storage.items)
    games = finished_games(player)
    player.open("data")
    expect(player.dialog).to_contain_text("Safari")
    with player.page.expect_download() as download:
        player.press("export")
    exported = download.value.path().read_bytes()

    player.press("open", "erase")
    assert finished_games(player) == games
    player.press("erase")
    assert finished_games(player) == []
    assert player.clues() == []

    player.open("data")
    for data, news in (
        (exported[: len(exported) // 2], "damaged or incomplete"),
        (b"", "This file is empty"),
        (b"<img src=x>", "not a Codebreaker Master export"),
        (b" " * 10_000_001, "larger than 10 MB"),
    ):
        expect(import_file(player, data)).to_contain_text(news)
    assert finished_games(player) == []
    expect(import_file(player, exported.decode().encode("utf-16"))).to_contain_text("2 more")
    expect(import_file(player, exported)).to_contain_text("were already here")
    player.reload()
    assert finished_games(player) == games
    assert player.row(1) == "5.6."
    assert player.draft() == "3... 2"
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")


def test_persistence_is_asked_for_once_there_is_something_to_keep(visit):
    count = "window.asked = 0; navigator.storage.persist = async () => ++window.asked"
    player = visit(saved(), script=count)
    assert player.page.evaluate("asked") == 0
    player.play("1111", "1234")
    assert player.page.evaluate("asked") == 1


SHARE_SHEET = """window.sheet = {answer: null, files: [], active: true};
navigator.canShare = () => sheet.answer !== 'takes no files';
navigator.share = async ({files}) => {
    if (sheet.answer) throw new DOMException('', sheet.answer);
    sheet.files.push([files[0].name, await files[0].text()]);
};
Object.defineProperty(navigator, 'userActivation', {get: () => ({isActive: sheet.active})});"""


def test_a_phone_exports_by_its_share_sheet_and_says_only_what_it_saw(visit):
    player = visit(saved("easy", ["1234"]), script=SHARE_SHEET)
    page, news, downloads = player.page, player.dialog.get_by_role("status"), []
    page.on("download", lambda download: downloads.append(download))
    player.open("data")

    def export(expected, **sheet):
        page.evaluate("changes => Object.assign(sheet, changes)", sheet)
        player.outlast_double_press()
        player.press("export")
        expect(news).to_contain_text(expected)

    export("Export again", answer=None, active=False)
    export("Nothing was exported", answer="AbortError")
    export("handed to the app", answer=None)
    [(_, text)] = page.evaluate("sheet.files")
    assert len(json.loads(text)["games"]) == 1
    assert downloads == []
    for answer in ("NotAllowedError", "takes no files"):
        with page.expect_download():
            export("asked to save", answer=answer, active=True)


def test_a_desktop_downloads_a_file_with_the_local_date(visit):
    player = visit(saved(), script=SHARE_SHEET, touch=False, timezone_id="Pacific/Auckland")
    player.page.clock.set_fixed_time("2027-03-04T20:00Z")
    player.open("data")
    with player.page.expect_download() as download:
        player.press("export")
    assert download.value.suggested_filename == "codebreaker-2027-03-05.json"


def test_a_full_store_is_freed_from_the_warning(visit):
    tab = Tab(saved())
    for _ in range(8):
        tab.win().do("new-game")
    player = visit(tab.storage.items)
    player.page.evaluate(FILL_THE_QUOTA)
    player.play("1111", "2222")
    player.press("open", "make-room")
    player.outlast_double_press()
    player.press("make-room")
    expect(player.message).to_contain_text("Room has been made")
    expect(player.message).not_to_contain_text("not being saved")
    assert len(finished_games(player)) == 6
    assert player.reload().row(2) == "2222"
