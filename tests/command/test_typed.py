"""Turns as people type them."""

from itertools import product

import pytest

from codebreaker.command.typed.pegs import plain, read_pegs, spellings
from codebreaker.command.typed.turns import read_turns
from codebreaker.rules import LEVELS, RuleError, Rules
from codebreaker.words import LANGUAGES, words_for
from codebreaker.words.game import peg_marks, row_in_words
from tests.coach.positions import turns_of

EASY = LEVELS["easy"]
PALETTE = tuple(range(1, 11))


def assert_read_as(text, plainly, rules=EASY):
    """The same, whether it was quoted or the shell split it."""
    assert read_turns(rules, [text]) == list(turns_of(plainly))
    assert read_turns(rules, text.split()) == list(turns_of(plainly))


@pytest.mark.parametrize(
    "row",
    [
        *("Re Ye Bl Or", "reyeblor", "Ro Ja Bl Or", "red, yellow, blue, orange"),
        *("RedYellowBlueOrange", "rouge-jaune-bleu-orange", "Κό Κί Μπ Πο", "ΚΟΚΙΜΠΠΟ"),
        *("κόκκινο, κιτρινο, ΜΠΛΕ, πορτοκαλί", "1 2 3 4", "12 34", "[1, 2, 3, 4]", "1/2/3/4"),
        *("red 2 Bl 4", "1;2;3;4", "１２３４", "\ufeff1234", "1\u200b2\u00a03\t4", "'1234'"),
    ],
)
def test_rows(row):
    assert_read_as(f"{row}=1,2", "1234=1,2")
    assert_read_as(f"{row} 1b2w", "1234=1,2")


@pytest.mark.parametrize(
    "clue",
    [
        *("1,2", "(1, 2)", "[1,2]", "1 2", "1/2", "1;2", "1-2", "1–2", "1+2", "01,002", "1,2."),
        *("1b2w", "1B 2W", "2w1b", "1b, 2w", "BWW", "wbw", "B W W", "1A2B", "2b1a", "1B2C", "1r2w"),
        *("1 black 2 white", "1 exact, 2 misplaced", "1N2B", "1 noir, 2 blancs", "●○○", "⚫⚪⚪"),
        "1 μαύρο 2 άσπρα",
    ],
)
@pytest.mark.parametrize("mark", ["=", " = ", ": ", " -> ", " => ", "→", " ", " - "])
def test_clues(clue, mark):
    assert_read_as(f"1234{mark}{clue} BlReYeOr{mark}{clue}", "1234=1,2 3124=1,2")


@pytest.mark.parametrize(
    ("clue", "numbers"),
    [("2w", "0,2"), ("2A", "2,0"), ("0b", "0,0"), ("BB", "2,0"), ("-", "0,0"), ("none", "0,0")],
)
def test_clues_with_one_kind_of_peg_or_none(clue, numbers):
    assert_read_as(f"1234={clue} 1 2 3 4={clue}", f"1234={numbers} 1234={numbers}")


@pytest.mark.parametrize("between", [" ", ",", ", ", ";", " | ", " / ", "\n", "\r\n", ". "])
@pytest.mark.parametrize("turn", ["{}={}", "{} {}", "({}, {})"])
def test_between_turns(between, turn):
    text = between.join([turn.format("1234", "1,2"), turn.format(".56.", "0,1")])
    assert_read_as(text, "1234=1,2 .56.=0,1")


def test_notations_may_be_mixed():
    assert_read_as("1234=1,2 5612 BW red red . empty 0,1", "1234=1,2 5612=1,1 11..=0,1")


@pytest.mark.parametrize(
    ("text", "plainly"),
    [
        ("1, 2, 10, 4, 5, 6=1,2", "120456=1,2"),
        ("red 10 10 . cy fu=1,2", "100.90=1,2"),
        ("1210 10=1,2", "121010=1,2"),
        ("1234 5,6=1 2", "123456=1,2"),
        ("Ro Ja 3,4 Ma No=(1,2", "123478=1,2"),
    ],
)
def test_digits_that_might_be_a_clue_or_the_tenth_colour(text, plainly):
    assert_read_as(text, plainly, LEVELS["extreme"])


@pytest.mark.parametrize("language", LANGUAGES)
def test_all_that_the_page_shows_in_a_language_is_read(site, language):
    say, rules = words_for(language), Rules(5, 10, 10, 1)
    for row in (PALETTE[:5], PALETTE[5:]):
        letters = " ".join(peg_marks(say, "letters")[peg - 1] for peg in row)
        assert read_turns(rules, [f"{letters}=0,0"])[0].row == row
        assert read_turns(rules, [f"{row_in_words(say, row)}=0,0"])[0].row == row
    assert read_pegs([plain(row_in_words(say, (None,)))]) == (None,)


def test_no_two_spellings_run_together_into_something_else():
    for (first, one), (second, other) in product(spellings().items(), repeat=2):
        assert read_pegs([first + second]) == (one, other), first + second


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1234=2B", "row 1: the clue '2B' is ambiguous: write 2b0w for 2 exact, or 0A2B"),
        ("1234=1b2b", "the clue '1b2b' does not say what is exact"),
        ("1234=1a2w", "the clue '1a2w' does not say what is exact"),
        ("1234=1,1 Re Ye B Or=1,1", "row 2: 'B' is ambiguous: it could be blue or brown or black"),
        ("1 2 3 4 1 2", "ambiguous where the row ends"),
        ("red white blue green=1,1", "'white' is not a colour"),
        ("redd ye bl or=1,1", "'redd' is not a colour"),
        ("1234=12", "write ROW=EXACT,MISPLACED"),
        ("1234=1,2,3", "row 2: write"),
        ("12345=1,1", "5 slots, but this board has 4 pegs: did you mean --level medium or"),
        ("12349 1,1", "did you mean --level hard or --pegs 5 --colours 9?"),
        ("1 2 3 4 5 6=1,1", "did you mean --level extreme or --pegs 6?"),
        ("123=1,1", "did you mean --pegs 3?"),
        ("1238=1,1", "colours are 1 to 6: did you mean --colours 8?"),
        pytest.param("1" * 100_000, "row 1: write", id="one long word"),
        pytest.param("red " * 100_000 + "=1,1", "row 1: write", id="one long row"),
    ],
)
def test_what_is_unclear_is_refused_by_name(text, message):
    with pytest.raises(RuleError) as refusal:
        read_turns(EASY, text.split())
    assert message in str(refusal.value)
