"""Practice: the disguise, the schedule and the stages."""

import re
from itertools import permutations
from random import Random

import pytest

from codebreaker.features.practice.positions import disguised
from codebreaker.features.practice.schedule import STAGES, stage_of, waiting
from codebreaker.rules import LEVELS, format_row, score
from tests.features.reasoning import DAY, fitting_row, played_out
from tests.support import Tab, all_codes, record, saved


def due(tab):
    return len(waiting(tab.model.progress, tab.moment().today))


def kind(tab):
    return re.search('data-practice="(\\w+)"', tab.shown())[1]


def careless(games=1, slips=1):
    tab = Tab(saved())
    for _ in range(games):
        played_out(tab, slips).do("new-game")
    return tab


def later(tab, days):
    tab.at += days * DAY
    return tab.reloaded()


def attempt(tab, right=True):
    """Do the next position, at the first try or at the second."""
    game = tab.ask("#practice").model.game
    return tab.play(*[] if right else ["1" * game.rules.pegs], fitting_row(game)).wait()


def codes_that_fit(game, rows):
    turns = game.turns[:rows]
    return [c for c in all_codes(LEVELS["easy"]) if all(score(c, r) == clue for r, clue in turns)]


@pytest.mark.parametrize("seed", range(10))
def test_a_disguise_is_the_same_position_in_which_the_old_code_is_wrong(seed):
    game = record("easy", ["1356", "2.43", "1125", "1234"]).game
    position = disguised(game, 4, Random(seed))
    old, new = codes_that_fit(game, 3), codes_that_fit(position, 3)
    assert len(old) == len(new)
    assert game.code not in new
    assert [turn.clue for turn in position.turns] == [turn.clue for turn in game.turns[:3]]

    def renames(slots):
        pairs = {
            (was.row[slot], peg)
            for was, now in zip(game.turns, position.turns, strict=False)
            for slot, peg in zip(slots, now.row, strict=True)
        }
        return len(pairs) == len(dict(pairs)) == len({peg for _, peg in pairs})

    assert any(map(renames, permutations(range(4))))


def test_every_row_that_fits_wins_and_no_other():
    tab = later(careless(), 1).ask("#practice")
    fit = codes_that_fit(tab.model.game, 9)
    for code in all_codes(LEVELS["easy"])[::9]:
        tried = Tab(tab.storage.items, at=tab.at).play(format_row(code))
        assert tried.model.game.status == ("won" if code in fit else "playing")
        assert ("data-tally=" in tried.reloaded().shown()) == (code not in fit)


def test_a_slip_returns_until_it_is_done_at_the_first_try_twice():
    tab, days = careless(), []
    tries = iter([True, False, True])
    for day in range(30):
        if due(tab):
            days.append(day)
            assert kind(attempt(tab, next(tries))) == "slip"
        tab = later(tab, 1)
    assert days == [1, 5, 7]


def test_neither_a_reload_nor_help_makes_a_first_try():
    tab = later(careless(), 1).ask("#practice").play("1111").reloaded()
    assert "Well mended. It comes back in 2 days." in attempt(tab).shown()
    tab = later(tab, 2).ask("#practice").take_help()
    assert "Found with help. It comes back in 2 days." in attempt(tab).shown()


def test_two_come_from_a_game_and_five_a_day():
    assert due(later(careless(slips=4), 1)) == 2
    tab = later(careless(games=4, slips=2), 20)
    assert "5 positions are waiting" in tab.ask("open levels").shown()
    assert [kind(attempt(tab)) for _ in range(6)] == ["slip"] * 5 + ["fresh"]
    assert due(later(tab, 1)) == 3


def test_fresh_positions_grow_and_ease_off():
    tab, met = Tab(saved()), []
    for _ in range(2 * len(STAGES)):
        met.append((attempt(tab).model.record.board, len(tab.model.game.turns) - 1))
    assert met[::2] == met[1::2] == list(STAGES)
    assert (met[0], met[-1]) == (("easy", 2), ("extreme", 6))
    attempt(attempt(tab, right=False), right=False)
    assert "Stage 9 of 10 · best: 10" in tab.shown()
    assert (tab.finished(), len(tab.kept())) == ([], 1)


def test_it_is_exported_merged_and_erased():
    here = later(careless(slips=2), 1)
    there = Tab(at=here.at, seed=5)
    there.import_file(here.export())
    assert due(there) == 2
    for _ in range(4):
        attempt(there)
    here.import_file(there.export())
    assert (due(here), stage_of(here.model.progress)) == (0, 2)
    assert due(later(here, 4)) == 2
    assert here.ask("open erase, erase").model.progress == {}


def test_a_slip_whose_game_is_gone_gives_way():
    tab = careless()
    del tab.storage.items["codebreaker:game:test-easy"]
    tab = later(tab, 1).ask("#practice")
    assert (kind(tab), due(tab)) == ("fresh", 0)


@pytest.mark.parametrize("name", ["nothing-2", "test-easy-1", "test-easy-99", "test-easy"])
def test_an_address_of_no_position_gets_a_message(name):
    assert "names no game" in careless().follow(f"#practice={name}").notice


def test_a_fortnight_of_mornings():
    tab, offered = Tab(saved()), []
    for day in range(14):
        tab = later(tab, 1)
        offered.append(due(tab))
        while due(tab):
            attempt(tab, right=day != 3)
        played_out(tab.ask("#daily"), slips={1: 1, 2: 3, 8: 1}.get(day, 0))
    assert offered == [0, 0, 1, 2, 0, 2, 1, 0, 0, 3, 0, 0, 0, 1]
    assert "Flawless, 5 days running" in tab.shown()
    assert "Flawless games: 11 of the last 14" in tab.ask("open statistics").shown()
    assert due(later(tab, 100)) == 0
