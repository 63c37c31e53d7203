"""What stays, when a file and this browser have the same game, or different ones on one level."""

import pytest

from codebreaker.rules import format_row
from tests.support import Tab, saved

NOTE_RED, NOTE_BLUE = "notes, note-colour 1, notes", "notes, note-colour 3, notes"
GIVE_UP = "new-game, give-up"


def rows_of(tab):
    return [format_row(turn.row) for turn in tab.model.game.turns]


def noted(tab):
    return [colour for colour, entry in enumerate(tab.model.table.notebook, 1) if not entry.most]


@pytest.mark.parametrize(
    ("ours", "theirs", "given_up", "kept", "status"),
    [
        ("1111", "1111 2222", False, "1111 2222", "playing"),
        ("1111 2222", "1111", False, "1111 2222", "playing"),
        ("1111", "2222 3333", False, "1111", "playing"),
        ("1111 2222 3333", "1111", True, "1111 2222 3333", "playing"),
        ("1111", "1111", True, "1111", "playing"),
        ("1111", "2222 3333", True, "1111", "playing"),
        ("1111", "1111 2222", True, "1111 2222", "lost"),
        ("1111 2222", "3333 1234", False, "3333 1234", "won"),
        ("1111 2222 1234", "1234", False, "1111 2222 1234", "won"),
    ],
)
def test_two_copies_become_one_with_the_notes_of_both(ours, theirs, given_up, kept, status):
    here = Tab(saved()).do(NOTE_RED).play(*ours.split())
    there = Tab(saved()).do(NOTE_BLUE).play(*theirs.split())
    here.import_file((there.do(GIVE_UP) if given_up else there).export())
    for tab in (here, here.reloaded()):
        assert (rows_of(tab), tab.model.game.status) == (kept.split(), status)
        assert noted(tab) == [1, 3]
        assert list(tab.kept()) == ["test-easy"]


def test_a_file_that_gave_today_up_leaves_the_game_here():
    here = Tab().do("daily").play("11111", "22222", "33333").do("place 4")
    before = here.model.table
    here.import_file(Tab().do("daily").play("11111").do(GIVE_UP).export())
    assert here.reloaded().model.table == before


def test_a_hint_taken_here_stays_with_the_game_that_was_won_elsewhere():
    here = Tab(saved("easy", ["1111"])).do(NOTE_RED).take_help()
    here.import_file(Tab(saved("easy", ["1111", "1234"])).export())
    assert (here.model.game.status, here.model.record.helped, noted(here)) == ("won", True, [1])
    assert here.reloaded().model.best is None


def test_a_hint_taken_elsewhere_takes_back_the_best_that_the_game_set_here():
    here = Tab(saved("easy", ["1111"])).win()
    assert here.model.best == 2
    here.import_file(Tab(saved("easy", ["1111"])).take_help().export())
    assert (here.model.record.helped, here.model.best) == (True, None)


def test_the_draft_here_stays_and_an_empty_one_takes_the_files():
    data = Tab(saved("easy", ["1111"], "23..")).export()
    for ours, kept in (("5...", "5... 2"), (None, "23.. 3")):
        tab = Tab(saved("easy", ["1111"], ours))
        tab.import_file(data)
        assert tab.draft == kept


@pytest.mark.parametrize("begun", ["place 1", NOTE_RED, "place 1, validate"])
def test_another_game_on_the_same_level_waits_beside_the_one_here(begun):
    there, here = Tab(seed=1).play("2222", "3333"), Tab(seed=2).do(begun)
    before = here.model.table
    here.import_file(there.export())
    assert here.model.table == before
    here.ask(f"open levels, open more-ways, resume {there.model.record.id}")
    assert here.model.table == there.model.table
    assert here.ask(f"open levels, open more-ways, resume {before.record.id}").model.table == before


@pytest.mark.parametrize(("rows", "aid"), [([], "on"), (["1111"], "off")])
def test_the_files_settings_are_taken_but_not_its_board_nor_its_aids_in_mid_game(rows, aid):
    tab = Tab(saved("easy", rows))
    tab.import_file(Tab(saved("hard", theme="dark", count_aid="on", draft_aid="on")).export())
    settings = tab.reloaded().model.settings
    assert (settings.theme, settings.count_aid, settings.draft_aid) == ("dark", aid, aid)
    assert settings.table == "easy"
