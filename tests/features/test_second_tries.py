"""No second try can be begun, but one that an earlier release stored is still played."""

import pytest

from codebreaker.app.registry import MODES
from codebreaker.saves.records import Table
from tests.support import MemoryStorage, Tab, record, saved, store_on


def in_a_second_try(mode):
    storage = MemoryStorage(saved(table="replay"))
    table = Table.lay(record("easy", ["1356"], "0abc")._replace(mode=MODES[mode]))
    store_on(storage).save(table)
    store_on(storage).mark("replay", table, None)
    return Tab(storage)


@pytest.mark.parametrize("mode", ["replay", "strict-replay", "devious-replay"])
def test_it_is_played_to_its_end_and_listed_but_counts_for_nothing(mode):
    tab = in_a_second_try(mode)
    while tab.model.table.playing:
        tab.win()
    assert tab.model.bests == {}
    assert "#challenge=1-" in tab.shared("pass-on")
    assert "listed, but not counted" in tab.ask("open statistics").shown()


def test_it_keeps_the_rules_of_its_mode():
    assert len(in_a_second_try("strict-replay").play("1111").model.game.turns) == 1
    assert in_a_second_try("devious-replay").win().model.table.playing
