from random import Random

import pytest

from codebreaker.coach.facts import Fact
from codebreaker.coach.hints import all_steps, conflict, next_step
from codebreaker.coach.work import finish
from codebreaker.rules import LEVELS, Clue, Turn
from tests.coach.positions import (
    BOARDS,
    fitting_codes,
    random_turns,
    satisfying,
    true_of_all,
    turns_of,
)

EASY = LEVELS["easy"]
small_boards = pytest.mark.parametrize("board", ["easy", "any-repeats", "crowded"])


def random_marks(rules, chance, count):
    kinds = ["not-in-slot", "in-slot", "at-least", "at-most"]
    return [
        Fact(chance.choice(kinds), chance.randint(1, rules.colours), chance.randrange(rules.pegs))
        for _ in range(count)
    ]


def all_hints(rules, turns, known):
    known, steps = set(known), []
    while step := finish(next_step(rules, turns, known)):
        assert known.isdisjoint(step.facts)
        known.update(step.facts)
        steps.append(step)
    return steps


@pytest.mark.parametrize("level", LEVELS)
def test_asking_again_and_again_gives_the_deductions(level):
    for seed in range(5):
        turns = random_turns(LEVELS[level], seed)
        assert all_hints(LEVELS[level], turns, ()) == all_steps(LEVELS[level], turns)


@small_boards
def test_hints_rest_only_on_proven_facts_whatever_the_marks(board):
    rules = BOARDS[board]
    for seed in range(60):
        turns = random_turns(rules, seed)
        provable = true_of_all(rules, fitting_codes(rules, turns))
        for step in all_hints(rules, turns, random_marks(rules, Random(seed), seed % 12)):
            assert provable.issuperset(step.facts + step.reason.given)
            cited = fitting_codes(rules, [turns[index] for index in step.rows])
            assert all(map(step.holds, satisfying(cited, step.reason.given)))


def test_what_a_mark_implies_is_not_told_again():
    turns = turns_of("1...=0,1")
    assert finish(next_step(EASY, turns, [])).technique == "none-in-place"
    assert finish(next_step(EASY, turns, [Fact("in-slot", 1, 2)])) is None


def test_a_hint_can_be_dropped_at_any_point():
    rules, turns = LEVELS["extreme"], random_turns(LEVELS["extreme"], 99, 3)
    for slices in range(8):
        work = next_step(rules, turns, ())
        for _ in range(slices):
            next(work, None)
        work.close()
    assert finish(next_step(rules, turns, ())) == all_steps(rules, turns)[0]


@small_boards
def test_a_conflict_has_no_row_to_spare(board):
    rules = BOARDS[board]
    for seed in range(60):
        turns, chance = list(random_turns(rules, seed)), Random(seed)
        index = chance.randrange(len(turns))
        turns[index] = Turn(turns[index].row, Clue(chance.randint(0, 2), chance.randint(0, 2)))
        rows = finish(conflict(rules, turns))
        assert bool(rows) != bool(fitting_codes(rules, turns))
        assert not rows or not fitting_codes(rules, [turns[row] for row in rows])
        for spare in rows:
            assert fitting_codes(rules, [turns[row] for row in rows if row != spare])
