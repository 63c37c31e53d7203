import pytest

from codebreaker.rules import LEVELS, format_row, score
from tests.features.coached import with_a_suggestion
from tests.support import Tab, all_codes, saved


def fits(turns, row):
    legal = row in all_codes(LEVELS["easy"])
    return legal and all(score(row, played) == clue for played, clue in turns)


def begun(seed=0):
    tab = Tab(seed=seed).do("#strict=easy")
    return tab.play("1234" if tab.model.game.code != (1, 2, 3, 4) else "2345")


def test_exactly_the_rows_that_fit_are_taken():
    start = begun()
    for row in all_codes(LEVELS["easy"])[::7]:
        tab = Tab(start.storage.items).play(format_row(row))
        assert len(tab.model.game.turns) == 1 + fits(start.model.game.turns, row)


@pytest.mark.parametrize(("row", "why"), [("12..", "Fill every slot"), ("1123", "once at most")])
def test_a_row_that_is_no_code_is_refused_from_the_first(row, why):
    tab = Tab().do("#strict=easy").play(row)
    assert why in tab.shown()
    assert tab.model.game.turns == ()


def test_a_refusal_names_the_row_costs_nothing_and_is_not_help():
    tab = begun().do("copy-row 1, validate")
    assert "row 1" in tab.notice
    assert len(tab.model.game.turns) == 1
    assert tab.win().model.best == 2
    assert tab.shared().endswith("#strict=easy")


@pytest.mark.parametrize("seed", range(8))
def test_the_coach_offers_only_rows_that_fit(seed):
    tab = begun(seed)
    while tab.model.table.playing:
        game = tab.model.game
        with_a_suggestion(tab).do("use-row")
        assert fits(game.turns, tab.model.table.draft.row)
        tab.do("validate")
    assert tab.model.game.status == "won"


def test_a_refusal_is_not_repeated_by_the_aid():
    tab = Tab(saved(draft_aid="on")).follow("#strict=easy")
    code = tab.model.game.code
    row = format_row((*code[1:], code[0]))
    assert tab.play(row, row).shown().count(", but ") == 1
