import hashlib

import pytest

from codebreaker.coach.reasoning.proofs import prove
from codebreaker.features.puzzles.making import find_puzzle, grade_of
from codebreaker.rules import format_row, score
from codebreaker.work import finish
from tests.features.coached import offers
from tests.support import Tab, all_codes


def fitting(rules, turns):
    return [
        code for code in all_codes(rules) if all(score(code, row) == clue for row, clue in turns)
    ]


@pytest.mark.parametrize("grade", [1, 2, 3])
@pytest.mark.parametrize("start", [1, 5000, 777_777])
def test_one_code_fits_no_row_is_spare_and_the_proof_has_the_grade(start, grade):
    number, game = finish(find_puzzle(start, grade))
    rules, turns = game.rules, game.turns
    assert fitting(rules, turns) == [game.code]
    assert game.rows_left == 1
    for index in range(len(turns)):
        assert len(fitting(rules, turns[:index] + turns[index + 1 :])) > 1
    assert max(step.idea.grade for step in finish(prove(rules, turns))) == grade
    assert finish(grade_of(game)) == grade
    assert finish(find_puzzle(number)) == (number, game)


def test_a_numbers_puzzle_never_changes():
    number, game = finish(find_puzzle(4242))
    assert number == 4242
    assert [format_row(row) for row, _ in game.turns] == ["4512", "6261"]


def test_every_number_opens_its_own_rows_as_released_whatever_the_coach_makes_of_them():
    found = [finish(find_puzzle(number)) for number in range(1, 101)]
    assert [number for number, _ in found] == list(range(1, 101))
    text = ";".join(format_row(row) for _, game in found for row, _ in game.turns)
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "c9fd8f70e546e2ce"


def test_a_wrong_answer_is_shown_the_row_that_it_contradicts():
    tab = Tab().ask("#puzzles, new-puzzle 2")
    game = tab.model.game
    wrong = next(code for code in fitting(game.rules, game.turns[:-1]) if code != game.code)
    assert (
        f"row {len(game.turns)}" in tab.play(format_row(wrong)).shown().partition('id="misfit"')[2]
    )
    assert finish(grade_of(tab.ask("new-game").model.game)) == 2
    assert "Puzzle solved" in tab.win().reloaded().shown()


def test_a_puzzle_being_worked_on_waits_while_another_is_open():
    tab = Tab().ask("#puzzle=4242").drag(1, None, 1)
    working = tab.model.table
    assert tab.ask("#puzzle=12").model.record.number == 12
    assert tab.ask("#puzzle=4242").model.table == working


def test_a_puzzle_that_arrives_forgets_the_last_tap_on_a_larger_board():
    tab = Tab(bookmark="extreme").do("#puzzle=4242").drag(1, None, 6).wait()
    assert 'data-pegs="4"' in tab.shown()


def test_a_puzzle_arrives_behind_a_dialog_opened_while_it_was_being_made():
    tab = Tab().do("#puzzle=4242").ask("open help")
    assert tab.model.record.id == "puzzle-4242"
    assert tab.model.dialog.name == "help"


def test_a_hinted_puzzle_cannot_be_opened_again_as_unaided():
    tab = Tab().ask("#puzzle=4242").take_help().ask("new-game")
    assert tab.model.record.number != 4242
    assert tab.ask("#puzzle=4242").model.record.helped


def test_a_puzzles_code_is_passed_on_as_a_whole_game():
    link = Tab().ask("#puzzle=4242").win().shared("pass-on").split()[-1]
    tab = Tab().follow(link)
    assert tab.model.record.board == "easy"
    assert tab.model.game.rows_left == 10


def test_a_link_to_the_puzzle_on_the_board_asks_nothing():
    tab = Tab().ask("#puzzle=5, hint, ask")
    working = tab.model.table
    assert working.record.number == 5
    assert tab.ask("#puzzle=5").model.dialog is None
    assert tab.model.table == working


def test_the_answer_is_offered_only_after_every_question():
    tab = Tab().ask("#puzzle=4242, hint")
    assert "ask" in offers(tab)
    while "suggest-row" not in offers(tab):
        assert "use-row" not in offers(tab)
        tab.ask("hint")
    assert tab.model.table.notebook
    assert "Puzzle solved" in tab.ask("suggest-row, use-row, validate").shown()
