from itertools import product
from random import Random

import pytest

from codebreaker import coach
from codebreaker.coach.facts import Fact
from codebreaker.coach.hints import all_steps
from codebreaker.coach.techniques import TECHNIQUES
from codebreaker.rules import LEVELS, RuleError, Rules, Turn
from tests.coach.positions import (
    BOARDS,
    clue_for,
    fit,
    fitting_codes,
    random_turns,
    satisfying,
    true_of_all,
    turns_of,
)
from tests.support import all_codes

GAMES = {"easy": 120, "medium": 12, "hard": 2, "any-repeats": 100, "crowded": 60, "eight-pegs": 5}


def check_reason(step, codes):
    """The facts that the sentences mention are enough, given the rules and the rows cited."""
    if step.technique != "search":
        assert all(map(step.holds, satisfying(codes, step.reason.given))), step


@pytest.mark.parametrize("board", GAMES)
def test_steps_follow_from_their_rows_and_grounds_and_leave_nothing_out(board):
    rules = BOARDS[board]
    for seed in range(GAMES[board]):
        turns = random_turns(rules, seed, 4 if board == "hard" else None)
        left, stated = all_codes(rules), set()
        for step in all_steps(rules, turns):
            assert step.facts
            assert stated.isdisjoint(step.facts)
            assert satisfying(left, step.reason.given) == left, step
            cited = [turns[index] for index in step.rows]
            check_reason(step, fitting_codes(rules, cited))
            if step.technique == "search":
                assert all(map(step.holds, fitting_codes(rules, cited)))
                for spare in range(len(cited)):
                    others = cited[:spare] + cited[spare + 1 :]
                    assert not all(map(step.holds, fitting_codes(rules, others)))
            for row, slot in step.pegs:
                assert row in step.rows
                assert turns[row].row[slot]
            assert bool(step.pegs) == bool(step.rows)
            left = satisfying(left, step.facts)
            stated.update(step.facts)
        assert true_of_all(rules, left) == true_of_all(rules, fitting_codes(rules, turns))


def test_extreme_against_every_code():
    rules = LEVELS["extreme"]
    turns = turns_of("112.45=0,1 667780=1,2 93.309=0,2 7806.3=2,2")
    # The first clue rules out most codes, and this filter does so faster than scoring.
    codes = [
        code
        for code in product(range(1, 11), repeat=6)
        if len({1, 2, 4, 5}.intersection(code)) == 1 and max(map(code.count, code)) <= 3
    ]
    provable = true_of_all(rules, fit(codes, turns))
    steps = all_steps(rules, turns)
    facts = [fact for step in steps for fact in step.facts]
    assert provable.issuperset(facts)
    strongest_first = sorted(facts, key=lambda fact: fact.kind != "in-slot")
    slots = [[c for c in range(1, 11) if ("not-in-slot", c, s) not in facts] for s in range(6)]
    legal = (code for code in product(*slots) if max(map(code.count, code)) <= 3)
    assert true_of_all(rules, satisfying(legal, strongest_first)) == provable


def test_the_largest_board_states_only_what_is_true_of_the_code():
    rules = Rules(pegs=8, colours=10, rows=20, max_copies=8)
    code = rules.draw_code(Random(1))
    rows = [turn.row for turn in turns_of("11223344=0,0 55667788=0,0 9.0.9.0.=0,0")]
    steps = all_steps(rules, [Turn(row, clue_for(code, row)) for row in rows])
    assert steps
    assert all(step.holds(code) for step in steps)


@pytest.mark.parametrize(
    ("technique", "level", "turns", "fact"),
    [
        ("nothing-scored", "easy", "1122=0,0", Fact("at-most", 2, 0)),
        ("none-in-place", "easy", "1234=0,2", Fact("not-in-slot", 1, 0)),
        ("all-scored", "easy", "1234=1,3", Fact("at-most", 5, 0)),
        ("only-one-left", "easy", "33.3=0,1", Fact("in-slot", 3, 2)),
        ("count-colours", "medium", "1111.=0,0 1123.=0,2", Fact("at-least", 3, 1)),
        ("count-exact", "easy", "1...=1,0 1234=1,1", Fact("not-in-slot", 2, 1)),
        ("count-misplaced", "easy", "1234=2,0", Fact("not-in-slot", 1, 1)),
        ("missing-pegs", "easy", "1234=1,1", Fact("at-least", 6, 1)),
        ("compare-rows", "hard", "12345=1,2 12346=1,1", Fact("at-least", 5, 1)),
        ("suppose", "hard", "11234=1,0", Fact("at-most", 1, 1)),
    ],
)
def test_worked_examples(technique, level, turns, fact):
    steps = all_steps(LEVELS[level], turns_of(turns))
    assert [step.technique for step in steps if fact in step.facts] == [technique]


def test_every_technique_comes_up():
    rules = LEVELS["easy"]
    steps = [step for seed in range(120) for step in all_steps(rules, random_turns(rules, seed))]
    assert {step.technique for step in steps} == set(TECHNIQUES)


def test_a_colour_in_place_may_have_another_copy_elsewhere():
    code = (1, 1, 3, 6, 6)
    assert all(step.holds(code) for step in all_steps(LEVELS["hard"], turns_of("12345=2,0")))


def test_no_turns_prove_nothing():
    assert all(all_steps(rules, []) == [] for rules in LEVELS.values())


@pytest.mark.parametrize(
    ("turns", "message"),
    [
        ("1234=1,1 1234=3,1", "row 2 is impossible"),
        ("1234=9,0", "row 1 is impossible"),
        ("1...=1,0 5...=0,1 .1..=1,0", "rows 1 and 3 conflict"),
        ("12345=1,1", "has 5 slots"),
    ],
)
def test_bad_clues_are_named(turns, message):
    with pytest.raises(RuleError, match=message):
        all_steps(LEVELS["easy"], turns_of(turns))


def test_other_programs_see_each_steps_technique_rows_and_truth():
    assert coach.__all__ == ["Deduction", "count_codes", "deductions", "suggest", "walk"]
    rules, turns = LEVELS["easy"], turns_of("1234=0,2 5612=1,1")
    steps, shown = all_steps(rules, turns), coach.deductions(rules, turns)
    assert [name for name in dir(shown[0]) if name[0] != "_"] == ["holds", "rows", "technique"]
    for step, deduction in zip(steps, shown, strict=True):
        assert deduction.technique == step.technique
        assert deduction.rows == step.rows
        assert all(deduction.holds(code) == step.holds(code) for code in all_codes(rules))
    with pytest.raises(RuleError, match="parse_row"):
        shown[0].holds("1234")
