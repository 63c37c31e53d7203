"""The tallies on the board: asked for, kept on, in Strict and in a puzzle."""

import re

import pytest

from codebreaker.app.registry import enter
from codebreaker.board.keys import Key, respond
from codebreaker.board.tallying import with_probe
from codebreaker.board.views.screen import screen
from codebreaker.coach import count_codes
from codebreaker.features.tallies import BUILD
from codebreaker.rules import format_row, parse_row, score
from tests.controls import elements
from tests.features.coached import position
from tests.support import Tab, all_codes, saved

ROWS = ["12345", "13678", "62381"]


def building(draft=".....", level="medium", code="62417", rows=ROWS):
    tab = position(level, code, rows).enter(draft)
    tab.send(enter(BUILD))
    return tab.wait()


def attribute(tab, name):
    clues = [one.opening for one in elements(screen(tab.model)) if " data-clue" in one.opening]
    return [next(iter(re.findall(f'data-{name}="(\\w+)"', clue)), None) for clue in clues]


def tallies(tab):
    pairs = zip(attribute(tab, "has"), attribute(tab, "needs"), strict=True)
    return " ".join(f"{has}/{needs}" for has, needs in pairs if has)


def text(tab, identity="tally-text"):
    (found,) = [one for one in elements(screen(tab.wait().model)) if one.id == identity]
    return re.sub("<[^>]+>", "", found.markup)


def test_colours_come_first_then_places_and_then_the_row_fits():
    tab = building("12...")
    assert (tallies(tab), 'data-tally="colours"' in tab.shown()) == ("2/3 1/3 2/3", True)
    assert tab.model.record.helped
    assert tallies(tab.enter("62174").reloaded()) == "1/1 1/0 2/2"
    assert 'data-tally="places"' in tab.shown()
    assert attribute(tab, "fits") == ["yes", "no", "yes"]
    assert "Tap two of your pegs" in text(tab)
    assert "fits every clue" in text(tab.enter("62417"))
    assert "data-fitting" in tab.shown()


def test_they_go_with_the_row_or_when_they_are_put_away():
    assert tallies(building().play("11111")) == ""
    assert tallies(building().do("hide-tallies")) == ""
    assert tallies(building().type("Escape")) == ""


def test_two_pegs_are_swapped_by_taps_once_they_are_being_placed_and_by_keys_at_any_time():
    tab = building("62174")
    assert tab.do("slot 3, slot 5").draft.startswith("62471")
    assert tab.do("undo, slot 2, slot 2").draft == "6.174 2"
    assert tab.do("slot 1, slot 3").draft == "6.174 3"
    tab.send(respond(tab.model, Key("ArrowRight", shift=True), None).message)
    assert tab.draft == "6.714 4"


def test_too_many_copies_are_named_and_never_fit():
    tab = building("2155", "easy", "2156", ["1234"])
    assert attribute(tab, "fits") == ["yes"]
    assert "once at most" in text(tab)
    assert "data-fitting" not in tab.shown()


def test_colours_that_cannot_be_placed_are_named_without_being_asked():
    tab = building("1356", "easy", "1256", ["1234", "1243"])
    assert "no order of them fits" in text(tab)
    assert "Swap" not in text(tab.ask("hint"))


def test_the_bulb_names_a_change_and_the_next_press_makes_it():
    tab = building("12345")
    for _ in range(10):
        if "data-fitting" in tab.shown():
            break
        before = tab.draft[:5]
        assert re.search("Change|Swap", text(tab.ask("hint").reloaded()))
        assert (tab.draft[:5], tab.shown().count('data-state="played" data-lit')) == (before, 1)
        assert tab.ask("hint").draft[:5] != before
    assert "fits every clue" in text(tab.ask("hint"))


def test_a_screen_reader_hears_only_the_rows_that_changed():
    tab = building("1....").do("place 7")
    assert text(tab, "tally-news") == "Row 2: Colours: has 2, needs 3."


def test_the_coachs_probe_is_not_shown_as_failing():
    tab = building("11111")
    tab.session.change(lambda model: with_probe(model, parse_row("11111")), tab.moment())
    assert "is a probe" in text(tab)
    assert attribute(tab, "fits") == [None] * 3
    assert tab.shown().count('class="count"') == len(tab.model.game.turns)


def test_the_setting_keeps_them_on_and_never_blocks_a_row():
    tab = Tab(saved("easy", ["1111", "5566"])).ask("set count_aid=on, set draft_aid=on, close")
    assert f"{count_codes(tab.model.game.rules, tab.model.game.turns)} codes are" in tab.shown()
    assert attribute(tab.enter("2..."), "fits") == [None, None]
    assert (tallies(tab.enter("25..")), attribute(tab, "fits")) == ("0/1 1/0", [None, "no"])
    assert tallies(tab.play("2543")) == "0/1 0/0 0/3"


def test_the_rule_on_copies_is_told_on_row_1_and_is_not_help():
    tab = Tab(saved("easy", draft_aid="on")).enter("11..")
    assert "once at most" in tab.shown()
    assert not tab.model.record.helped


@pytest.mark.parametrize("aid", ["count_aid", "draft_aid"])
def test_opening_a_level_with_an_aid_on_is_not_help_and_gives_none(aid):
    tab = Tab(saved("easy", ["5566"], "1255", **{aid: "on"})).wait()
    assert "if you play on, this game counts as helped" in tab.shown()
    assert "still possible" not in tab.shown()
    assert tallies(tab) == ""
    assert not tab.ask(f"clue 1, set {aid}=off").win().model.record.helped


def test_strict_refuses_with_the_same_picture():
    tab = Tab().do("#strict=easy").play("1234").do("copy-row 1, validate")
    assert attribute(tab, "fits") == ["no"]
    assert tallies(tab).startswith("4/")
    assert tallies(tab.do("slot 1")) == ""


def test_a_wrong_answer_to_a_puzzle_gets_the_same_picture():
    tab = Tab().ask("#puzzle=4242")
    game = tab.model.game
    wrong = next(code for code in all_codes(game.rules) if code != game.code)
    agrees = ["yes" if score(wrong, row) == clue else "no" for row, clue in game.turns]
    assert attribute(tab.play(format_row(wrong)), "fits") == [*agrees, None]
    assert ", but " in text(tab, "misfit")
