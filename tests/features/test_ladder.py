import hashlib
import re

import pytest

from codebreaker.coach.reasoning.proofs import prove
from codebreaker.features.puzzles import GRADES, LADDER, PUZZLE, RUNGS, Climb
from codebreaker.features.puzzles.making import find_puzzle, grade_of
from codebreaker.features.puzzles.masters import master
from codebreaker.rules import format_row, score
from codebreaker.saves.records import Record, number_in
from codebreaker.work import finish
from tests.support import DATE, MemoryStorage, Tab, all_codes, keep_all, store_on

WRONG = "1111"
NUMBERS = (*RUNGS[1], *RUNGS[2], *RUNGS[3])


@pytest.fixture(scope="module")
def puzzles():
    return dict(finish(find_puzzle(number)) for number in NUMBERS)


def rung(place):
    return f"#puzzle={NUMBERS[place - 1]}"


def outcomes(tab):
    """How the ladder shows each of its puzzles."""
    return re.findall(r'data-outcome="([a-z-]+)">\d', tab.follow("#puzzles").shown())


def stored(puzzles, ids, right=True):
    """Storage with results that have no grade and no progress beside them."""
    storage = MemoryStorage()
    for puzzle in ids:
        game = (master if puzzle in GRADES[4] else puzzles.get)(number_in(puzzle))
        answer = game.code if right else (1,) * game.rules.pegs
        answered = Record(puzzle, game, PUZZLE, DATE).after(answer, DATE)
        keep_all(store_on(storage), [answered])
    return storage


def test_the_ladder_never_changes(puzzles):
    text = ";".join(
        f"{number}:{format_row(game.code)}:{','.join(format_row(row) for row, _ in game.turns)}"
        for number, game in puzzles.items()
    )
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "27edef208212e696"


def test_ninety_numbers_each_open_a_puzzle_of_their_own(puzzles):
    assert tuple(puzzles) == NUMBERS
    assert len(puzzles) == 90


@pytest.mark.parametrize("grade", RUNGS)
def test_a_grade_has_thirty_of_its_kind_moving_on_to_five_pegs(puzzles, grade):
    games = [puzzles[number] for number in RUNGS[grade]]
    graded = dict(zip(RUNGS[grade], map(finish, map(grade_of, games)), strict=True))
    proofs = {
        number: finish(prove(puzzles[number].rules, puzzles[number].turns)) for number in graded
    }
    assert graded == {number: max(step.idea.grade for step in proofs[number]) for number in graded}
    # Tricky 27 needs one supposition, as its grade's description says.
    assert graded == {number: 3 if number == 1050 else grade for number in RUNGS[grade]}
    assert [game.rules.pegs for game in games] == [4] * 15 + [5] * 15


def test_one_code_fits_each(puzzles):
    for game in puzzles.values():
        left = all_codes(game.rules)
        for row, clue in game.turns:
            left = [code for code in left if score(code, row) == clue]
        assert left == [game.code]


def test_the_ladder_tells_first_tries_from_later_ones_and_from_not_yet():
    tab = Tab().ask(rung(1)).win()
    tab.ask("new-game").play(WRONG).ask("puzzle-again").win()
    tab.ask("new-game").play(WRONG)
    assert outcomes(tab.reloaded()) == ["first-try", "later", "missed"] + ["untried"] * 117
    assert "Gentle 2, solved at a later try" in tab.follow("#puzzles").shown()


def test_a_solved_puzzle_shows_the_climb_and_a_missed_one_that_it_was_solved_since():
    tab = Tab().ask(rung(1)).play(WRONG).ask("puzzle-again").win().wait()
    assert "1 of 120" in tab.shown()
    assert "Solved at a later try" in tab.ask("new-game, " + rung(1)).shown()


def test_grade_and_place_are_in_the_title_the_share_and_the_history():
    tab = Tab().ask(rung(37))
    assert "Level: Tricky 7" in tab.shown()
    lines = tab.win().shared().splitlines()
    assert lines[0] == "Codebreaker Master · Tricky 7"
    assert lines[-1] == rung(37)
    assert "<small>Tricky 7 · " in tab.ask("#level=easy, open statistics").shown()


def test_an_endless_puzzle_keeps_its_grade():
    tab = Tab().ask("#puzzles, new-puzzle 3")
    assert tab.model.record.id not in LADDER
    assert "Level: Puzzle · Fiendish" in tab.reloaded().shown()
    assert " · Fiendish\n" in tab.win().shared()
    assert " · Fiendish · " in tab.reloaded().ask("#level=easy, open statistics").shown()


def test_results_from_before_the_ladder_count_on_the_play_sheet(puzzles):
    storage = stored(puzzles, LADDER[:26])
    storage.items.update(stored(puzzles, LADDER[26:36], right=False).items)
    shown = Tab(storage).ask("open levels").shown()
    assert "Next: Tricky 7" in shown
    assert "26 of 120" in shown


def test_a_puzzle_lost_before_the_ladder_opens_and_can_be_solved_later(puzzles):
    tab = Tab(stored(puzzles, LADDER[:1], right=False)).ask(rung(1))
    assert "Not the code" in tab.shown()
    assert outcomes(tab.ask("puzzle-again").win())[0] == "later"


def test_an_import_brings_first_and_later_tries():
    there = Tab().ask(rung(1)).win().ask("new-game").play(WRONG).ask("puzzle-again").win()
    here = Tab(seed=1)
    assert set(outcomes(here)) == {"untried"}
    here.import_file(there.export())
    assert outcomes(here)[:3] == ["first-try", "later", "untried"]


def test_next_puzzle_passes_over_those_that_have_an_answer(puzzles):
    tab = Tab(stored(puzzles, LADDER[30:32], right=False)).ask(rung(30)).win()
    assert "Next puzzle" in tab.shown()
    assert tab.ask("new-game").model.record.number == RUNGS[2][2]


def test_master_follows_fiendish():
    assert "Level: Master 1" in Tab().ask(rung(90)).win().ask("new-game").shown()


def test_missed_puzzles_come_round_once_all_have_an_answer():
    solved = frozenset(LADDER) - {LADDER[4]}
    assert Climb(frozenset(LADDER), solved, solved, None).after(LADDER[-1]) == LADDER[4]


def test_past_the_top_fiendish_goes_on(puzzles):
    tab = Tab(stored(puzzles, LADDER[:-1])).ask("#master=30").win().ask("new-game")
    assert tab.model.record.id not in LADDER
    assert tab.model.record.grade == 3
    assert "All solved" in tab.follow("#puzzles").shown()


def test_the_ladder_leads_back_to_a_puzzle_in_play():
    tab = Tab().ask(rung(5)).enter("12..").ask(f"#level=easy, #puzzles, puzzle {LADDER[4]}")
    assert tab.draft.startswith("12..")
    tab = Tab().ask("#puzzle=4242").enter("12..").ask("#level=easy, #puzzles, puzzle puzzle-4242")
    assert tab.draft.startswith("12..")


def test_a_puzzle_solved_with_help_says_so():
    tab = Tab().follow("#puzzle=9").take_help().win()
    assert "solved at the first try · with help" in tab.shown()
