import pytest

from codebreaker.board.playing import EMPTY_ROW, LAST_ROW
from codebreaker.rules import LEVELS
from tests.support import Tab, saved


def test_nothing_validates_by_itself():
    assert Tab(saved()).do("place 1, place 2, place 3, place 4").model.game.turns == ()


@pytest.mark.parametrize(("rows", "draft", "why"), [(0, "....", EMPTY_ROW), (9, "12..", LAST_ROW)])
def test_a_refused_row_stays_and_costs_nothing(rows, draft, why):
    tab = Tab(saved("easy", ["1111"] * rows, draft)).do("validate")
    assert tab.model.notice == why
    assert tab.draft[:4] == draft
    assert len(tab.model.game.turns) == rows


def test_a_double_press_is_harmless_for_half_a_second():
    tab = Tab().play("1111")
    before = tab.model
    tab.press("validate", after=499)
    assert tab.model._replace(now=before.now) == before
    tab.press("validate", after=1)
    assert tab.model.notice == EMPTY_ROW


def test_other_input_counts_during_that_half_second():
    tab = Tab(saved()).play("1111")
    tab.press("place", 2, after=1)
    tab.press("validate", after=1)
    assert len(tab.model.game.turns) == 2


def test_starting_over_asks_first_and_counts_as_a_loss():
    tab = Tab(saved("easy", ["1111"])).do("new-game")
    assert "Easy, on row 2. The code will be shown" in tab.shown()
    assert tab.model.table.playing
    tab.do("give-up")
    assert [record.game.status for record in tab.finished()] == ["lost"]
    assert tab.model.game.status == "lost"


def test_starting_over_before_any_row_costs_nothing():
    tab = Tab(saved(draft="12..")).do("new-game")
    assert tab.model.table.untouched is True
    assert tab.model.dialog is None
    assert tab.finished() == []


def test_each_level_keeps_its_own_game():
    tab = Tab(saved("easy", ["1111"], "2..."))
    easy = tab.model.table
    tab.do("table hard, place 9")
    assert tab.model.game.rules == LEVELS["hard"]
    assert tab.do("table easy").model.table == easy
    assert tab.do("table hard").reloaded().draft == "9.... 2"


def test_fewest_rows_are_kept_for_each_level():
    tab = Tab(saved()).play("1111", "2222").win()
    assert tab.model.best == 3
    assert tab.do("new-game").play("1111").win().model.best == 2
    assert tab.do("new-game").play("1111", "1111").win().model.best == 2
    assert tab.do("new-game").play("1111").do("new-game, give-up").model.best == 2
    assert tab.do("table medium").model.best is None
    del tab.storage.items["codebreaker:bests"]
    assert tab.reloaded().do("table easy").model.best == 2
