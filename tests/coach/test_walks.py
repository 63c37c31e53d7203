import os
import subprocess
import sys
from itertools import combinations
from operator import eq

import pytest

from codebreaker.coach import walk
from codebreaker.coach.factbits import facts_of
from codebreaker.rules import LEVELS, RuleError, Rules
from tests.coach.positions import clue_for, fit, random_turns, turns_of
from tests.coach.walked import (
    EXAMPLE,
    citing,
    every_step,
    every_walk,
)


def test_a_must_follows_from_two_rows_at_most_and_the_steps_before_it():
    for rules, turns, step, before, after in every_step():
        assert len(step.rows) <= 2
        assert step.tried or citing(rules, turns, step, before) <= after, (turns, step)


def test_exactly_one_code_satisfies_a_walk_and_it_fits():
    for _, turns, stages in every_walk():
        last, _, codes = stages[-1]
        assert codes == {last.draft}
        assert fit([last.draft], turns)


def test_a_try_chooses_colours_or_one_rows_exact_pegs_or_one_slot():
    for rules, turns, step, before, after in every_step():
        if step.tried:
            views = [lambda code, slot=slot: code[slot] for slot in range(rules.pegs)]
            views += [lambda code: tuple(sorted(code))]
            views += [
                lambda code, row=turns[index].row: tuple(map(eq, code, row)) for index in step.rows
            ]
            assert after < before
            assert any(set(map(v, after)).isdisjoint(map(v, before - after)) for v in views)


def test_a_place_is_tried_only_once_the_colours_are_settled():
    for _, _, step, before, _ in every_step():
        if step.tried and step.move.of_places:
            assert len({tuple(sorted(code)) for code in before}) == 1


def colours_settled(rules, codes):
    """The colours that are in every one of these codes, or in none."""
    return {c for c in range(1, rules.colours + 1) if len({c in code for code in codes}) == 1}


def test_no_try_comes_while_one_total_settles_a_colour_nor_two_where_colours_do_not_repeat():
    for rules, turns, step, before, _ in every_step():
        if step.tried:
            sets = {tuple(sorted(code)) for code in before}
            pairs = combinations(turns, 2) if rules.max_copies == 1 else ()
            for some in [*combinations(turns, 1), *pairs]:
                left = [
                    code
                    for code in sets
                    if all(sum(clue_for(code, row)) == sum(clue) for row, clue in some)
                ]
                missed = colours_settled(rules, left) - colours_settled(rules, sets)
                # Where colours repeat, no count weighs the second copies that a row leaves out.
                assert not (missed if rules.max_copies == 1 else missed & set(some[0].row)), turns


def test_no_place_is_tried_while_an_exact_count_is_met_or_needs_every_peg():
    for _, turns, step, before, _ in every_step():
        for row, clue in turns if step.tried and step.move.of_places else ():
            states = [{code[slot] == peg for code in before} for slot, peg in enumerate(row)]
            least, most = states.count({True}), sum(True in state for state in states)
            assert least == most or least < clue.exact < most, (turns, step)


def test_what_is_known_follows_from_the_steps():
    for _, _, stages in every_walk()[::3]:
        for step, _, after in stages:
            assert all(fact.holds(code) for fact in facts_of(step.known) for code in after)


def test_a_solved_position_takes_one_step():
    (step,) = walk(LEVELS["easy"], turns_of("1234=0,2 3456=4,0"))
    assert step.draft == (3, 4, 5, 6)


def test_conflicting_clues_are_named():
    with pytest.raises(RuleError, match="rows 1 and 2 conflict"):
        walk(LEVELS["easy"], turns_of("1234=4,0 1234=0,4"))


@pytest.mark.parametrize("rules", [LEVELS["extreme"], Rules(8, 10, 14, 3), Rules(7, 9, 14, 1)])
def test_large_boards_end_at_a_row_that_fits(rules):
    turns = random_turns(rules, seed=1, count=6)
    steps = walk(rules, turns)
    assert fit([steps[-1].draft], turns)
    assert all(step.holds(steps[-1].draft) for step in steps)


def test_a_walk_does_not_depend_on_the_hash_seed():
    program = "from tests.coach.walked import EXAMPLE, walk; print(walk(*EXAMPLE))"
    environment = {**os.environ, "PYTHONHASHSEED": "7"}
    printed = subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)
    assert printed.strip() == str(walk(*EXAMPLE))
