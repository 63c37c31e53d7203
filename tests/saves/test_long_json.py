"""Parsing in steps must never disagree with parsing at once."""

import json
import random

import pytest

from codebreaker.coach.work import finish
from codebreaker.saves.fields import DamagedError, parse_json
from codebreaker.saves.long_json import parse_long_json

DAMAGED = object()


def outcome(parse, text):
    try:
        return parse(text)
    except DamagedError:
        return DAMAGED


def in_steps(text):
    return finish(parse_long_json(text))


@pytest.mark.parametrize(
    "text",
    [
        "",
        "7",
        "[]",
        " { } ",
        "[1,]",
        "[,1]",
        "[1 2]",
        "[1]]",
        "[1}",
        "{1:2}",
        '{"a":1,"a":2}',
        '{"a"',
    ],
)
def test_the_edges_of_the_grammar(text):
    assert outcome(in_steps, text) == outcome(parse_json, text)


@pytest.mark.parametrize("indent", [None, 1])
def test_a_file_with_any_character_changed(indent):
    chance = random.Random(1)
    sound = json.dumps({"a": {"b": '\\"['}, "games": [{"c": [1]}, [], "]", None]}, indent=indent)
    for _ in range(2000):
        at = chance.randrange(len(sound))
        text = sound[:at] + chance.choice(["", *'[]{},:"\\ 1']) + sound[at + chance.randrange(2) :]
        assert outcome(in_steps, text) == outcome(parse_json, text), text


def test_brackets_in_a_string_that_spans_many_pieces_are_not_nesting():
    value = ["[" * 100_000, '"{' * 50_000, [[1]]]
    assert in_steps(json.dumps(value)) == value


def test_deep_nesting_after_such_a_string_is_refused():
    with pytest.raises(DamagedError, match="nest too deeply"):
        in_steps(f'["{"]" * 100_000}",{"[" * 200}{"]" * 200}]')


def test_it_pauses_after_each_game():
    assert len(list(parse_long_json(json.dumps({"games": list(range(500))})))) >= 500
