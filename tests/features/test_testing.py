"""Testing a row: with the bulb, with the draft aid, in Strict and in a puzzle."""

import pytest

from codebreaker.coach import count_codes
from codebreaker.rules import format_row, score
from tests.features.coached import card, fits_shown, position, with_a_suggestion
from tests.support import Tab, all_codes, saved

ROWS = ["12345", "13678", "62381"]


def agreement(turns, row):
    return ["yes" if score(row, played) == clue else "no" for played, clue in turns]


@pytest.mark.parametrize("aid", ["on", "off"])
def test_the_coachs_probe_is_called_a_probe(aid):
    tab = with_a_suggestion(position("easy", "1234", ["1256"], draft_aid=aid))
    assert "is a probe" in card(tab)
    tab = tab.ask("use-row").reloaded()
    assert "no" not in fits_shown(tab)


def test_the_draft_aid_works_from_row_1_without_counting_as_help():
    tab = Tab(saved("easy", draft_aid="on")).enter("11..")
    assert "Your row cannot be the code" in tab.shown()
    assert not tab.model.record.helped


def test_the_draft_aid_speaks_as_soon_as_a_clue_cannot_come_out_and_never_blocks():
    tab = Tab(saved("easy", ["1111", "5566"])).ask("set count_aid=on, set draft_aid=on, close")
    assert f"{count_codes(tab.model.game.rules, tab.model.game.turns)} codes are" in tab.shown()
    assert fits_shown(tab.enter("2...")) == [None, None]
    assert fits_shown(tab.enter("25..")) == [None, "no"]
    assert "row 2 would score at least 1" in tab.shown()
    assert fits_shown(tab.enter("2143")) == ["yes", "yes"]
    assert len(tab.play("2543").model.game.turns) == 3


@pytest.mark.parametrize("aid", ["count_aid", "draft_aid"])
def test_opening_a_level_with_an_aid_on_is_not_help_and_gives_none(aid):
    tab = Tab(saved("easy", ["5566"], "1255", **{aid: "on"})).wait()
    assert "if you play on, this game counts as helped" in tab.shown()
    assert "still possible" not in tab.shown()
    assert fits_shown(tab) == [None]
    assert not tab.ask(f"clue 1, set {aid}=off").win().model.record.helped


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


def test_strict_refuses_with_the_same_picture():
    tab = Tab().do("#strict=easy").play("1234").do("copy-row 1, validate")
    assert fits_shown(tab) == ["no"]
    assert "If your row were the code, row 1 would have scored" in tab.shown()
    assert fits_shown(tab.do("slot 1")) == [None]


def test_a_wrong_answer_to_a_puzzle_gets_the_same_picture():
    tab = Tab().ask("#puzzle=4242")
    game = tab.model.game
    wrong = next(code for code in all_codes(game.rules) if code != game.code)
    assert fits_shown(tab.play(format_row(wrong))) == [*agreement(game.turns, wrong), None]
    assert "If your answer were the code" in tab.shown()
