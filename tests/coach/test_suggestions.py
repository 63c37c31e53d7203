import random
from collections import Counter
from dataclasses import replace
from math import log2

import pytest

from bench.openings import BOARDS
from bench.strength import rows_needed
from codebreaker.coach.choosing.costs import ROW, set_cost
from codebreaker.coach.choosing.openings import OPENINGS
from codebreaker.coach.choosing.suggestions import board_of, suggest, suggesting
from codebreaker.coach.choosing.trials import trials_on
from codebreaker.coach.codes import count_codes, fitting
from codebreaker.coach.codes.sampling import listed
from codebreaker.rules import LEVELS, Clue, Game, RuleError, Rules, Turn, parse_row, score
from codebreaker.work import finish
from tests.support import all_codes

ODD_BOARDS = {
    "one-peg": Rules(1, 10, 10, 1),
    "two-colours": Rules(8, 2, 10, 8),
    "permutations": Rules(7, 7, 14, 1),
    "largest": Rules(8, 10, 14, 8),
}


def after(secret, *rows):
    return [Turn(parse_row(row), score(parse_row(secret), parse_row(row))) for row in rows]


@pytest.mark.parametrize(("name", "total", "worst"), [("easy", 1435, 5), ("classic", 5625, 6)])
def test_four_peg_boards_take_the_fewest_rows_possible(name, total, worst):
    lengths = list(rows_needed(BOARDS[name], all_codes(BOARDS[name])))
    assert sum(lengths) == total
    assert max(lengths) == worst


@pytest.mark.parametrize("name", [*BOARDS, *ODD_BOARDS])
def test_the_coach_wins_after_any_first_row(name):
    rules, chance = {**BOARDS, **ODD_BOARDS}[name], random.Random(name)
    for _ in range(1 if rules.pegs > 6 else 4):
        first = (1, *(chance.randint(0, rules.colours) or None for _ in range(rules.pegs - 1)))
        game = Game(rules, rules.draw_code(chance)).play(first)
        while game.status == "playing":
            game = game.play(suggest(rules, game.turns))
        assert game.status == "won"
        assert len(game.turns) <= rules.colours + rules.pegs - 1


@pytest.mark.parametrize("name", BOARDS)
def test_the_last_row_can_win(name):
    rules, chance = BOARDS[name], random.Random(name)
    for rows in (1, 2, 3, 4):
        secret, turns = rules.draw_code(chance), []
        for _ in range(rows - 1):
            row = suggest(rules, turns)
            turns.append(Turn(row, score(secret, row)))
        last = suggest(replace(rules, rows=rows), turns)
        assert max(map(last.count, last)) <= rules.max_copies
        assert all(score(last, row) == clue for row, clue in turns)


def test_a_row_off_the_stored_tree_is_among_the_best():
    rules = BOARDS["classic"]
    turns = after("2641", "55.5", "1234")
    left = [code for code in all_codes(rules) if all(score(code, r) == c for r, c in turns)]

    def disorder(row):
        return sum(n * log2(n) for n in Counter(score(code, row) for code in left).values())

    chosen = disorder(suggest(rules, turns))
    assert sum(disorder(row) < chosen for row in all_codes(rules)) < len(all_codes(rules)) / 20


@pytest.mark.parametrize("name", BOARDS)
def test_every_stored_row_is_reached_and_played(name):
    rules = BOARDS[name]
    tree = dict(entry.split(":") for entry in OPENINGS[board_of(rules)].split())
    for path, row in tree.items():
        turns = [
            Turn(parse_row(tree[path[:n]]), Clue(int(path[n]), int(path[n + 1])))
            for n in range(0, len(path), 2)
        ]
        assert suggest(rules, turns) == parse_row(row)


def test_dropped_work_changes_no_suggestion():
    turns = after("111220", "12.456", "778899")
    expected = suggest(LEVELS["extreme"], turns)
    for steps in range(0, 12, 3):
        work = suggesting(LEVELS["extreme"], turns)
        for _ in range(steps):
            next(work)
        work.close()
    assert suggest(LEVELS["extreme"], turns) == expected


@pytest.mark.parametrize(
    ("clues", "cause"),
    [([(1, 1), (3, 1)], "row 2 is impossible"), ([(1, 1), (2, 0)], "rows 1 and 2 conflict")],
)
def test_clues_that_nothing_fits_are_named(clues, cause):
    with pytest.raises(RuleError, match=cause):
        suggest(LEVELS["easy"], [Turn(parse_row("1234"), Clue(*clue)) for clue in clues])


def test_small_sets_are_listed_whole_and_large_ones_evenly():
    medium, extreme = LEVELS["medium"], LEVELS["extreme"]
    assert finish(listed(finish(fitting(medium, [])), 10_000)) == all_codes(medium)
    turns = after("111220", "123456")
    sample = finish(listed(finish(fitting(extreme, turns)), 1000))
    assert len(set(sample)) == 1000
    assert count_codes(extreme, turns) > 1000
    assert all(score(code, turns[0].row) == turns[0].clue for code in sample)
    for slot in range(extreme.pegs):
        assert all(80 < [code[slot] for code in sample].count(c) < 180 for c in (7, 8, 9, 10))


@pytest.mark.parametrize("rules", [LEVELS["hard"], ODD_BOARDS["two-colours"]])
def test_trials_group_codes_as_scoring_does(rules):
    chance = random.Random(3)
    codes = sorted({rules.draw_code(chance) for _ in range(100)} | {(1,) * rules.pegs})
    trials = finish(trials_on(rules, codes))
    for row in codes[:10]:
        groups = {}
        for index, code in enumerate(codes):
            if code != row:
                groups.setdefault(score(code, row), []).append(index)
        assert sorted(trials.parts(trials.clues(row))) == sorted(map(tuple, groups.values()))


def test_whole_number_costs_follow_the_formula():
    assert [set_cost(count) for count in (0, 1, 2)] == [0, ROW, 3 * ROW]
    for n in (3, 10, 999, 10**8):
        assert set_cost(n) / ROW == pytest.approx(2 * n - 1 + (n * log2(n) - 2 * n + 2) / 4, 1e-4)
