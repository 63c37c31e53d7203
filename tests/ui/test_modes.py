import random

import pytest

from codebreaker.rules import Rules, format_row, parse_row, score
from tests.controls import press_any
from tests.support import Tab


def sizes(*values):
    names = ("pegs", "colours", "rows", "max_copies")
    return ", ".join(f"field {name}={value}" for name, value in zip(names, values, strict=True))


def test_a_custom_board_is_explained_kept_and_replaced_only_as_a_loss():
    tab = Tab().do(f"open custom, {sizes(8, 3, 4, 2)}, custom")
    assert "can fill only 6 of the 8 slots" in tab.shown()
    tab = tab.do("field max_copies=3, custom").win().do("new-game").play("1.......").reloaded()
    assert (tab.model.game.rules, tab.model.table.best) == (Rules(8, 3, 4, 3), 1)
    assert tab.do(f"open custom, {sizes(3, 2, 20, 8)}, custom").model.game.rules == Rules(
        3, 2, 20, 3
    )
    assert sorted(one.game.status for one in tab.finished()) == ["lost", "won"]


def enter(tab, row, exact, misplaced):
    return tab.play(row).ask(f"field exact={exact}, field misplaced={misplaced}, enter-clue")


def test_the_coach_finds_a_code_that_the_player_scores():
    tab, code = Tab().ask("helper classic"), parse_row("6616")
    while tab.model.table.playing:
        exact, misplaced = score(code, tab.model.coaching.suggestion)
        tab.ask(f"score-suggestion, field exact={exact}, field misplaced={misplaced}, enter-clue")
    assert (tab.reloaded().model.game.code, tab.finished()) == (code, [])


def test_the_helper_names_conflicting_rows_and_lets_them_be_corrected():
    tab = enter(Tab().ask("helper easy"), "1234", 3, 1)
    assert "No code gives row 1 this clue" in tab.shown()
    assert "8 codes are" in tab.ask("clue 1, field misplaced=0, enter-clue").shown()
    enter(enter(tab, "1...", 1, 0), "12..", 0, 0)
    assert "and 3 conflict" in tab.reloaded().ask("close").shown()
    tab.ask("clue 3, take-back")
    assert (len(tab.model.game.turns), tab.draft, tab.model.coaching.conflict) == (2, "12.. 1", ())


@pytest.mark.parametrize("seed", range(6))
def test_random_presses_in_every_mode_never_fail_and_are_always_saved(seed):
    chance, tab = random.Random(seed), Tab(seed=seed)
    for _ in range(250):
        tab.ask(" ".join(press_any(tab, chance)))
        if not tab.model.dialog and chance.random() < 0.1 and all(tab.model.game.code):
            tab.play(format_row(tab.model.game.code))
        tab.at += chance.choice([0] * 20 + [86_400_000])
        loaded = tab.reloaded().model
        assert (loaded.tables, loaded.notice) == (tab.model.tables, None)
    elsewhere = Tab(at=tab.at, seed=99)
    assert elsewhere.import_file(tab.export()).kind == "imported"
    assert elsewhere.finished() == tab.finished()


def test_a_custom_size_that_is_a_known_board_is_played_as_that_board():
    assert Tab().do(f"open custom, {sizes(5, 9, 12, 2)}, custom").model.table_name == "hard"
