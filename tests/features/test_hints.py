"""The bulb: its offer, its questions, wrong notes, suggestions, and what counts as help."""

import json
import re

import pytest

from codebreaker.app.jobs import wanted_job
from codebreaker.coach import suggest
from codebreaker.coach.reasoning.hints import key_of
from codebreaker.features.hints.memory import open_hint, steps_proved
from codebreaker.features.tallies import tallies_show
from codebreaker.rules import format_row
from tests.features.coached import asking, card, noted, offers, position, with_a_suggestion
from tests.support import ALL_TIPS, Tab, finish, saved

COST = "counts as played with help"


def medium():
    return position("medium", "62417", ["12345", "13678", "62381"])


def test_the_first_press_gives_nothing_away_and_costs_nothing():
    tab = noted(Tab(saved("easy", ["5566"])), {5: "o..."}).ask("hint")
    assert offers(tab) == ["ask", "build", "suggest-row", "hide-hint"]
    assert COST in card(tab)
    assert "data-lit" not in tab.shown()
    assert not tab.ask("hide-hint").model.record.helped


@pytest.mark.parametrize("way", ["ask", "suggest-row"])
def test_the_offer_stays_as_it_is_while_the_notes_are_looked_over(way):
    tab = noted(Tab(saved("easy", ["5566"])), {5: "x..."}).ask("hint")
    offer = card(tab)
    assert card(tab.do(way)) == offer
    assert card(tab.wait()) != offer
    assert tab.model.record.helped


@pytest.mark.parametrize(("draft", "builds"), [(None, False), ("1...", True)])
def test_the_second_press_takes_the_likeliest(draft, builds):
    tab = Tab(saved("easy", ["5566"], draft)).ask("hint, hint")
    assert tab.model.record.helped
    assert tallies_show(tab.model) == builds
    assert bool(asking(tab)) != builds


def test_a_wrong_answer_is_belied_and_a_right_one_is_noted():
    tab = Tab(saved("easy", ["5566"])).ask("hint, ask")
    first = card(tab)
    assert re.search('id="row-1"[^>]* data-lit', tab.shown())
    assert "For example" in card(tab.ask("choose-colour 1"))
    assert card(tab.ask("next-step")) != first
    assert tab.model.table.notebook == ()
    assert "Yes!" in card(tab.ask("choose-peg 1 3"))
    assert [entry.most for entry in tab.model.table.notebook] == [1, 1, 1, 1, 0, 0]


def test_a_group_stays_on_the_board_and_the_next_question_starts_from_it():
    tab = position("medium", "62417", ["12345"]).ask("hint, ask, key 2, hide-hint")
    group = re.search('<span class="peg-group"[^>]*>', tab.reloaded().shown())[0]
    assert 'aria-label="2 of green, brown and black"' in group
    assert group in card(tab.play("13678").ask("hint, ask"))
    assert "Yes!" in card(tab.ask("answer 1"))


@pytest.mark.parametrize(
    ("level", "rows"), [("easy", ["1356", "2143"]), ("extreme", ["112345", "667788", "102122"])]
)
def test_no_question_is_asked_twice_even_across_reloads_and_then_tallies_are_offered(level, rows):
    tab, asked = Tab(saved(level, rows)).ask("hint, ask"), []
    while question := asking(tab.ask("suppose") if "suppose" in offers(tab) else tab):
        asked.append(key_of(question.posed.step))
        tab = tab.ask("show-me").reloaded().wait().ask("ask")
    assert len(asked) == len(set(asked)) > 0
    assert offers(tab) == ["build", "suggest-row", "hide-hint"]


@pytest.mark.parametrize("meanwhile", ["clue 1", "copy-row 1, undo", "open help, close"])
def test_a_question_stays_until_the_player_is_done_with_it(meanwhile):
    tab = medium().ask("hint, ask, answer 0")
    before = card(tab)
    assert card(tab.ask(meanwhile)) == before
    assert card(tab.reloaded().wait()) == before


def test_a_tip_appears_beside_the_hint():
    tab = Tab(saved("easy", ["5566"], seen=())).ask("hint, ask")
    before = card(tab)
    assert "tap it twice" in tab.do("copy-row 1").notice
    assert card(tab) == before


def blue_ticked_wrongly():
    return noted(position("hard", "66789", ["11234", "56758"]), {3: "o...."})


@pytest.mark.parametrize("way", ["ask", "build", "suggest-row", "hint"])
def test_a_wrong_note_comes_before_any_help(way):
    tab = blue_ticked_wrongly().ask("hint")
    for script in (way, "hint"):
        assert "The clue of row 1 rules that out." in card(tab.ask(script))
    assert tab.ask("rub-out").model.table.notebook == ()
    assert "rub-out" not in offers(tab)


@pytest.mark.parametrize("state", ["ask", "ask, show-me", "build", "suggest-row"])
def test_a_wrong_note_is_named_whatever_state_the_bulb_is_in(state):
    tab = noted(Tab(saved("easy", ["5566"])).ask(f"hint, {state}"), {5: "o..."})
    assert "rub-out" in offers(tab.ask("hint"))


def test_the_coach_moves_on_when_the_player_mends_the_note():
    tab = noted(blue_ticked_wrongly().ask("hint, ask"), {3: "....."}).wait()
    assert "ask" in offers(tab)


@pytest.mark.parametrize("notes", [{1: "o...", 2: "o..."}, {4: "xxxx"}])
def test_notes_that_are_impossible_only_together_are_pointed_out(notes):
    tab = noted(Tab(saved("easy", ["4444"])), notes).ask("hint, ask")
    assert "Rub them out" in card(tab)
    assert asking(tab.ask("rub-out, ask"))


def test_a_suggested_row_says_what_it_is_for():
    tab = Tab(saved("easy", ["5566"]))
    assert "of the 24 codes will be left" in card(with_a_suggestion(tab))
    game = tab.model.game
    assert tab.ask("use-row").draft[:4] == format_row(suggest(game.rules, game.turns))
    assert tab.ask("undo").draft == ".... 1"


def test_an_answer_that_comes_after_the_player_has_moved_on_is_dropped():
    tab = Tab(saved("easy", ["5566"])).do("hint, ask")
    work = tab.session.work(wanted_job(tab.model), tab.moment)
    next(work, None)
    tab.play("1243")
    finish(work)
    assert steps_proved(tab.model) == ()
    assert wanted_job(tab.model) is None


@pytest.mark.parametrize(
    ("script", "helped"),
    [
        ("notes, notebook, mark 1 1, mark 2 5", False),
        ("hint", False),
        ("hint, ask", True),
        ("hint, build", True),
        ("hint, suggest-row", True),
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
    assert COST not in card(tab)
    assert not tab.ask("use-row, validate").model.record.helped


DAMAGE = [
    {"page": "walk"},
    {"rows": 9},
    {"heard": -1},
    {"known": [["in-slot", 1, 7]]},
    {"known": [[[], 1, 1]]},
    {"part": 500, "miss": [99, 99], "draft": [99] * 20},
    {"outcome": []},
]
LAST_RELEASE = '{"taps":[],"step":0,"played":3,"page":"fact","notes":[],"known":[],"heard":0}'


@pytest.mark.parametrize("damage", ["{", "[]", "null", LAST_RELEASE, *DAMAGE])
def test_a_damaged_hint_costs_nothing_else(damage):
    tab = medium().ask("hint, ask")
    stored = json.loads(tab.storage.items["codebreaker:open:test-medium"])
    memos = stored["memos"]
    is_text = isinstance(damage, str)
    memos["hint"] = damage if is_text else json.dumps({**json.loads(memos["hint"]), **damage})
    memos["proved"] = "\nat-least:99:9\n<b>\n=\nin-slot:1:9=1"
    tab.storage.items["codebreaker:open:test-medium"] = json.dumps(stored)
    tab = tab.reloaded().wait()
    assert len(tab.model.game.turns) == 3
    assert open_hint(tab.ask("hint").model)


def beginner(*rows):
    return Tab(saved("medium", seen=ALL_TIPS[:-1])).play(*rows).wait()


def test_a_beginner_whose_last_three_rows_told_little_is_pointed_to_the_bulb_once():
    assert "Stuck?" not in beginner("12678", "34567", "21435", "13254").shown()
    tab = beginner(*["12367"] * 4)
    assert "Stuck?" in tab.reloaded().shown()
    assert not tab.model.record.helped
    assert "Stuck?" not in tab.play("12367").wait().shown()


def test_never_again_lasts():
    tab = beginner(*["12367"] * 4).do("never-again, new-game, give-up, new-game").reloaded()
    assert "Stuck?" not in tab.play(*["11111"] * 4).wait().shown()
