import re
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from codebreaker.coach.choosing.purpose import purpose_of
from codebreaker.coach.choosing.review import reviewing
from codebreaker.coach.choosing.suggestions import suggesting
from codebreaker.coach.summary import summarising
from codebreaker.coach.work import finish
from codebreaker.rules import LEVELS, Turn, parse_row, score
from codebreaker.words import LANGUAGES, rich, words_for
from codebreaker.words import review as words
from codebreaker.words.advice import purpose_in_words
from tests.coach.players import PLAYERS, reviewed_game, reviews_of
from tests.coach.positions import BOARDS, clue_for, fitting_codes, random_turns, turns_of

EASY, MEDIUM, ENGLISH = LEVELS["easy"], LEVELS["medium"], words_for("en")


@cache
def games(player):
    return [reviewed_game(MEDIUM, player, seed) for seed in range(8)]


def share(player, *verdicts):
    """Of the rows that neither open nor win, the share with one of these verdicts."""
    given = [review.verdict for _, reviews in games(player) for review in reviews[1:]]
    return sum(map(given.count, verdicts)) / (len(given) - given.count("cracked"))


def played(rules, code, rows):
    turns = [Turn(row, score(parse_row(code), row)) for row in map(parse_row, rows.split())]
    return turns, reviews_of(rules, turns)


def summary(rules, code, rows, **options):
    return finish(summarising(rules, *played(rules, code, rows), **options))


def test_three_kinds_of_player_get_clearly_different_verdicts():
    assert share("random", "weak", "wasted") > 0.8
    assert share("fitting", "best", "good") > 0.9
    assert share("fitting", "good") > 0.2
    assert share("coach", "best", "probe") == 1


def test_a_row_fits_just_when_it_could_have_been_the_code():
    for seed in range(12):
        turns, reviews = reviewed_game(EASY, list(PLAYERS)[seed % 3], seed)
        fits = [row in fitting_codes(EASY, turns[:n]) for n, (row, _) in enumerate(turns)]
        assert [review.fits for review in reviews] == fits
        assert finish(summarising(EASY, turns, reviews)).fitted == sum(fits)


def test_a_good_probe_is_told_from_a_wasted_row():
    _, reviews = played(EASY, "6543", "1123 1123")
    assert [review.verdict for review in reviews] == ["probe", "wasted"]


def test_the_turning_point_of_a_missed_code():
    turns, reviews = played(MEDIUM, "62417", "12345 13678 62381 62714 62174 62417")
    point = finish(summarising(MEDIUM, turns, reviews)).turning_point
    assert point.turn == 4
    assert point.kind == "did-not-fit"
    assert "If row 5 were the code" in words.turning_point_in_words(
        ENGLISH, MEDIUM, turns, reviews, point
    )


@pytest.mark.parametrize(
    ("rows", "lesson"),
    [
        ("1122 1212 6543", "nothing-or-all-scored"),
        ("1234 1234 6543", "left-out"),
        ("1... 6543", "choose-a-row"),
        ("1234", "try-and-follow"),
        ("6543", None),
    ],
)
def test_the_lesson_that_a_game_needed(rows, lesson):
    assert summary(EASY, "6543", rows).turning_point.lesson == lesson


def test_rows_that_were_given_are_not_judged():
    found = summary(EASY, "6543", "1122 1122 6543", given=2)
    assert found.rows == 1
    assert found.turning_point.turn == 2


def test_a_game_given_up_before_any_row_has_a_summary():
    assert summary(EASY, "6543", "").turning_point.codes == 360


def test_luck_is_mentioned_only_where_it_mattered():
    assert summary(EASY, "6543", "6543").luck.kind == "lucky-guess"
    assert summary(EASY, "6543", "6543", adversary=True).luck is None
    assert summary(EASY, "1256", "1... .2.. 3434 1256").luck is None
    assert summary(replace(EASY, rows=4), "1265", "1... .2.. 3434 1256").luck.kind == "near-miss"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_review_is_whole_sentences(language):
    say = words_for(language)
    for turns, reviews in (game for player in PLAYERS for game in games(player)):
        found = finish(summarising(MEDIUM, turns, reviews))
        texts = [words.row_detail(say, MEDIUM, turns, *row) for row in enumerate(reviews)]
        texts += [
            words.turning_point_headline(say, found.turning_point),
            words.turning_point_in_words(say, MEDIUM, turns, reviews, found.turning_point),
            words.rows_fitted(say, found),
            *([words.luck_in_words(say, found.luck, reviews)] if found.luck else []),
        ]
        for text in texts:
            assert re.fullmatch(r"[A-ZÀΑ-ΩΆ-Ώ][^{}]*\.", rich.plain(say, text)), text


@pytest.mark.parametrize("board", ["easy", "any-repeats"])
def test_a_strict_suggestion_fits_and_its_purpose_is_true(board):
    rules = BOARDS[board]
    for seed in range(25):
        turns = random_turns(rules, seed, 2)[: seed % 3]
        codes = fitting_codes(rules, turns)
        assert finish(suggesting(rules, turns, must_fit=True)) in codes
        row = finish(suggesting(rules, turns))
        purpose = finish(purpose_of(rules, turns, row))
        left = Counter(clue_for(code, row) for code in codes if code != row)
        assert purpose.at_worst == max(left.values(), default=0)
        assert purpose.fits == (row in codes)
        in_doubt = [n for n, peg in enumerate(row) if len({code[n] == peg for code in codes}) > 1]
        assert list(purpose.slots) == in_doubt
        scoring = {c: {min(code.count(c), row.count(c)) for code in codes} for c in row}
        assert set(purpose.colours) == {colour for colour in row if len(scoring[colour]) > 1}


def test_a_strict_review_compares_with_rows_that_fit():
    review = finish(reviewing(EASY, turns_of("1234=1,1"), 0, must_fit=True))
    assert len(set(review.coach_row)) == 4
    assert review.verdict == "best"


def test_a_probe_is_called_a_probe_and_says_what_it_is_for():
    purpose = finish(purpose_of(EASY, [], parse_row("1123")))
    assert rich.plain(ENGLISH, purpose_in_words(ENGLISH, purpose)) == (
        "This row is a probe: it cannot be the code, and is played for its clue. "
        "It tests red, yellow and blue. At worst, 102 of the 360 codes will be left."
    )
