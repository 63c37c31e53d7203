import pytest

from codebreaker.rules import LEVELS, Clue, Game, RuleError, Turn, parse_row


def easy(*rows):
    game = Game(LEVELS["easy"], parse_row("1234"))
    for row in rows:
        game = game.play(parse_row(row))
    return game


def test_playing_returns_a_new_game():
    before = easy()
    after = before.play(parse_row("1.32"))
    assert after.turns == (Turn(row=parse_row("1.32"), clue=Clue(2, 1)),)
    assert after.status == "playing"
    assert after.rows_left == 9
    assert before == easy()
    assert after != before
    with pytest.raises(AttributeError):
        after.turns = ()


def test_a_guess_may_repeat_colours_and_rows():
    assert [turn.clue for turn in easy("1111", "1111").turns] == [(1, 0), (1, 0)]


def test_an_incomplete_row_uses_a_row_and_cannot_win():
    assert easy("123.").status == "playing"
    assert easy("123.").rows_left == 9


def test_the_ends():
    assert easy("1234").status == "won"
    assert easy(*["1..."] * 9, "1234").status == "won"
    assert easy(*["1..."] * 9, "1243").status == "lost"
    assert easy("1243").resign().status == "lost"


@pytest.mark.parametrize("game", [easy("1234"), easy(*["1111"] * 10), easy().resign()])
def test_an_ended_game_stays_ended(game):
    with pytest.raises(RuleError, match="over"):
        game.play(parse_row("1234"))
    with pytest.raises(RuleError, match="over"):
        game.resign()


@pytest.mark.parametrize(
    ("played", "row", "cause"),
    [
        (0, parse_row("...."), "empty"),
        (9, parse_row("123."), "last row must be complete"),
        (0, parse_row("123"), "3 slots"),
        (0, parse_row("1237"), "the row has colour 7"),
        (0, (0, 1, 2, 3), "colour 0"),
        (0, (True, 2, 3, 4), "colour True"),
        (0, "1234", "parse_row"),
    ],
)
def test_illegal_rows_name_the_cause(played, row, cause):
    with pytest.raises(RuleError, match=cause):
        easy(*["1111"] * played).play(row)


@pytest.mark.parametrize(
    ("level", "code", "cause"),
    [
        ("easy", "1123", "2 copies"),
        ("hard", "11123", "3 copies"),
        ("extreme", "111123", "4 copies"),
        ("easy", "123.", "empty slot"),
        ("medium", "12349", "the code has colour 9"),
        ("easy", "12345", "the code has 5 slots"),
    ],
)
def test_illegal_codes_name_the_cause(level, code, cause):
    with pytest.raises(ValueError, match=cause):
        Game(LEVELS[level], parse_row(code))


def test_a_game_takes_rules_rather_than_a_name():
    with pytest.raises(RuleError, match="takes Rules"):
        Game("easy", parse_row("1234"))


def test_printing_a_game_does_not_spoil_it():
    assert "1, 2, 3, 4" not in repr(easy())


def test_a_code_given_as_a_list_can_be_won():
    assert Game(LEVELS["easy"], [1, 2, 3, 4]).play([1, 2, 3, 4]).status == "won"


@pytest.mark.parametrize("state", [{"turns": easy("1234").turns}, {"resigned": True}])
def test_a_game_cannot_be_made_part_way_through(state):
    with pytest.raises(TypeError):
        Game(LEVELS["easy"], parse_row("1234"), **state)
