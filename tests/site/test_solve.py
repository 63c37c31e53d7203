import json

import pytest

from codebreaker.coach import suggest
from codebreaker.rules import LEVELS, format_row
from codebreaker.site.cli import main
from tests.coach.positions import fitting_codes, turns_of


@pytest.fixture
def solve(capsys):
    def run(*words):
        try:
            status = main(["solve", *words])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


def test_json(solve):
    rules, turns = LEVELS["hard"], turns_of("11234=1,2 5.67.=0,1")
    status, out, _ = solve("--level", "Hard", "11234=1,2", "--json", "5.67.=0,1")
    report = json.loads(out)
    assert status == 0
    assert report["count"] == len(fitting_codes(rules, turns))
    assert report["suggestion"] == format_row(suggest(rules, turns))
    first = report["deductions"][0]
    assert (first["technique"], first["rows"]) == ("none-in-place", [1])
    assert first["facts"][0] == {"kind": "not-in-slot", "colour": 5, "slot": 0}
    assert first["text"].startswith("Row 2 has no peg in the right place.")


def test_no_turns_give_the_opener_and_say_that_it_cannot_win(solve):
    _, out, _ = solve()
    assert out.startswith(f"360 codes remain.\nPlay {format_row(suggest(LEVELS['easy'], []))} ")
    assert "cannot be the code" in out


@pytest.mark.parametrize(
    "words",
    [["Ro Ja . Or=1,2"], ["ro,ja,_,or = 1, 2"], ["Ro", "Ja", ".", "Or=1,2"], ["12.4=(1,2)"]],
)
def test_turns_as_people_type_them(solve, words):
    assert solve(*words) == solve("12.4=1,2")
    assert solve(*words)[0] == 0


def test_the_last_code_is_suggested(solve):
    _, out, _ = solve("123.=3,0", "...4=1,0")
    assert out.startswith("1 code remains.\n- ")
    assert out.endswith("Play 1234 (red, yellow, blue, orange).\n")


def test_a_solved_game_says_so(solve):
    assert solve("1243=2,2", "1234=4,0")[1].startswith("Solved: the code is 1234 ")
    assert json.loads(solve("--json", "1234=4,0")[1])["solved"]


def test_more_turns_than_the_level_has_rows(solve):
    status, out, _ = solve(*["1234=1,1"] * 11)
    assert status == 0
    assert "All 10 rows" in out


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["1234=3,1"], "row 1 is impossible"),
        (["1122=4,0"], "row 1 is impossible"),
        (["1234=1,1", "12..=2,1"], "row 2 is impossible"),
        (["1234=4,0", "5...=0,0", "1...=0,0"], "rows 1 and 3 conflict"),
        (["1234", "1235=1,1"], "row 1: write ROW=EXACT,MISPLACED"),
        (["1234=1"], "row 1: write"),
        (["1234=-1,2"], "row 1: write"),
        (["1234=1,1", "123=1,1"], "row 2: the row has 3 slots"),
        (["1239=1,1"], "colours are 1 to 6"),
        (["12x4=1,1"], "not a colour"),
        (["....=0,0"], "the row is empty"),
        (["=1,1"], "the row is blank"),
        ([""], "row 1: write"),
        (["12\n34"], "row 1: write"),
        (["--lev", "hard"], "unrecognized"),
        (["--level", "silly"], "invalid choice"),
        (["1234=1,1", "--silly"], "unrecognized"),
    ],
)
def test_bad_input_gets_one_line(solve, words, message):
    status, out, error = solve(*words)
    assert status
    assert not out
    assert message in error
    assert error.count("\n") == 1
