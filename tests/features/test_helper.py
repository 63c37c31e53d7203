import random
from itertools import product

import pytest

from codebreaker.board.keys import Key, respond_in_dialog
from codebreaker.features.helper.feature import Advise
from codebreaker.rules import format_row, parse_row, score
from tests.controls import view_of
from tests.features.coached import card
from tests.support import Tab


def scored(exact, misplaced):
    return f"field exact={exact}, field misplaced={misplaced}"


def enter(tab, row, exact, misplaced):
    index = len(tab.model.game.turns)
    return tab.play(row).ask(f"{scored(exact, misplaced)}, enter-clue {index}")


def rows(tab):
    return [format_row(turn.row) for turn in tab.model.game.turns]


def test_the_coach_finds_a_code_that_the_player_scores():
    tab, code = Tab().ask("helper classic"), parse_row("6616")
    while tab.model.table.playing:
        game = tab.model.game
        clue = score(code, tab.model.answer(Advise(game.rules, game.turns)).row)
        tab.ask(f"score-suggestion, {scored(*clue)}, enter-clue {len(game.turns)}")
    assert tab.reloaded().model.record.revealed == code
    assert tab.finished() == []


def test_it_names_conflicting_rows_and_lets_them_be_corrected():
    tab = enter(Tab().ask("helper easy"), "1234", 3, 1)
    assert "No code gives row 1 this clue" in tab.shown()
    assert "8 codes are" in tab.ask("clue 1, field misplaced=0, enter-clue 0").shown()
    enter(enter(tab, "1...", 1, 0), "12..", 0, 0)
    assert "and 3 conflict" in tab.reloaded().wait().shown()
    assert "conflict" not in tab.ask("clue 3, take-back 2").shown()
    assert tab.draft == "12.. 1"


def test_correcting_or_removing_an_early_row_keeps_the_order_and_the_draft():
    tab = Tab().ask("helper easy")
    for row in ("1234", "1256", "3456"):
        enter(tab, row, 1, 1)
    tab.do("place 6").ask("clue 1, field slot=4, field colour=5, enter-clue 0")
    assert rows(tab) == ["1235", "1256", "3456"]
    assert rows(tab.ask("clue 1, take-back 0")) == ["1256", "3456"]
    assert tab.draft == "6... 2"


def test_a_last_row_that_leaves_one_code_shows_that_code():
    tab = Tab().ask("helper easy")
    for _ in range(9):
        enter(tab, "1...", 1, 0)
    enter(enter(tab.ask("clue 9, take-back 8"), "123.", 3, 0), "...4", 1, 0)
    assert "The code: red, yellow, blue, orange" in tab.shown()
    assert "Out of rows" not in tab.shown()


def test_a_mistyped_win_is_a_conflict_and_no_win():
    tab = enter(enter(Tab().ask("helper easy"), "1256", 0, 2), "1234", 4, 0)
    assert "Rows 1 and 2 conflict" in tab.shown()
    assert "Cracked" not in tab.shown()


def test_it_says_when_its_row_cannot_be_the_code():
    tab = enter(Tab().ask("helper classic"), "1122", 0, 3)
    assert "it cannot be the code" in tab.shown()


def test_a_new_game_asks_before_it_clears_the_rows():
    tab = enter(Tab().ask("helper easy"), "1234", 1, 1).do("new-game")
    assert "The rows and notes on this board will be deleted." in tab.shown()
    assert rows(tab.do("close")) == ["1234"]
    assert rows(tab.do("new-game, discard, helper hard")) == []
    assert tab.kept() == {}


def test_the_lock_puzzle_is_solved_in_numbers():
    size = "open size, field pegs=3, field colours=10"
    tab = Tab().ask(f"set marks=numbers, open helper, {size}, helper custom")
    for turn in (("682", 1, 0), ("614", 0, 1), ("206", 0, 2), ("738", 0, 0), ("780", 0, 1)):
        enter(tab, *turn)
    assert "1 code is still possible" in tab.shown()
    assert 'aria-label="0, 4, 2"' in tab.shown()
    assert "numbers may repeat freely" in tab.shown()


def test_the_bulb_gives_way_to_conflicting_clues():
    tab = enter(Tab().ask("helper easy"), "1234", 3, 1).ask("hint")
    assert card(tab) == ""
    assert "No code gives row 1 this clue" in tab.shown()


def test_a_hint_does_not_outlast_the_clue_that_it_was_about():
    tab = enter(Tab().ask("helper easy"), "1234", 1, 1).ask("hint, ask")
    assert "data-question" in card(tab)
    assert card(tab.ask("clue 1, field exact=3, enter-clue 0")) == ""


def test_a_fact_is_not_told_again_after_another_row():
    tab = enter(Tab().ask("helper easy"), "1234", 1, 1).ask("hint, ask, show-me")
    assert "purple and green" in card(tab)
    assert "purple and green" not in card(enter(tab, "1...", 1, 0).ask("hint, ask"))


def test_correcting_a_clue_takes_back_the_groups_that_it_gave():
    tab = enter(Tab().ask("helper medium"), "12345", 1, 2).ask("hint, ask, show-me")
    assert 'id="groups"' in tab.shown()
    assert 'id="groups"' not in tab.ask("clue 1, field exact=2, enter-clue 0").shown()


def test_a_clue_can_be_typed_and_entered_by_keyboard():
    tab = Tab().ask("helper classic").type(*"1122", "Enter")
    assert respond_in_dialog(tab.model, Key("5")) is None
    for key in (Key("à", "Digit0"), Key("3"), Key("Enter")):
        tab.send(respond_in_dialog(tab.model, key))
    assert tab.model.game.turns[0].clue == (0, 3)
    assert tab.model.dialog is None


@pytest.mark.parametrize(("row", "pegs"), [("1122", 4), ("1.2.", 2)])
def test_no_press_or_key_gives_a_clue_more_pegs_than_its_row(row, pegs):
    tab, chance, clues = Tab().ask("helper classic").play(row), random.Random(0), set()
    for _ in range(400):
        fields = [one for key, one in view_of(tab.model).controls.items() if key[0] == "field"]
        typed = respond_in_dialog(tab.model, Key(chance.choice("01234")))
        tab.send(chance.choice([typed, None]) or chance.choice(fields))
        clues.add(tab.model.dialog.turn.clue)
    assert clues == {clue for clue in product(range(5), repeat=2) if sum(clue) <= pegs}


def test_enter_chooses_no_board_for_the_player():
    assert respond_in_dialog(Tab().ask("open helper").model, Key("Enter")) is None
