import pytest

from codebreaker.app.jobs import wanted_job
from codebreaker.coach import count_codes, suggest
from codebreaker.features.hints.feature import Hints, Stage
from codebreaker.rules import format_row
from tests.support import Tab, finish, saved


def hints(tab):
    return tab.model.companion(Hints)


def noting(storage):
    return Tab(storage).do("notes, notebook")


def test_a_hint_gives_away_more_at_each_request():
    tab = Tab(saved("easy", ["5566"])).ask("hint")
    assert ("Look at row 1." in tab.shown(), tab.shown().count(" data-lit")) == (True, 1)
    assert tab.ask("hint").shown().count(" data-lit") > 1
    assert "A good row to play" in tab.ask("hint").shown()
    game = tab.model.game
    assert tab.ask("use-row").draft[:4] == format_row(suggest(game.rules, game.turns))
    assert tab.ask("undo").draft == ".... 1"
    assert "Nothing can be proved before" in Tab().ask("hint").shown()


@pytest.mark.parametrize(
    ("level", "rows"), [("easy", ["1356", "2143"]), ("extreme", ["112345", "667788", "102122"])]
)
def test_hints_never_repeat_and_are_true_and_fill_the_notebook(level, rows):
    tab, given = Tab(saved(level, rows)), []
    tab.ask("hint")
    while (hint := hints(tab).hint).facts:
        tab.ask("hint, enter-hint" if hints(tab).stage is Stage.ROWS else "enter-hint")
        tab.ask("next-hint")
        assert hint.step.holds(tab.model.game.code)
        assert hint.facts not in given
        given.append(hint.facts)
    assert given
    assert "Nothing more can be proved" in tab.shown()
    # The notebook now holds it all, so nothing is left to say even after a reload.
    assert hints(tab.reloaded().ask("hint")).hint.facts == ()


def test_a_wrong_mark_is_pointed_out_first_and_can_be_rubbed_out():
    tab = noting(saved("easy", ["1111", "5566"])).ask("mark 5 2, mark 5 2, hint")
    assert "A mark in your notebook is wrong." in tab.shown()
    assert hints(tab).hint.rows == (1,)
    assert tab.ask("hint, enter-hint").model.table.notebook == ()
    assert hints(tab.ask("next-hint")).hint.step


def test_an_answer_that_comes_after_the_player_has_moved_on_is_dropped():
    tab = Tab(saved("easy", ["5566"])).do("hint")
    work = tab.session.work(wanted_job(tab.model), tab.moment)
    next(work, None)
    tab.play("1243")
    finish(work)
    assert (hints(tab).hint, wanted_job(tab.model)) == (None, None)


@pytest.mark.parametrize(
    ("script", "helped"),
    [
        ("notes, notebook, mark 1 1, mark 2 5", False),
        ("hint", True),
        ("set count_aid=on, set count_aid=off", True),
        ("set draft_aid=on", True),
    ],
)
def test_what_counts_as_help(script, helped):
    tab = Tab(saved("easy", ["5566"])).ask(script).reloaded().win()
    assert [record.helped for record in tab.finished()] == [helped]
    assert tab.model.table.best == (None if helped else 2)
    assert (
        tab.session.store.fewest_rows(tab.model.record.mode, tab.model.game.rules)
        == tab.model.table.best
    )


def test_the_aids_inform_and_never_block():
    tab = Tab(saved("easy", ["1111", "5566"])).ask("set count_aid=on, set draft_aid=on")
    assert f"{count_codes(tab.model.game.rules, tab.model.game.turns)} codes are" in tab.shown()
    assert "cannot be the code" not in tab.ask("place 1, place 2, place 4, place 3").shown()
    assert "row 2 would have had another clue" in tab.ask("place 5").shown()
    assert "too many pegs" in tab.ask("place 2").shown()
    assert len(tab.ask("validate").model.game.turns) == 3
