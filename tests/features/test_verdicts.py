"""Verdicts on the board, in a shared result, and in a run of days."""

import re

import pytest

from tests.features.reasoning import DAY, played_out
from tests.support import Tab, saved

CARELESS = ["1356", "1356", "2143", "1243", "1234"]


def on_the_board(tab):
    return re.findall(r'data-state="played" data-verdict="(\w+)"', tab.shown())


def test_verdicts_follow_the_result_and_are_kept_with_the_game():
    tab = Tab(saved()).play(*CARELESS[:-1]).wait()
    assert "data-verdict" not in tab.shown()
    assert "Cracked in 5 rows" in tab.win().shown()
    assert on_the_board(tab) == []
    assert on_the_board(tab.wait()) == ["slip", "useful", "useful", "sound"]
    assert on_the_board(tab.reloaded()) == on_the_board(tab)
    assert "1 of 4 rows was sound" in tab.shown()
    assert "data-flawless" not in tab.shown()


@pytest.mark.parametrize("memo", ["", "s/even", "ssqs/even", "ssss/odd"])
def test_a_game_whose_verdicts_are_missing_or_unreadable_is_judged(memo):
    tab = Tab(saved("easy", CARELESS))
    tab.session.store.save(tab.model.table.with_memo("verdicts", memo))
    assert on_the_board(tab.reloaded().wait())[0] == "slip"


def test_only_an_unaided_win_is_flawless():
    assert "data-flawless" in played_out(Tab(saved())).shown()
    for ended in (
        Tab(saved("easy", ["1356"])).take_help().win(),
        Tab(saved("easy", ["1356", "1243"])).do("new-game, give-up"),
    ):
        assert "data-flawless" not in ended.wait().shown()
        assert "Every row was sound" in ended.shown()


def test_a_shared_result_has_the_verdicts_even_before_they_are_shown():
    lines = Tab(saved()).play(*CARELESS).shared().splitlines()
    assert [line[4:].strip() for line in lines[2:-1]] == ["", "❗", "🟨", "🟨", "✅"]
    assert "unaided · Flawless" in Tab(saved()).play("1356", "1234").shared()


def test_flawless_days_make_a_run_that_a_slip_or_a_gap_ends():
    tab, praise = Tab(saved()), []
    for days, slips in [(0, 0), (1, 0), (1, 0), (1, 1), (1, 0), (1, 0), (2, 0)]:
        tab.at += days * DAY
        shown = played_out(tab.ask("#daily"), slips).shown()
        praise += re.findall(r"Flawless[^<]*", shown) or [""]
    two, three = (f"Flawless, {n} days running" for n in (2, 3))
    assert praise == ["Flawless", two, three, "", "Flawless", two, "Flawless"]
