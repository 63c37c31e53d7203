"""When an aid makes a game a helped one."""

import pytest

from tests.support import Tab, saved


@pytest.mark.parametrize("script", ["place 1", "copy-row 1", "use-aids", "validate"])
def test_playing_on_under_the_warning_is_help(script):
    tab = Tab(saved("easy", ["5566"], "1255", count_aid="on")).ask(script)
    assert tab.model.record.helped
    assert "still possible" in tab.shown()


@pytest.mark.parametrize(
    ("then", "helped"),
    [("close", True), ("set count_aid=off, close", False), ("#strict=easy", False)],
)
def test_an_aid_that_is_switched_on_costs_nothing_until_it_is_seen(then, helped):
    tab = Tab(saved("easy", ["5566"])).ask("set count_aid=on")
    assert "still possible" not in tab.shown()
    assert tab.ask(f"{then}, #level=easy").model.record.helped == helped
    assert ("still possible" in tab.shown()) == helped


def test_an_aid_warns_before_the_first_clue():
    tab = Tab(saved("easy", count_aid="on")).enter("5566")
    assert "if you play on, this game counts as helped" in tab.shown()
    assert not tab.model.record.helped
    assert tab.do("validate").model.record.helped
