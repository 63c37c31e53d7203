from itertools import product

import pytest

from codebreaker.rules import RuleError, format_row, parse_row


@pytest.mark.parametrize(
    "text",
    [
        "12.4",
        "Ro Ja . Or",
        "ro, ja, _, or",
        "ROJA.OR",
        " 1,2,.,4\r\n",
        "\ufeff1\t2\xa0_;4",
        "12 .4",
    ],
)
def test_notation_as_people_type_it(text):
    assert parse_row(text) == (1, 2, None, 4)


def test_the_palette_in_order():
    assert parse_row("Ro Ja Bl Or Vi Ve Ma No Cy Fu") == (*range(1, 11),)
    assert parse_row("1234567890") == (*range(1, 11),)


def test_ten_is_one_colour_only_where_slots_are_set_apart():
    assert parse_row("1, 2, 10, 4") == (1, 2, 10, 4)
    assert parse_row("2104") == (2, 1, 10, 4)
    assert parse_row("21 04") == (2, 1, 10, 4)
    assert parse_row("Ro Ja 10") == (1, 2, 10)
    assert parse_row("10 2") == (1, 10, 2)
    assert parse_row("10 23 45") == (1, 10, 2, 3, 4, 5)


def test_notation_may_have_200_characters():
    assert parse_row("1234".ljust(200)) == (1, 2, 3, 4)


def test_format_and_parse_are_inverses():
    for row in product([None, *range(1, 11)], repeat=3):
        assert parse_row(format_row(row)) == row


@pytest.mark.parametrize(
    ("text", "cause"),
    [("12x4", "'x'"), ("Ro Zz", "'Zz'"), (" , ", "blank"), ("1" * 201, "200"), (1234, "not int")],
)
def test_bad_notation_names_the_cause(text, cause):
    with pytest.raises(RuleError, match=cause):
        parse_row(text)


def test_an_unknown_symbol_is_answered_with_the_classic_letters():
    with pytest.raises(RuleError, match="Ro Ja Bl Or Vi Ve Ma No Cy Fu"):
        parse_row("Zz")


def test_only_colours_are_formatted():
    with pytest.raises(RuleError, match="the row has colour 11"):
        format_row((1, 11))
