import re

import pytest

from codebreaker.app.model import Companion, Notice
from codebreaker.app.overlay import Choice, Overlay, Sign
from codebreaker.board.keys import Key, respond
from codebreaker.board.overlays import DRAFTING, Taps
from codebreaker.board.views.palette import palette_of
from codebreaker.board.views.played import Showing, played_rows
from codebreaker.board.views.screen import screen
from codebreaker.rules import LEVELS
from codebreaker.rules.tallies import tallies_of
from tests.support import Tab, record, saved

TALLIES = tallies_of(LEVELS["easy"], record("easy", ["1256", "2143"]).game.turns, (1, 2, 4, 3))


class Guide(Companion):
    shows: Overlay
    choice: Choice | None = None

    def overlay(self, model):
        return self.shows

    def chosen(self, model, choice):
        return model.with_companion(Guide(self.shows, choice))


def guided(**shown):
    return Tab(saved("easy", ["1256", "2143"])).model.with_companion(Guide(Overlay(**shown)))


def tag(model, identity):
    return re.search(f'<[^>]* id="{identity}"[^>]*>', screen(model).markup)[0]


@pytest.mark.parametrize(
    ("identity", "expected"),
    [
        ("colour-5", 'data-sign="out"'),
        ("cell-1-3", 'data-sign="out"'),
        ("colour-1", 'data-sign="in" data-tried'),
        ("colour-1", "in the code (a try)"),
        ("cell-1-1", 'data-sign="in"'),
        ("cell-2-2", 'data-sign="not-here"'),
        ("cell-1-2", 'data-sign="here"'),
    ],
)
def test_a_sign_shows_on_every_peg_that_it_concerns(identity, expected):
    signs = (Sign(5, False), Sign(1, True, tried=True), Sign(1, False, 2), Sign(2, True, 2))
    model = guided(signs=signs)
    assert expected in tag(model, identity)
    assert "data-note=" not in screen(model).markup


def test_a_notice_tests_a_row_without_hiding_a_companions_signs():
    notice = Notice(lambda say: "", overlay=Overlay(tallies=TALLIES))
    model = guided(signs=(Sign(5, False),))._replace(notice=notice)
    assert 'data-fits="yes"' in tag(model, "cell-1-5")
    assert 'data-fits="no"' in tag(model, "cell-2-5")
    assert "Places: has 2, needs 0." in tag(model, "cell-2-5")
    assert 'data-sign="out"' in tag(model, "colour-5")


def test_a_companion_can_take_taps_and_digits():
    model = guided(takes_taps=True, offered_pegs=((2, 3),))
    controls = screen(model).controls

    def choice(message):
        return message.apply(model).companion(Guide).choice

    assert "data-offered" in tag(model, "cell-2-3")
    assert choice(controls["choose-peg", "2 3"]) == Choice(4, 2, 3)
    assert choice(controls["choose-colour", "6"]) == Choice(6)
    assert choice(respond(model, Key("6"), None).message) == Choice(6)


@pytest.mark.parametrize("taps", [Taps(), DRAFTING._replace(number=None)])
def test_another_board_matches_no_stable_selector(taps):
    model, overlay = guided(), Overlay((Sign(1, True),), tallies=TALLIES)
    rows = played_rows(model.look, model.game.turns, taps, Showing(overlay), "lesson-")
    colours = palette_of(model.look, 6, taps, overlay, scope="lesson-")
    markup = "".join(part.markup for part in (*rows, colours))
    assert not re.search("data-(row|state|slot|clue|fits|palette|note)", markup)
    assert not re.search(' id="(?!lesson-)', markup)
