from itertools import product
from random import Random

import pytest

from codebreaker.coach.checking import check_row, possible_clues
from codebreaker.rules import LEVELS, Clue, parse_row
from codebreaker.words import rich, words_for
from codebreaker.words.checking import check_in_words, clue_check_in_words
from tests.coach.positions import BOARDS, clue_for, fitting_codes, random_turns, turns_of

EASY, ENGLISH = LEVELS["easy"], words_for("en")


def completions(rules, draft):
    """Fill the empty slots, adding no peg beyond the cap."""
    choices = [[peg] if peg else range(1, rules.colours + 1) for peg in draft]
    return [
        code
        for code in product(*choices)
        if all(code.count(peg) <= max(rules.max_copies, draft.count(peg)) for peg in set(code))
    ]


@pytest.mark.parametrize("board", BOARDS)
def test_a_partial_draft_fails_just_the_rows_that_no_completion_satisfies(board):
    rules = BOARDS[board]
    for seed in range(40):
        chance, turns = Random(seed), random_turns(rules, seed)
        empty = chance.sample(range(rules.pegs), chance.randint(1, 3 + (rules.colours < 7)))
        draft = tuple(
            None if slot in empty else chance.randint(1, rules.colours)
            for slot in range(rules.pegs)
        )
        codes = completions(rules, draft)
        for (row, clue), one in zip(turns, check_row(rules, turns, draft).clues, strict=True):
            reachable = {clue_for(code, row) for code in codes}
            assert set(possible_clues(rules, draft, row)) == reachable
            assert one.agrees == (clue in reachable)


@pytest.mark.parametrize("board", ["easy", "crowded"])
def test_a_full_draft_fits_just_when_it_could_be_the_code(board):
    rules = BOARDS[board]
    for seed in range(3):
        turns = random_turns(rules, seed, 2)
        rows = product(range(1, rules.colours + 1), repeat=rules.pegs)
        fit = {row for row in rows if check_row(rules, turns, row).fits}
        assert fit == fitting_codes(rules, turns)


def said(turns, row, whose="draft"):
    turns = turns_of(turns)
    check = check_row(EASY, turns, parse_row(row))
    return rich.plain(ENGLISH, check_in_words(ENGLISH, EASY, turns, check, whose))


@pytest.mark.parametrize(
    ("whose", "subject"),
    [("draft", "your row"), (4, "row 5"), ("answer", "your answer"), ("coach", "the coach’s row")],
)
def test_the_sentence_says_whose_row_it_means(whose, subject):
    assert said("5...=0,1 1234=0,3", "1523", whose) == (
        f"If {subject} were the code, row 2 would have scored 1 exact and 2 misplaced. "
        "It scored 3 misplaced."
    )


@pytest.mark.parametrize(
    ("turns", "row", "words"),
    [
        ("1234=0,2", "2156", "Your row fits every clue."),
        ("1234=0,2", "2155", "the code has purple once at most"),
        ("1234=0,2", "55..", "the code has purple once at most"),
        ("1234=0,2", "21..", "no single clue rules your row out"),
        ("1234=0,2", "214.", "row 1 would score at least 3"),
        ("1234=0,4", "5...", "row 1 would score at most 3"),
        ("1234=0,2", "1...", "row 1 would have at least 1 in place"),
        ("1234=3,0", "25..", "row 1 would have at most 2 in place"),
        ("1234=2,0", "2...", "row 1 would have at least 1 misplaced"),
    ],
)
def test_what_is_said_of_a_draft(turns, row, words):
    assert words in said(turns, row)


def test_a_row_that_agrees_can_be_put_into_words_too():
    turns = turns_of("1234=0,2")
    check = check_row(EASY, turns, parse_row("2156"))
    text = clue_check_in_words(ENGLISH, EASY, turns, check, check.clues[0])
    assert rich.DrawnClue(Clue(0, 2), strong=False) in rich.pieces(text)
