"""A glance at a stored game must never disagree with replaying it."""

import random

import pytest

from codebreaker.app.registry import MODES
from codebreaker.rules import Game, Rules, Status
from codebreaker.rules.levels import BOARDS
from codebreaker.saves.fields import parse_json
from codebreaker.saves.format import read_finished, write_record
from codebreaker.saves.records import Record
from codebreaker.saves.results import glance, result_of, results_in
from codebreaker.saves.safe_storage import Problem, compact
from codebreaker.saves.scrambling import fingerprint, fingerprints
from tests.support import DATE, MemoryStorage, keep_all, record, store_on

SIZES = [*BOARDS.values(), Rules(3, 2, 4, 2), Rules(3, 3, 2, 1), Rules(8, 10, 20, 8)]


def any_finished_game(chance):
    rules = chance.choice(SIZES)
    game = Game(rules, rules.draw_code(chance))
    while game.status is Status.PLAYING:
        row, whim = rules.draw_code(chance), chance.random()
        if whim < 0.05:
            game = game.resign()
        elif whim < 0.3 and game.rows_left > 1:
            game = game.play((None, *row[1:]))
        else:
            game = game.play(game.code if whim > 0.9 else row)
    mode = chance.choice([mode for mode in MODES.values() if mode.has_code])
    started = Record.start(game, mode, chance, DATE)
    return started._replace(ended=DATE + 9, helped=chance.random() < 0.5)


def damaged(one, chance):
    """The game's text with a character changed, or with a change that is still well spelt."""
    fields = dict(write_record(one))
    rows, pegs = fields["rows"], one.game.rules.pegs
    changes = [
        {"resigned": not fields["resigned"]},
        {"rows": rows[:-1]},
        {"rows": rows[::-1]},
        {"rows": rows + rows[-1:]},
        {"rows": ["." * pegs, *rows[1:]]},
        {"rows": [*rows[:-1], "1".ljust(pegs, ".")]},
        {"mode": "helper"},
        {"ended": None},
    ]
    if chance.random() < 0.4:
        return compact(fields | chance.choice(changes))
    text = compact(fields)
    at = chance.randrange(len(text))
    return (
        text[:at] + chance.choice(["", *'0123456789.,"abcxyz']) + text[at + chance.randrange(2) :]
    )


def replayed(text):
    try:
        return result_of(read_finished(parse_json(text), MODES))
    except ValueError:
        return None


def test_a_glance_reads_every_game_with_a_row_that_this_version_writes():
    chance = random.Random(1)
    for one in (any_finished_game(chance) for _ in range(300)):
        if one.game.turns:
            assert glance([compact(write_record(one))], MODES) == [result_of(one)]


def test_a_glance_takes_no_text_that_a_replay_refuses_or_reads_otherwise():
    chance, taken = random.Random(2), 0
    for one in (any_finished_game(chance) for _ in range(300)):
        texts = [damaged(one, chance) for _ in range(25)]
        for text, result in zip(texts, glance(texts, MODES), strict=True):
            if result:
                assert result == replayed(text), text
                taken += 1
    assert taken > 100


def test_many_fingerprints_at_once_are_each_ones_own():
    chance = random.Random(3)
    texts = ["", "daily-1090", *[f"{chance.getrandbits(64):x}" for _ in range(200)]]
    assert fingerprints(texts) == {text: fingerprint(text) for text in texts}


def ids_in(store):
    return [result.id for batch in results_in(store) for result in batch]


@pytest.fixture
def storage():
    games = [record(rows=["1111", "1234"], identity=name) for name in ("a", "b", "c")]
    storage = MemoryStorage()
    keep_all(store_on(storage), games)
    return storage


def test_a_damaged_game_is_set_aside_and_a_respelt_one_is_read(storage):
    items = storage.items
    items["codebreaker:game:a"] = items["codebreaker:game:a"].replace("1111", "1234")
    items["codebreaker:game:b"] = items["codebreaker:game:b"].replace(",", ", ")
    store = store_on(storage)
    assert sorted(ids_in(store)) == ["b", "c"]
    assert store.storage.problems == [Problem.DAMAGED]
    assert [key for key in items if key.startswith("codebreaker:aside:game:a")]


def test_games_are_read_one_at_a_time_and_may_go_meanwhile(storage):
    games = store_on(storage).finished()
    assert next(games).id == "a"
    storage.remove("codebreaker:game:b")
    assert [game.id for game in games] == ["c"]


def test_a_game_that_waits_for_room_is_among_the_results(storage):
    store, storage.quota = store_on(storage), 0
    store.keep(record(rows=["1234"], identity="d"))
    assert ids_in(store) == ["a", "b", "c", "d"]
