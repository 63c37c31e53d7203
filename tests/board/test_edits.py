"""What a tap shows at once must be what the views draw a moment later."""

import re
from random import Random

import pytest

from codebreaker.board.views.edits import plain_edit
from codebreaker.board.views.screen import screen
from tests.controls import elements
from tests.support import Tab, saved

NOT_SEEN = ("aria-label", "aria-current", "data-fits")


def cells(model):
    """Each cell's visible attributes, and the class and text of its last child."""
    found = {}
    for cell in elements(screen(model)):
        if str(cell.id).startswith("cell-"):
            attributes = dict(re.findall(r' ([\w-]+)(?:="([^"]*)")?', cell.opening))
            face = cell.children[-1]
            found[cell.id] = {
                **{name: value for name, value in attributes.items() if name not in NOT_SEEN},
                "face": (re.search('class="([^"]*)"', face.opening)[1], face.children or [""]),
            }
    return found


def edited(shown, edit):
    for identity, name, value in edit.attributes:
        shown[identity].pop(name, None)
        if value is not None:
            shown[identity][name] = str(value)
    for identity, style, text in edit.faces:
        shown[identity]["face"] = style, [text]
    return shown


@pytest.mark.parametrize("draft_aid", ["off", "on"])
def test_an_edit_leaves_the_cells_as_the_views_draw_them(draft_aid):
    tab = Tab(saved("hard", ["11234", "45667", "9813."], draft_aid=draft_aid))
    if draft_aid == "on":
        tab.do("use-aids")
    chance, checked = Random(1), 0
    for _ in range(120):
        colour, slot = chance.randint(1, 9), chance.randint(1, 5)
        before = tab.wait().model
        tab.do(chance.choice([f"place {colour}", f"slot {slot}", f"copy-peg 2 {slot}"]))
        if edit := plain_edit(before, tab.model):
            checked += 1
            assert edited(cells(before), edit) == cells(tab.model)
    assert checked > 60


def test_an_edit_that_changes_a_message_or_a_stage_is_drawn_whole():
    reading = Tab(saved("easy", ["3456"], "1...")).do("clue 1")
    tallied = Tab(saved("easy", ["341."], "341.", draft_aid="on")).do("use-aids")
    for tab in (reading, tallied):
        before = tab.model
        assert plain_edit(before, tab.do("place 2").model) is None
