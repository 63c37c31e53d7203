import json

from playwright.sync_api import expect

from tests.support import saved

# Faults of the browser's own, which Python meets at its first paint.
BREAK_PAINT = """const set = Element.prototype.setAttribute;
Element.prototype.setAttribute = function (name, value) {
    if (name === 'data-theme' && (%s)) throw new Error('this cannot be drawn');
    set.call(this, name, value);
};"""
WAY_IN = "Start on another board"


def test_a_game_that_cannot_be_drawn_locks_nobody_out(visit):
    storage = saved("hard", ["22134"])
    script = BREAK_PAINT % "document.querySelector('[data-level=hard]')"
    player = visit(storage, address="#level=hard", script=script, wait=False, may_fail=True)
    expect(player.message).to_contain_text("could not start")
    expect(player.page.get_by_role("button", name=WAY_IN)).to_have_count(0)
    player.tap(player.page.get_by_role("button", name="Retry"))
    player.tap(player.page.get_by_role("button", name=WAY_IN))
    expect(player.ready().message).to_contain_text("Nothing was deleted")
    player.play("1111")
    kept, key = player.stored(), "codebreaker:game:test-hard"
    assert json.loads(kept[key])["rows"] == json.loads(storage[key])["rows"]
    assert json.loads(kept["codebreaker:bookmark:hard"])["game"] == "test-hard"
    assert player.reload().row(1) == "1111"


def test_after_two_starts_that_hung_even_a_fault_that_cannot_be_found_is_got_round(visit):
    storage = {**saved("easy", ["1111"], theme="dark"), "codebreaker:failed-starts": "2"}
    player = visit(storage, script=BREAK_PAINT % "value === 'dark'", wait=False, may_fail=True)
    player.tap(player.page.get_by_role("button", name=WAY_IN))
    expect(player.message).to_contain_text("saved games are still there")
    player.play("2222")
    [origin] = player.page.context.storage_state()["origins"]
    kept = {item["name"]: item["value"] for item in origin["localStorage"]}
    assert kept["codebreaker:open:test-easy"] == storage["codebreaker:open:test-easy"]
