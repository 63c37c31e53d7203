import random
from collections import Counter

import pytest

from codebreaker.coach import codes as module
from codebreaker.coach.codes import count_codes, fitting
from codebreaker.coach.codes.filtering import satisfying
from codebreaker.coach.facts import Fact
from codebreaker.rules import LEVELS, Clue, RuleError, Rules, Turn, parse_row, score
from codebreaker.work import finish
from tests.coach.positions import turns_of
from tests.support import all_codes

BOARDS = {
    **LEVELS,
    "classic": Rules(4, 6, 10, 4),
    "one-peg": Rules(1, 2, 3, 1),
    "two-colours": Rules(8, 2, 10, 5),
    "eight-pegs": Rules(8, 5, 12, 2),
}


def any_row(rules, chance):
    return tuple(chance.choice([None, *range(1, rules.colours + 1)]) for _ in range(rules.pegs))


def giving(codes, turn):
    row, clue = turn
    # Counting exact pegs first only spares the slower score.
    close = [code for code in codes if sum(map(int.__eq__, code, [p or 0 for p in row])) == clue[0]]
    return [code for code in close if score(code, row) == clue]


def true_facts(rules, codes):
    facts = set()
    columns = [set(column) for column in zip(*codes, strict=True)]
    for colour in range(1, rules.colours + 1):
        for slot, column in enumerate(columns):
            if colour not in column:
                facts.add(Fact("not-in-slot", colour, slot))
            if column == {colour}:
                facts.add(Fact("in-slot", colour, slot))
        copies = {code.count(colour) for code in codes}
        if min(copies):
            facts.add(Fact("at-least", colour, min(copies)))
        if max(copies) < min(rules.max_copies, rules.pegs):
            facts.add(Fact("at-most", colour, max(copies)))
    return facts


def every_fact(rules):
    for colour in range(1, rules.colours + 1):
        for number in range(rules.pegs):
            yield from (Fact(kind, colour, number) for kind in ("in-slot", "not-in-slot"))
        for number in range(rules.pegs + 2):
            yield from (Fact(kind, colour, number) for kind in ("at-least", "at-most"))


@pytest.mark.parametrize("name", BOARDS)
def test_counts_splits_and_facts_agree_with_brute_force(name):
    rules, chance = BOARDS[name], random.Random(name)
    everything = all_codes(rules)
    assert count_codes(rules, []) == len(everything)
    for _ in range(1 if len(everything) > 20_000 else 6):
        secret, left, turns = chance.choice(everything), everything, []
        for _ in range(9):
            row = any_row(rules, chance)
            if len(left) < 30_000:
                split = finish(finish(fitting(rules, turns)).counts_by_clue(row))
                assert split == Counter(score(code, row) for code in left)
            turns.append(Turn(row, score(secret, row)))
            left = giving(left, turns[-1])
            codes = finish(fitting(rules, turns))
            assert codes.count == len(left)
            assert finish(codes.facts()) == true_facts(rules, left)
            if len(left) < 1000:
                for fact in every_fact(rules):
                    assert finish(satisfying(codes, [fact])).count == sum(map(fact.holds, left))


def test_the_largest_board_is_counted_exactly():
    rules = Rules(8, 10, 14, 8)
    turns = [Turn(parse_row("11223344"), Clue(0, 0)), Turn(parse_row("55.66.77"), Clue(0, 0))]
    assert count_codes(rules, []) == 10**8
    assert count_codes(rules, turns[:1]) == 6**8
    left = [tuple(peg + 7 for peg in code) for code in all_codes(Rules(8, 3, 1, 8))]
    codes, row = finish(fitting(rules, turns)), parse_row("89.08919")
    assert finish(codes.counts_by_clue(row)) == Counter(score(code, row) for code in left)
    assert finish(codes.facts()) == true_facts(rules, left)


@pytest.mark.parametrize("clue", [(3, 1), (5, 0), (-1, 2), (2, -1), (0, 10**30)])
def test_an_impossible_clue_leaves_no_code(clue):
    codes = finish(fitting(LEVELS["easy"], [Turn(parse_row("1234"), Clue(*clue))]))
    assert codes.count == 0
    assert bool(codes) is False
    assert finish(codes.counts_by_clue(parse_row("1234"))) == {}
    assert not finish(satisfying(codes, [Fact("in-slot", 1, 0)]))


@pytest.mark.parametrize(
    "turn",
    [((1, 2, 3), (0, 0)), ((1, 2, 3, 7), (0, 0)), ("1234", (0, 0)), ((1, 2, 3, 4), ("1", 0)), 5],
)
def test_a_malformed_turn_is_refused(turn):
    with pytest.raises(RuleError):
        count_codes(LEVELS["easy"], [turn])


def test_lists_do_as_well_as_tuples():
    assert count_codes(LEVELS["easy"], [Turn([1, 2, 3, 4], Clue(0, 4))]) == 9


def test_work_dropped_at_any_point_spoils_nothing():
    rules = Rules(6, 7, 10, 6)
    turns = [Turn(parse_row("111222"), Clue(0, 0)), Turn(parse_row("33...."), Clue(2, 0))]
    for steps in range(20):
        work = fitting(rules, turns)
        for _ in range(steps):
            next(work, None)
        work.close()
    assert count_codes(rules, turns) == 5**4


def test_only_so_many_sets_are_kept():
    for row in all_codes(LEVELS["easy"]):
        count_codes(LEVELS["easy"], [Turn(row, Clue(1, 1))])
    assert len(module._kept) <= module._KEPT_SETS


def test_heads_with_the_same_tails_share_one_block():
    rules = Rules(pegs=8, colours=10, rows=20, max_copies=8)
    blocks = finish(fitting(rules, turns_of("11223456=1,3"))).blocks.values()
    assert len({id(block) for block in blocks}) == len(set(blocks)) < len(blocks) / 5
