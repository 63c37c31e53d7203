"""The review, a row at a time."""

import re

import pytest

from codebreaker.board.keys import Key, respond_in_dialog
from codebreaker.coach.reasoning.hints import holds
from codebreaker.rules import LEVELS, format_row
from tests.coach.players import played_game
from tests.controls import view_of
from tests.support import Tab, saved

ROWS = ["1356", "2143", "1243", "1235", "1234"]


def reviewing(rows=ROWS, level="easy"):
    return Tab(saved(level, rows)).ask("review")


def said(tab):
    return re.sub("<.*?>", " ", tab.shown().partition('id="sheet"')[2])


def test_it_opens_on_the_slip_and_says_what_that_missed():
    tab = reviewing()
    assert "Row 4 could not be the code" in said(tab)
    assert "The clues already left just one code." in said(tab)
    assert tab.shown().count("data-needs") == 3


def test_a_useful_row_is_told_what_it_still_achieved():
    assert re.search(r"It still cut \d+ codes to \d", said(reviewing().ask("review-row 2")))


def test_a_flawless_game_gets_no_lecture():
    tab = reviewing(["1356", "1243", "1234"])
    assert "Flawless" in said(tab)
    for row in (1, 2, 3):
        assert not re.search("Practise|helped|could not", said(tab.ask(f"review-row {row}")))


def test_the_question_is_one_that_the_row_went_against_and_leaves_the_game_alone():
    tab = reviewing()
    table = tab.model.table
    asking = tab.ask("review-ask").model.dialog.asking(tab.model)
    assert not holds(asking.posed.step, table.record.game.turns[3].row)
    for control, message in view_of(tab.model).controls.items():
        if control[0] in ("answer", "review-colour", "review-peg"):
            after = message.apply(tab.model)
            if after.dialog.attempt.outcome == "found":
                break
    tab.send(message)
    assert "data-right" in tab.shown()
    assert tab.model.table == table


def test_the_key_0_answers_none():
    tab = Tab(saved("easy", ["1426", "6314", "6512", "1234"])).ask("review, review-ask")
    assert 0 in tab.model.dialog.asking(tab.model).numbers
    by_tap = view_of(tab.model).controls["answer", "0"].apply(tab.model)
    assert respond_in_dialog(tab.model, Key("0")).apply(tab.model).dialog == by_tap.dialog


def test_practise_this_brings_the_rows_before_it_and_spends_no_try():
    tab = reviewing()
    progress = tab.model.progress
    tab.press("link", "practice=test-easy-4")
    assert 'data-practice="slip"' in tab.shown()
    assert len(tab.model.game.turns) == 3
    assert tab.win().model.progress == progress


@pytest.mark.parametrize("level", LEVELS)
def test_every_row_of_a_random_game_can_be_reviewed(level):
    rows = [format_row(turn.row) for turn in played_game(LEVELS[level], "random", 1)[:5]]
    tab = Tab(saved(level, [*rows, "1" + "." * (len(rows[0]) - 1)])).ask(
        "new-game, give-up, review"
    )
    for number in range(1, 7):
        assert f"Row {number} " in said(tab.ask(f"review-row {number}"))
        if ("review-ask", "") in view_of(tab.model).controls:
            assert "data-question" in tab.ask("review-ask, show-me").shown()
            tab.ask(f"review-row {number}")


def test_a_game_with_no_row_says_so():
    tab = Tab(saved())
    tab.session.change(lambda model: model.with_record(model.record.resigned(1)), tab.moment())
    assert "before its first row" in said(tab.ask("review"))
