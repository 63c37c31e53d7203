from codebreaker.rules import LEVELS, Clue, Turn, parse_row
from codebreaker.rules.transcript import Transcript

MISS, HIT = Turn(parse_row("1243"), Clue(2, 2)), Turn(parse_row("1234"), Clue(4, 0))


def easy(*turns):
    return Transcript(LEVELS["easy"], turns)


def test_a_transcript_starts_with_no_rows():
    assert Transcript(LEVELS["easy"]).rows_left == 10


def test_a_transcript_ends_as_a_game_does():
    assert easy().status == "playing"
    assert easy(MISS).status == "playing"
    assert easy(MISS).rows_left == 9
    assert easy(HIT).status == "won"
    assert easy(*[MISS] * 9, HIT).status == "won"
    assert easy(*[MISS] * 10).status == "lost"
    assert easy(*[MISS] * 10).resigned is False


def test_the_code_is_unknown_until_a_row_wins():
    assert easy(MISS).code == parse_row("....")
    assert easy(MISS, MISS, HIT).code == HIT.row


def test_an_incomplete_row_cannot_win_whatever_its_clue():
    assert easy(MISS, MISS, Turn(parse_row("123."), Clue(4, 0))).status == "playing"
