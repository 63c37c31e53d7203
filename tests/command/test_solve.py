import json
import re
from random import Random

import pytest

from codebreaker.coach import suggest, walk
from codebreaker.command.cli import main
from codebreaker.rules import LEVELS, Rules, format_row, score
from codebreaker.words import words_for
from codebreaker.words.game import colour_names, row_in_words
from tests.coach.positions import fitting_codes, turns_of
from tests.coach.reader import Reader
from tests.coach.walked import game

ENGLISH = words_for("en")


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
    assert first["technique"] == "none-in-place"
    assert first["rows"] == [1]
    assert first["facts"][0] == {"kind": "not-in-slot", "colour": 5, "slot": 0}
    assert first["text"].startswith("Row 2 has no exact peg.")


def test_the_walk_is_in_the_json(solve):
    words = ["--level", "medium", "12345=1,2", "13678=0,3", "62381=2,1"]
    steps = walk(LEVELS["medium"], turns_of(" ".join(words[2:])))
    listed = json.loads(solve("--json", *words)[1])["walk"]
    assert [step["tried"] for step in listed] == [step.tried for step in steps]
    assert [step["rows"] for step in listed] == [list(step.rows) for step in steps]
    assert listed[0]["text"].startswith("Row 1 scores 3")


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_every_printed_line_is_a_true_reason_and_they_lead_to_the_row_named(solve, level):
    rules, endings = LEVELS[level], set()
    for seed in range(12 if level == "easy" else 1):
        for turns in [*game(rules, seed)][:-1]:
            typed = ["{}={},{}".format(row_in_words(ENGLISH, row), *clue) for row, clue in turns]
            out, reader = solve("--level", level, *typed)[1], Reader(rules, turns)
            for text in re.findall(r"^(?:-|[ \d]\d\.) +(?:try|must)? *(.*)", out, re.MULTILINE):
                reader.read(text.replace("'", "’"))
            (reached,) = reader.left
            assert reached in fitting_codes(rules, turns)
            endings.add(is_played := f"Play {format_row(reached)} " in out)
            assert is_played != ("cannot be the code" in out)
    assert True in endings


def test_the_lock_is_proved_in_digits(solve):
    board = "--pegs 3 --colours 10 --copies 1"
    out = solve(*f"{board} 682=1,0 614=0,1 206=0,2 738=0,0 780=0,1".split())[1]
    assert " 1. Row 4 scores nothing. So 7 and 8 are out.\n" in out
    assert out.endswith("\nPlay 042.\n")
    assert not any(name in out for name in colour_names(ENGLISH))


@pytest.mark.parametrize(
    ("turn", "said"),
    [("5566=0,0", "5 and 6"), ("5,5,6,empty=none", "5 and 6"), ("PuPu66=0,0", "purple and green")],
)
def test_it_answers_in_the_notation_that_it_was_given(solve, turn, said):
    assert f"So {said} are out." in solve(turn)[1]


def test_no_turns_give_the_opener_and_say_that_it_cannot_win(solve):
    _, out, _ = solve()
    assert out.startswith("360 codes remain.\n")
    assert f"\nPlay {format_row(suggest(LEVELS['easy'], []))} (" in out
    assert "cannot be the code" in out


@pytest.mark.parametrize(
    "words",
    [["Ro Ja . Or=1,2"], ["ro,ja,_,or = 1, 2"], ["Ro", "Ja", ".", "Or=1,2"], ["1Ja.4=(1,2)"]],
)
def test_turns_as_people_type_them(solve, words):
    assert solve(*words) == solve("ReYe.Or=1,2")
    assert solve(*words)[0] == 0


def test_the_last_code_is_suggested(solve):
    _, out, _ = solve("123.=3,0", "...4=1,0")
    assert out.startswith("1 code remains. Here is the proof:\n 1. ")
    assert out.endswith("Play 1234.\n")


def test_a_solved_game_says_so(solve):
    assert solve("1243=2,2", "1234=4,0")[1].startswith("Solved: the code is 1234.")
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


@pytest.mark.parametrize(
    ("options", "rules"),
    [
        ("--pegs 3", Rules(3, 6, 10, 1)),
        ("--copies 2 --colours 4", Rules(4, 4, 10, 2)),
        ("--level hard --colours 3", Rules(5, 3, 12, 2)),
        ("--pegs 8 --colours 2 --copies 8", Rules(8, 2, 10, 8)),
    ],
)
def test_each_size_replaces_that_part_of_the_level(solve, options, rules):
    turn = f"{'12'.ljust(rules.pegs, '.')}=1,1"
    report = json.loads(solve("--json", *options.split(), turn)[1])
    assert report["count"] == len(fitting_codes(rules, turns_of(turn)))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--pegs 9", "'9' is not a number from 3 to 8"),
        ("--colours 1", "from 2 to 10"),
        ("--copies 0", "from 1 to 8"),
        ("--pegs 7", "6 colours cannot fill 7 pegs with --copies 1"),
    ],
)
def test_a_board_that_the_page_does_not_allow_is_refused(solve, options, message):
    status, _, error = solve(*options.split())
    assert status
    assert message in error


def test_an_arrow_is_no_option(solve):
    assert solve("1234", "->", "1,2", "--json") == solve("--json", "1234=1,2")


def test_the_row_that_it_suggests_can_be_given_back_by_name(solve):
    digits, names = re.search(r"Play (\d+) \((.*)\)", solve()[1]).groups()
    by_name, by_digit = (json.loads(solve("--json", f"{row}=0,1")[1]) for row in (names, digits))
    assert by_name["deductions"][0]["facts"] == by_digit["deductions"][0]["facts"]
    assert by_name["suggestion"] == by_digit["suggestion"]


def test_a_hundred_turns_are_cited_by_their_own_numbers_and_more_are_refused(solve):
    turns = [*["1...=0,0"] * 98, "2345=0,4", "3254=2,2"]
    report = json.loads(solve("--json", *turns)[1])
    assert report["count"] == len(fitting_codes(LEVELS["easy"], turns_of(" ".join(turns[-3:]))))
    assert any(step["rows"] == [98] and "Row 99" in step["text"] for step in report["walk"])
    assert solve(*turns, turns[0]) == (
        1,
        "",
        "codebreaker: 101 turns are too many: give 100 at most\n",
    )


def test_a_conflict_among_many_turns_names_them(solve):
    rules, chance = LEVELS["hard"], Random(1)
    code, *rows = (rules.draw_code(chance) for _ in range(100))
    turns = ["{}={},{}".format(format_row(row), *score(code, row)) for row in rows]
    assert json.loads(solve("--level", "hard", "--json", *turns)[1])["count"] == 1
    assert "and 100 conflict" in solve("--level", "hard", *turns, f"{format_row(code)}=0,0")[2]
