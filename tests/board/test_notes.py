import json
import random
import re

import pytest

from codebreaker.app.bookkeeping import filled_in, signs_of
from codebreaker.app.html import changes
from codebreaker.app.model import Companion
from codebreaker.app.overlay import Overlay, Sign, SignIndex
from codebreaker.board.keys import Cell, Key, respond, respond_in_grid
from codebreaker.board.views.screen import screen
from codebreaker.rules import LEVELS, Rules, format_row
from codebreaker.saves.notebook import CERTAIN, RULED_OUT, Entry, most_copies
from tests.support import Tab, all_codes, saved

YELLOW_IN_2 = "note-peg 1 2, note-peg 1 2"


def noting(level="easy", rows=("1256", "2145")):
    return Tab(saved(level, rows)).do("notes")


def note_on(tab, identity):
    tag = re.search(f'<[^>]* id="{identity}"[^>]*>', tab.shown())[0]
    return "".join(re.findall('data-note="([^"]*)"', tag))


def shield(tab):
    return re.search('aria-label="(The hidden code[^"]*)"', tab.shown())[1]


def announced(tab):
    return re.search('id="announcer"[^>]*>([^<]*)', tab.shown())[1]


def test_a_colour_goes_out_then_in_then_clear():
    tab = noting()
    assert [note_on(tab.do("note-colour 5"), "colour-5") for _ in range(3)] == ["out", "in", ""]
    assert tab.model.table.notebook == ()
    assert tab.draft == ".... 1"


def test_a_played_peg_goes_not_here_then_here_then_clear():
    tab = noting()
    seen = [note_on(tab.do("note-peg 1 2"), "cell-1-2") for _ in range(3)]
    assert seen == ["not-here", "here", ""]


@pytest.mark.parametrize(
    ("script", "identity", "note"),
    [
        ("note-colour 5", "cell-1-3", "out"),
        ("note-colour 5", "cell-2-4", "out"),
        ("note-colour 5, note-colour 5", "cell-2-4", "in"),
        (YELLOW_IN_2, "colour-2", "in"),
        (YELLOW_IN_2, "cell-2-1", "not-here"),
        (YELLOW_IN_2, "cell-2-2", "not-here"),
        (YELLOW_IN_2, "cell-2-3", ""),
        (f"{YELLOW_IN_2}, note-peg 1 2", "cell-2-2", ""),
        (f"note-colour 2, {YELLOW_IN_2}", "colour-2", "in"),
    ],
)
def test_a_note_shows_on_every_peg_that_it_concerns(script, identity, note):
    assert note_on(noting().do(script).reloaded(), identity) == note


def test_the_shield_shows_a_certain_peg_or_the_last_few():
    tab = noting().do("note-colour 5, note-colour 6")
    assert shield(tab) == "The hidden code"
    assert "Slot 1: red / blue / orange, Slot 2: yellow, " in shield(tab.do(YELLOW_IN_2))
    assert "data-secret" not in tab.shown()


def test_notes_draw_nothing_from_the_clues():
    assert "data-note=" not in noting(rows=["5566"]).shown()
    assert not noting().do(YELLOW_IN_2).model.record.helped


@pytest.mark.parametrize("rules", [LEVELS["easy"], Rules(4, 4, 8, 2)])
def test_bookkeeping_holds_of_every_code_that_the_notes_allow(rules):
    def allows(code, colour, cells):
        pairs = zip(code, cells, strict=True)
        return all(cell == "." or (peg == colour) == (cell == CERTAIN) for peg, cell in pairs)

    chance, filled = random.Random(1), 0
    for _ in range(150):
        truth, notebook = rules.draw_code(chance), []
        for colour in range(1, rules.colours + 1):
            true = [CERTAIN if peg == colour else RULED_OUT for peg in truth]
            cells = "".join(chance.choice([cell, "."]) for cell in true)
            copies = truth.count(colour)
            bounds = chance.randint(0, copies), chance.randint(copies, most_copies(rules))
            notebook.append(Entry(cells, *bounds))
        lines = filled_in(tuple(notebook))
        filled += lines != tuple(entry.slots for entry in notebook)
        for code in all_codes(rules):
            if all(
                allows(code, colour, slots) and least <= code.count(colour) <= most
                for colour, (slots, least, most) in enumerate(notebook, 1)
            ):
                assert all(allows(code, colour, cells) for colour, cells in enumerate(lines, 1))
    assert filled > 100


def test_two_colours_certain_in_one_slot_both_stay_and_neither_is_carried():
    tab = noting().do(f"{YELLOW_IN_2}, note-peg 2 2, note-peg 2 2")
    assert [note_on(tab, cell) for cell in ("cell-1-2", "cell-2-2")] == ["here", "here"]
    assert tab.play("3333").draft == ".... 1"


@pytest.mark.parametrize("ruling_out", ["note-colour 2", "notebook, mark 2 0"])
def test_ruling_a_colour_out_leaves_its_tick_in_sight_but_does_not_carry_it(ruling_out):
    tab = noting().do(f"{YELLOW_IN_2}, {ruling_out}")
    assert "that tick stays" in tab.notice
    assert [note_on(tab, cell) for cell in ("cell-1-2", "cell-2-1")] == ["here", "out"]
    assert "yellow in slot 2: certain" in tab.do("notes, notes, notebook").shown()
    assert tab.play("3333").draft == ".... 1"


def test_no_note_ever_hides_another_of_the_players_own():
    chance = random.Random(2)
    for _ in range(300):
        bounds = [sorted(chance.choices(range(3), k=2)) for _ in range(5)]
        notebook = tuple(Entry("".join(chance.choices("..xo", k=4)), *one) for one in bounds)
        signs = SignIndex(signs_of(notebook))
        for colour, (entry, shown) in enumerate(zip(notebook, filled_in(notebook), strict=True), 1):
            for slot, own in enumerate(entry.slots, 1):
                if own != ".":
                    assert shown[slot - 1] == own
                    assert signs.on(colour, slot).present == (own == CERTAIN)


def test_the_eraser_says_what_it_did_and_offers_the_notes_back():
    tab = noting().do(f"note-colour 5, note-colour 6, {YELLOW_IN_2}")
    notes = tab.model.table.notebook
    assert tab.do("clear-notes, clear-notes").model.table.notebook == ()
    assert re.search('id="news".*Your notes are cleared.*"undo-note".*id="controls"', tab.shown())
    assert tab.do("undo-note").model.table.notebook == notes


def test_with_the_pencil_off_a_colour_that_is_out_can_be_played():
    assert noting().do("note-colour 5, notes, place 5, copy-peg 1 3").draft == "55.. 3"


def carrying():
    return noting().do("note-peg 1 1, note-peg 1 1, notes").play("3333")


def test_a_certain_peg_is_carried_and_that_is_not_an_edit():
    tab = carrying()
    assert tab.draft == "1... 2"
    assert tab.do("undo").draft == "1... 2"


@pytest.mark.parametrize(
    "script", ["slot 3", "place 2, undo", "place 2, key Backspace", "notes, clear-notes"]
)
def test_a_row_of_carried_pegs_is_not_spent(script):
    tab = carrying().do(script).reloaded().do("validate")
    assert len(tab.model.game.turns) == 3
    assert "came from your notes" in tab.notice


@pytest.mark.parametrize(("script", "row"), [("place 2", "12.."), ("slot 1, place 1", "1...")])
def test_one_peg_placed_by_hand_makes_the_row_playable(script, row):
    assert format_row(carrying().do(f"{script}, validate").model.game.turns[-1].row) == row


def test_a_row_copied_by_hand_is_playable_though_the_notes_gave_the_same_pegs():
    tab = noting(rows=["1..."]).do("note-peg 1 1, note-peg 1 1, notes").play("3333")
    assert len(tab.do("copy-row 2, undo, validate").model.game.turns) == 2
    assert len(tab.do("copy-row 1, validate").model.game.turns) == 3


def test_a_row_that_the_helper_gives_back_is_playable_too():
    tab = Tab().follow("#helper").do("helper easy, notes, notebook, mark 2 1, mark 2 1, notes")
    tab.enter("2...").do("validate, enter-clue 0, clue 1, take-back 0, validate")
    assert tab.model.dialog.name == "clue"


def test_a_full_row_of_carried_pegs_is_played_but_not_by_a_double_press():
    tab = noting()
    for slot in (1, 2, 3, 4):
        tab.do(f"note-peg 1 {slot}, note-peg 1 {slot}")
    tab.play("3333").press("validate", after=100)
    assert len(tab.model.game.turns) == 3
    assert tab.notice == ""
    assert len(tab.do("validate").model.game.turns) == 4


def test_the_helper_carries_pegs_too():
    tab = Tab().follow("#helper").do("helper easy, notes, notebook, mark 2 1, mark 2 1, notes")
    tab.enter("1234").do("validate, enter-clue 0")
    assert tab.draft == "2... 2"
    assert "came from your notes" in tab.do("validate").notice


def test_undo_takes_back_notes_with_the_pencil_on_and_pegs_with_it_off():
    tab = Tab(saved("easy", ["1256"])).do("place 3, notes, note-colour 5, note-colour 6")
    tab = tab.do("clear-notes").reloaded()
    assert note_on(tab, "colour-5") == ""
    assert note_on(tab.do("undo"), "colour-6") == "out"
    assert note_on(tab.do("key u"), "colour-6") == ""
    assert tab.draft == "3... 2"
    assert tab.do("notes, undo").draft == ".... 1"
    assert note_on(tab, "colour-5") == "out"


@pytest.mark.parametrize("damage", [7, "x;", "....,;", ["1..."], "99999"])
def test_a_damaged_undo_or_carried_row_costs_nothing_else(damage):
    items, key = carrying().storage.items, "codebreaker:open:test-easy"
    items[key] = json.dumps({**json.loads(items[key]), "notebook_undo": damage, "carried": damage})
    assert note_on(Tab(items), "cell-1-1") == "here"


def test_a_new_game_has_no_notes_and_no_pencil():
    tab = noting().do("note-colour 5, new-game, give-up")
    assert "data-note=" not in tab.shown()
    assert tab.do("new-game, place 5").model.table.notebook == ()


@pytest.mark.parametrize(
    ("level", "cells", "entry"),
    [
        ("easy", [3], ("..x.", 0, 1)),
        ("easy", [3, 3], ("..o.", 0, 1)),
        ("easy", [5, 5], ("....", 1, 1)),
        ("easy", [5, 5, 0], ("....", 0, 0)),
        ("easy", [3, 0, 0], ("..x.", 0, 1)),
        ("extreme", [7, 8], ("......", 1, 2)),
        ("extreme", [8, 7], ("......", 1, 2)),
        ("extreme", [7, 8, 8, 8], ("......", 1, 3)),
        ("extreme", [8, 7, 7, 7], ("......", 0, 2)),
    ],
)
def test_the_grid(level, cells, entry):
    tab = noting(level, ()).do("notebook")
    for cell in cells:
        tab.press("mark", f"2 {cell}")
    assert tab.reloaded().model.table.notebook[1] == entry


def test_by_key():
    tab = noting().type("5")
    assert announced(tab) == "purple in the code: ruled out"
    assert respond(tab.model, Key("5"), Cell(1, 2)).focus == Cell(1, 2)
    tab.type("g").send(respond_in_grid(tab.model, Key("o"), Cell(2, 3)).message)
    assert announced(tab) == "yellow in slot 3: certain"
    assert respond_in_grid(tab.model, Key("ArrowLeft"), Cell(2, 0)).focus == Cell(2, 5)
    assert tab.type("Escape", "5").draft == "5... 2"


class Guide(Companion):
    takes_taps: bool

    def overlay(self, model):
        return Overlay((Sign(6, False),), takes_taps=self.takes_taps)


@pytest.mark.parametrize(("takes_taps", "colour"), [(True, "6"), (False, "5")])
def test_the_pencil_gives_way_only_to_a_companion_that_takes_taps(takes_taps, colour):
    markup = screen(noting().do("note-colour 5").model.with_companion(Guide(takes_taps))).markup
    assert set(re.findall(r'data-colour="(\d)" data-sign', markup)) == {colour}
    assert set(re.findall(r'data-colour="(\d)"[^>]* data-note', markup)) == {"5"}


def test_no_key_takes_notes_while_a_code_is_being_set():
    assert Tab().do("compose easy").type("n", "g", "5").draft == "5... 2"


def test_a_keyboard_player_is_not_told_to_tap():
    model = noting().model
    markup = screen(model._replace(device=model.device._replace(typing=True))).markup
    assert "Notes: a digit for a colour" in markup


def test_carried_pegs_are_announced():
    assert "Current row: red, " in announced(carrying())


def test_a_peg_placed_with_notes_on_the_board_redraws_only_its_slots():
    tab = noting().do(f"note-colour 5, {YELLOW_IN_2}, notes, place 1")
    before = screen(tab.model)
    redrawn = [element.id for element in changes(before, screen(tab.do("place 2").model))]
    assert redrawn == ["cell-3-2", "cell-3-3", "announcer"]


def test_the_pencil_stays_with_its_game_through_a_restart_and_a_visit_to_another():
    tab = noting().reloaded()
    assert tab.model.pencil_on
    assert not tab.do("table hard").model.pencil_on
    assert tab.do("table easy").model.pencil_on
