from random import Random

import pytest

from codebreaker.coach import count_codes
from codebreaker.coach.codes.conflicts import conflict
from codebreaker.coach.factbits import AT_LEAST, AT_MOST, facts_of, placed_row
from codebreaker.coach.facts import Fact
from codebreaker.coach.reasoning.deductions import deducing
from codebreaker.coach.reasoning.hints import all_hints, key_of, read_keys
from codebreaker.coach.reasoning.ideas import Idea
from codebreaker.coach.reasoning.posing import next_question
from codebreaker.coach.reasoning.steps import Supposition, after_all
from codebreaker.features.puzzles import RUNGS
from codebreaker.features.puzzles.making import find_puzzle
from codebreaker.rules import LEVELS, Clue, Rules, Turn
from codebreaker.work import finish
from tests.coach.positions import (
    BOARDS,
    fitting_codes,
    random_turns,
    true_of_all,
    turns_of,
)
from tests.coach.walked import TWICE, positions

EASY = LEVELS["easy"]
small_boards = pytest.mark.parametrize("board", ["easy", "any-repeats", "crowded"])


def next_step(rules, turns, notes=(), told=()):
    posed = finish(next_question(rules, turns, notes, told))
    return posed and posed.step


def random_marks(rules, chance, count):
    kinds = ["not-in-slot", "in-slot", "at-least", "at-most"]
    return [
        Fact(chance.choice(kinds), chance.randint(1, rules.colours), chance.randrange(rules.pegs))
        for _ in range(count)
    ]


@small_boards
def test_hints_rest_only_on_proven_facts_whatever_the_marks(board):
    rules = BOARDS[board]
    for seed in range(60):
        turns, told = random_turns(rules, seed), []
        provable = true_of_all(rules, fitting_codes(rules, turns))
        marks = random_marks(rules, Random(seed), seed % 12)
        while hint := next_step(rules, turns, marks, told):
            assert provable.issuperset(facts_of(hint.facts) + facts_of(hint.grounds))
            assert key_of(hint) not in told
            told.append(key_of(hint))


def test_what_a_mark_implies_is_not_told_again():
    turns = turns_of("1...=1,0")
    assert next_step(EASY, turns).idea is Idea.ALL_SCORED
    assert next_step(EASY, turns, [Fact("in-slot", 1, 0)]) is None


def test_what_a_wrong_note_implies_is_not_known():
    wrong = [Fact("at-least", 1, 1), Fact("in-slot", 2, 0)]
    assert next_step(EASY, turns_of("1...=0,1"), wrong).idea is Idea.NONE_IN_PLACE


def test_a_group_that_was_told_is_known_even_once_a_member_is_out():
    rules, turns = LEVELS["medium"], turns_of("12345=1,3 66666=0,0")
    group = next_step(rules, turns[:1])
    assert key_of(group) == "at-least:6:1 at-least:7:1 at-least:8:1=1"
    out = [Fact("at-most", 6, 0)]
    assert next_step(rules, turns, out).group
    assert next_step(rules, turns, out, [key_of(group)]) is None


@pytest.mark.parametrize(
    ("rules", "text", "proved"),
    [
        (TWICE, "1111=1,0", "at-least:1:1 at-most:1:1"),
        (TWICE, "1122=1,2", "at-least:1:1 at-least:2:1"),
        (TWICE, "1123=0,3", "at-least:1:1"),
        (LEVELS["extreme"], "111111=2,0", "at-least:1:1 at-least:1:2 at-most:1:2"),
        (Rules(8, 10, 20, 2), "11111111=1,0", "at-least:1:1 at-most:1:1"),
    ],
)
def test_a_score_that_needs_a_colours_first_copy_is_asked_about_directly(rules, text, proved):
    step = next_step(rules, turns_of(text))
    assert (step.idea, key_of(step)) == (Idea.REPEATS, proved)


def test_nothing_is_supposed_that_one_count_of_copies_shows():
    for rules, turns in positions()[::2]:
        for step in finish(deducing(rules, turns)):
            if isinstance(step, Supposition) and step.facts & (AT_LEAST | AT_MOST):
                count = step.clash.source
                assert step.steps or count.minus or not count.plus & AT_LEAST, (turns, step)


def test_keys_give_back_the_facts_and_groups_told():
    rules, turns = LEVELS["medium"], turns_of("12345=1,2 13678=0,3")
    hints = finish(all_hints(rules, turns))
    facts, groups = read_keys(rules, ["=", "at-least:99:9", "<b>", *map(key_of, hints)])
    assert facts == sum(hint.facts for hint in hints) > 0
    assert groups == [hint.group for hint in hints if hint.group] != []


def test_the_bulb_finishes_every_gentle_and_tricky_puzzle():
    for number in RUNGS[1] + RUNGS[2]:
        _, game = finish(find_puzzle(number))
        known = after_all(game.rules, 0, finish(all_hints(game.rules, game.turns)))
        assert placed_row(game.rules, known) == game.code


def test_a_hint_can_be_dropped_at_any_point():
    rules, turns = LEVELS["extreme"], turns_of("112345=0,2 667788=1,1 102122=1,0")
    for slices in range(8):
        work = next_question(rules, turns)
        for _ in range(slices):
            next(work, None)
        work.close()
    assert count_codes(rules, turns) == count_codes(rules, turns[::-1])
    assert next_step(rules, turns)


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
