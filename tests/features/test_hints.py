"""The bulb: facts, wrong notes, suggestions, and what counts as help."""

import json
import re

import pytest

from codebreaker.app.jobs import wanted_job
from codebreaker.coach import suggest
from codebreaker.coach.reasoning.hints import all_hints
from codebreaker.features.hints.answers import fact_or_fault_of
from codebreaker.features.hints.memory import facts_told, open_hint
from codebreaker.rules import format_row
from tests.features.coached import card, noted, offers, position, with_a_suggestion
from tests.support import Tab, finish, saved

HELPED = "This game now counts as played with help."


def medium():
    return position("medium", "62417", ["12345", "13678", "62381"])


def finding(tab):
    return fact_or_fault_of(tab.model, open_hint(tab.model))


def test_a_fact_names_its_technique_shows_pegs_and_lights_its_rows():
    tab = Tab(saved("easy", ["5566"])).ask("hint")
    assert "Colours · Nothing scored" in card(tab)
    assert 'role="img" aria-label="purple and green"' in card(tab)
    assert re.search('id="row-1"[^>]* data-lit', tab.shown())


@pytest.mark.parametrize(
    ("level", "rows"), [("easy", ["1356", "2143"]), ("extreme", ["112345", "667788", "102122"])]
)
def test_each_fact_is_told_once_even_across_reloads_and_then_the_walk_is_offered(level, rows):
    tab, told = Tab(saved(level, rows)).ask("hint"), []
    while step := finding(tab).step:
        told.append(step)
        tab = tab.reloaded().wait().ask("next-hint")
    assert told == finish(all_hints(tab.model.game.rules, tab.model.game.turns))
    assert offers(tab) == ["build-row", "suggest-row", "hide-hint"]


def test_facts_told_are_not_told_again_after_the_next_row():
    tab = Tab(saved("easy", ["5566"])).ask("hint")
    first = finding(tab).step
    assert card(tab.play("1243")) == ""
    assert finding(tab.ask("hint")).step != first


@pytest.mark.parametrize(
    "meanwhile",
    [
        "clue 1",
        "place 3, place 4, undo",
        "hide-hint, hint",
        "key Escape, key h",
        "open help, close",
    ],
)
def test_a_hint_stays_until_the_player_is_done_with_it(meanwhile):
    tab = medium().ask("hint, next-hint")
    before = card(tab)
    assert card(tab.ask(meanwhile)) == before
    assert card(tab.reloaded().wait()) == before


def test_a_hint_that_was_put_away_comes_back_after_a_reload():
    tab = medium().ask("hint, next-hint")
    before = card(tab)
    tab = tab.ask("hide-hint").reloaded().wait()
    assert card(tab) == ""
    assert card(tab.ask("hint")) == before


def test_a_tip_appears_beside_the_hint():
    tab = Tab(saved("easy", ["5566"], seen=())).ask("hint")
    before = card(tab)
    assert "tap it twice" in tab.do("copy-row 1").notice
    assert card(tab) == before


def test_a_noted_fact_stays_on_screen_and_is_not_brought_back():
    tab = Tab(saved("easy", ["5566"])).ask("hint")
    fact = finding(tab).step
    tab.ask("enter-hint")
    assert [entry.most for entry in tab.model.table.notebook] == [1, 1, 1, 1, 0, 0]
    assert "Noted" in card(tab)
    assert finding(tab.ask("hide-hint, hint")).step != fact


def blue_ticked_wrongly():
    return noted(position("hard", "66789", ["11234", "56758"]), {3: "o...."})


def test_a_wrong_note_is_pointed_out_every_time():
    tab = blue_ticked_wrongly()
    for script in ("hint", "hint", "hide-hint, hint"):
        assert "The clue of row 1 rules that out." in card(tab.ask(script))


def test_a_note_once_rubbed_out_is_not_taken_as_known():
    tab = blue_ticked_wrongly().ask("hint, rub-out")
    assert tab.model.table.notebook == ()
    assert finding(tab) == finding(position("hard", "66789", ["11234", "56758"]).ask("hint"))


def test_the_coach_moves_on_when_the_player_mends_the_note():
    tab = noted(blue_ticked_wrongly().ask("hint"), {3: "....."}).wait()
    assert finding(tab).step


@pytest.mark.parametrize("notes", [{1: "o...", 2: "o..."}, {4: "xxxx"}])
def test_notes_that_are_impossible_only_together_are_pointed_out(notes):
    tab = noted(Tab(saved("easy", ["4444"])), notes).ask("hint")
    assert "Rub them out" in card(tab)
    assert not finding(tab.ask("rub-out")).wrong


def test_a_wrong_note_comes_before_a_fact_that_was_put_away():
    tab = noted(Tab(saved("easy", ["5566"])).ask("hint, hide-hint"), {5: "o..."})
    assert finding(tab.ask("hint")).wrong


def test_a_suggested_row_says_what_it_is_for():
    tab = Tab(saved("easy", ["5566"]))
    assert "of the 24 codes will be left" in card(with_a_suggestion(tab))
    game = tab.model.game
    assert tab.ask("use-row").draft[:4] == format_row(suggest(game.rules, game.turns))
    assert tab.ask("undo").draft == ".... 1"


def test_an_answer_that_comes_after_the_player_has_moved_on_is_dropped():
    tab = Tab(saved("easy", ["5566"])).do("hint")
    work = tab.session.work(wanted_job(tab.model), tab.moment)
    next(work, None)
    tab.play("1243")
    finish(work)
    assert facts_told(tab.model) == ()
    assert wanted_job(tab.model) is None


@pytest.mark.parametrize(
    ("script", "helped"),
    [
        ("notes, notebook, mark 1 1, mark 2 5", False),
        ("hint", True),
        ("set count_aid=on, set count_aid=off", False),
        ("set draft_aid=on", True),
    ],
)
def test_what_counts_as_help(script, helped):
    tab = Tab(saved("easy", ["5566"])).ask(script).reloaded().win()
    assert [record.helped for record in tab.finished()] == [helped]
    assert tab.model.best == (None if helped else 2)
    assert tab.reloaded().model.best == tab.model.best


def test_an_opening_suggestion_is_not_help():
    tab = Tab(saved("easy")).ask("hint")
    assert HELPED not in card(tab)
    assert not tab.ask("use-row, validate").model.record.helped


@pytest.mark.parametrize("draft", [None, "1243"])
def test_the_hint_that_makes_a_game_helped_says_so(draft):
    tab = Tab(saved("easy", ["5566"], draft)).do("hint")
    assert tab.model.record.helped
    assert HELPED in card(tab)
    assert HELPED in card(tab.wait())
    assert HELPED not in card(tab.ask("hint"))


DAMAGE = [
    {"page": "other"},
    {"played": 9},
    {"heard": -1},
    {"notes": [["in-slot", 99, 0]]},
    {"known": [["in-slot", 1, 7]]},
    {"notes": [[[], 1, 1]]},
    {"page": "walk", "taps": [[99, None]], "step": 500},
    {"page": "walk", "taps": [["red"]]},
]


@pytest.mark.parametrize("damage", ["{", "[]", "null", *DAMAGE])
def test_a_damaged_hint_costs_nothing_else(damage):
    tab = medium().ask("hint")
    stored = json.loads(tab.storage.items["codebreaker:open:test-medium"])
    memos = stored["memos"]
    is_text = isinstance(damage, str)
    memos["hint"] = damage if is_text else json.dumps({**json.loads(memos["hint"]), **damage})
    memos["facts-told"] = "at-least:99:9\n<b>\n=\nin-slot:1:9=1"
    tab.storage.items["codebreaker:open:test-medium"] = json.dumps(stored)
    tab = tab.reloaded().wait()
    assert len(tab.model.game.turns) == 3
    assert "hide-hint" in offers(tab.ask("hint"))


def test_the_focus_goes_from_building_a_row_to_its_next_step_and_not_to_the_answer():
    tab = blue_ticked_wrongly().ask("hint")
    assert 'id="hint-main"' in re.search('<button[^>]*"build-row"[^>]*>', card(tab))[0]
    tab.ask("build-row")
    assert 'id="hint-main"' in re.search('<button[^>]*"walk-on"[^>]*>', card(tab))[0]
