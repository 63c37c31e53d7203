from itertools import product
from random import Random

import pytest

from codebreaker import coach
from codebreaker.coach.factbits import facts_of
from codebreaker.coach.facts import Fact
from codebreaker.coach.reasoning.deductions import deducing, technique_of
from codebreaker.coach.reasoning.ideas import Idea
from codebreaker.rules import LEVELS, RuleError, Rules, Turn
from codebreaker.work import finish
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


def facts_by_technique(rules, turns):
    steps = finish(deducing(rules, turns))
    return [(technique_of(step), fact) for step in steps for fact in facts_of(step.facts)]


@pytest.mark.parametrize("board", GAMES)
def test_steps_follow_from_their_rows_and_earlier_steps_and_leave_nothing_out(board):
    rules = BOARDS[board]
    for seed in range(GAMES[board]):
        turns = random_turns(rules, seed, 4 if board == "hard" else None)
        left = all_codes(rules)
        for step in coach.deductions(rules, turns):
            cited = [turns[index] for index in step.rows]
            assert all(map(step.holds, set(left).intersection(fitting_codes(rules, cited))))
            if step.technique == "search":
                assert all(map(step.holds, fitting_codes(rules, cited)))
                for spare in range(len(cited)):
                    others = cited[:spare] + cited[spare + 1 :]
                    assert not all(map(step.holds, fitting_codes(rules, others)))
            left = satisfying(left, step._facts)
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
    facts = [fact for _, fact in facts_by_technique(rules, turns)]
    assert provable.issuperset(facts)
    strongest_first = sorted(facts, key=lambda fact: fact.kind != "in-slot")
    slots = [[c for c in range(1, 11) if ("not-in-slot", c, s) not in facts] for s in range(6)]
    legal = (code for code in product(*slots) if max(map(code.count, code)) <= 3)
    assert true_of_all(rules, satisfying(legal, strongest_first)) == provable


def test_the_largest_board_states_only_what_is_true_of_the_code():
    rules = Rules(pegs=8, colours=10, rows=20, max_copies=8)
    code = rules.draw_code(Random(1))
    rows = [turn.row for turn in turns_of("11223344=0,0 55667788=0,0 9.0.9.0.=0,0")]
    steps = coach.deductions(rules, [Turn(row, clue_for(code, row)) for row in rows])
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
        ("count-misplaced", "medium", "12345=2,0 1111.=1,0", Fact("in-slot", 1, 0)),
        ("missing-pegs", "easy", "1234=1,1", Fact("at-least", 6, 1)),
        ("compare-rows", "hard", "12345=1,2 12346=1,1", Fact("at-least", 5, 1)),
        ("count-colours", "hard", "11234=1,0", Fact("at-most", 1, 1)),
        ("suppose", "hard", "11234=1,0", Fact("not-in-slot", 1, 2)),
    ],
)
def test_worked_examples(technique, level, turns, fact):
    assert (technique, fact) in facts_by_technique(LEVELS[level], turns_of(turns))


def test_every_technique_comes_up():
    rules = BOARDS["any-repeats"]
    steps = [
        step for seed in range(120) for step in coach.deductions(rules, random_turns(rules, seed))
    ]
    steps += coach.deductions(LEVELS["medium"], turns_of("63854=1,2 71482=2,2 37148=2,2"))
    assert {step.technique for step in steps} == {idea.technique for idea in Idea} | {"search"}


def test_a_colour_in_place_may_have_another_copy_elsewhere():
    code = (1, 1, 3, 6, 6)
    assert all(step.holds(code) for step in coach.deductions(LEVELS["hard"], turns_of("12345=2,0")))


def test_no_turns_prove_nothing():
    assert all(coach.deductions(rules, []) == [] for rules in LEVELS.values())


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
        coach.deductions(LEVELS["easy"], turns_of(turns))


def test_other_programs_see_each_steps_technique_rows_and_truth():
    assert coach.__all__ == ["Deduction", "count_codes", "deductions", "suggest", "walk"]
    rules, turns = LEVELS["easy"], turns_of("1234=0,2 5612=1,1")
    steps, shown = finish(deducing(rules, turns)), coach.deductions(rules, turns)
    assert [name for name in dir(shown[0]) if name[0] != "_"] == ["holds", "rows", "technique"]
    for step, deduction in zip(steps, shown, strict=True):
        assert deduction.technique == technique_of(step)
        assert deduction.rows == step.rows
        assert [*filter(deduction.holds, all_codes(rules))] == satisfying(
            all_codes(rules), facts_of(step.facts)
        )
    with pytest.raises(RuleError, match="parse_row"):
        shown[0].holds("1234")
