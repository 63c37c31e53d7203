"""No word breaks or is cut, and none is under 11 px, in any language."""

from itertools import chain

import pytest

from codebreaker.words import LANGUAGES
from e2e.legibility import faults
from e2e.player import PHONE
from e2e.screens import every_screen, rare_screens, start

SIZES = [(568, 320), (844, 390), PHONE, (320, 568)]


def faults_at_every_size(player, screen):
    found = {}
    for width, height in SIZES:
        player.page.set_viewport_size({"width": width, "height": height})
        if here := faults(player.page):
            found[f"{screen} at {width}x{height}"] = here
    return found


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_word_of_every_screen_can_be_read(visit, host, language):
    player, found = visit(start(language=language), size=SIZES[-1]), {}
    player.page.evaluate("document.fonts.ready")
    for screen in chain(every_screen(player), rare_screens(player)):
        found |= faults_at_every_size(player, screen)
    player.page.goto(f"{host.url}how-to-play-{language}.html")
    player.page.evaluate("document.fonts.ready")
    found |= faults_at_every_size(player, "plain rules")
    assert found == {}


def test_the_measure_finds_each_kind_of_fault(browser):
    page = browser.new_page()
    page.set_content(
        """<p style="width: 30px; overflow-wrap: anywhere">Επικύρωση</p>
        <p style="width: 30px; overflow: hidden">Δύσκολο</p>
        <button style="width: 30px">Spilling</button>
        <p style="font-size: 10px">tiny</p>
        <p style="width: 90px; height: 20px; overflow: auto">these words only wrap and scroll</p>"""
    )
    found = faults(page)
    page.close()
    assert found == ["broken: Επικύρωση", "cut: Δύσκολο", "cut: Spilling", "small: tiny (10.0 px)"]
