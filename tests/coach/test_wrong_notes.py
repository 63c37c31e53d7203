from itertools import combinations
from random import Random

import pytest

from codebreaker.coach.codes import fitting
from codebreaker.coach.codes.filtering import satisfying as filtered
from codebreaker.coach.codes.sampling import listed
from codebreaker.coach.facts import Fact
from codebreaker.coach.wrong_notes import wrong_notes
from codebreaker.rules import LEVELS
from codebreaker.words import rich, words_for
from codebreaker.words.advice import wrong_notes_in_words
from codebreaker.work import finish
from tests.coach.positions import BOARDS, fitting_codes, random_turns, satisfying, turns_of

ENGLISH = words_for("en")


def random_notes(rules, chance, count):
    kinds = ["not-in-slot"] * 5 + ["in-slot", "at-least", "at-most"]
    return [
        Fact(chance.choice(kinds), chance.randint(1, rules.colours), chance.randrange(rules.pegs))
        for _ in range(count)
    ]


@pytest.mark.parametrize("board", ["easy", "any-repeats", "crowded"])
def test_the_fewest_impossible_notes_are_found_with_no_row_to_spare(board):
    rules, sizes = BOARDS[board], set()
    for seed in range(80):
        turns = random_turns(rules, seed, 1 + seed % 2)
        codes, notes = fitting_codes(rules, turns), random_notes(rules, Random(seed), 8)
        if seed % 4:
            notes = [note for note in notes if satisfying(codes, [note])]
        wrong = finish(wrong_notes(rules, turns, notes))
        assert (wrong is None) == bool(satisfying(codes, notes))
        if wrong:
            sizes.add(len(wrong.notes))
            assert set(wrong.notes) <= set(notes)
            assert all(satisfying(codes, few) for few in combinations(notes, len(wrong.notes) - 1))
            assert not satisfying(fitting_codes(rules, [turns[n] for n in wrong.rows]), wrong.notes)
            for spare in wrong.rows:
                others = [turns[row] for row in wrong.rows if row != spare]
                assert satisfying(fitting_codes(rules, others), wrong.notes)
    assert sizes >= {1, 2, 3}


def test_filtering_a_board_of_several_blocks():
    rules = LEVELS["extreme"]
    codes = finish(fitting(rules, turns_of("112345=1,2 611740=1,1 998877=0,1")))
    every = finish(listed(codes, codes.count))
    for seed in range(12):
        notes = random_notes(rules, Random(seed), 4)
        assert finish(listed(finish(filtered(codes, notes)), len(every))) == satisfying(
            every, notes
        )


@pytest.mark.parametrize(
    ("level", "turns", "notes", "text"),
    [
        (
            "hard",
            "11234=0,0 56758=2,1",
            [Fact("in-slot", 3, 0)],
            "blue is in slot 1. The clue of row 1 rules that out.",
        ),
        (
            "easy",
            "",
            [Fact("in-slot", 1, 0), Fact("in-slot", 3, 0)],
            "the code has red in slot 1 and blue in slot 1. No code can satisfy all of that.",
        ),
        (
            "easy",
            "4444=1,0",
            [Fact("not-in-slot", 4, slot) for slot in range(4)],
            "orange is ruled out of slots 1, 2, 3 and 4. "
            "With the clue of row 1, that cannot all be true.",
        ),
        (
            "easy",
            "",
            [Fact("at-least", 1, 9)],
            "red is in at least 9 times. The rules do not allow that.",
        ),
    ],
)
def test_wrong_notes_in_words(level, turns, notes, text):
    wrong = finish(wrong_notes(LEVELS[level], turns_of(turns), notes))
    assert rich.plain(ENGLISH, wrong_notes_in_words(ENGLISH, wrong)) == f"Your notes say: {text}"


def test_notes_too_tangled_to_minimise_still_have_none_to_spare(monkeypatch):
    monkeypatch.setattr("codebreaker.coach.wrong_notes._MOST_ROUNDS", 0)
    crossed = tuple(Fact("not-in-slot", 4, slot) for slot in range(4))
    notes = [Fact("in-slot", 1, 0), Fact("at-most", 2, 0), *crossed]
    wrong = finish(wrong_notes(LEVELS["easy"], turns_of("4444=1,0"), notes))
    assert wrong.notes == crossed
