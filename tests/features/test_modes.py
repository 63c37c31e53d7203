import random

import pytest

from codebreaker.rules import Rules
from tests.controls import press_any
from tests.support import Tab


def sizes(*values):
    names = ("pegs", "colours", "rows", "max_copies")
    return ", ".join(f"field {name}={value}" for name, value in zip(names, values, strict=True))


def test_a_custom_board_is_explained_and_waits_beside_another():
    tab = Tab().do(f"open custom, {sizes(8, 3, 4, 2)}")
    assert "can fill only 6 of the 8 slots" in tab.shown()
    tab = tab.do("field max_copies=3, custom").win().do("new-game").play("1.......").reloaded()
    assert tab.model.game.rules == Rules(8, 3, 4, 3)
    assert tab.model.best == 1
    first = tab.model.table
    tab.do(f"open custom, {sizes(3, 2, 20, 3)}, custom")
    assert (tab.model.game.rules, tab.model.best) == (Rules(3, 2, 20, 3), None)
    assert tab.ask(f"open more-ways, resume {first.record.id}").model.table == first


@pytest.mark.parametrize("seed", range(6))
def test_random_presses_in_every_mode_never_fail_and_are_always_saved(seed):
    chance, tab = random.Random(seed), Tab(seed=seed)
    for _ in range(250):
        tab.send(press_any(tab, chance))
        model = tab.wait().model
        winnable = model.table.playing and model.record.mode.has_code and not model.dialog
        if winnable and chance.random() < 0.1:
            tab.win()
        loaded = tab.reloaded().model
        assert loaded.table == tab.model.table
        assert loaded.storage_news is None
    elsewhere = Tab(at=tab.at, seed=99)
    elsewhere.import_file(tab.export())
    assert elsewhere.finished() == tab.finished()


def test_a_custom_size_that_is_a_known_board_is_played_as_that_board():
    assert Tab().do(f"open custom, {sizes(5, 9, 12, 2)}, custom").model.bookmark == "hard"
