"""No word breaks or is cut, and none is under 11 px, in any language; and each screen fits."""

from itertools import chain

from codebreaker.words import LANGUAGES
from e2e.legibility import faults
from e2e.reach import in_reach, overflowing
from e2e.screens import every_screen, rare_screens, start

UPRIGHT, SIDEWAYS = {"width": 320, "height": 568}, {"width": 568, "height": 320}
# As if another tab had chosen it, which changes the words and leaves the screen where it is.
CHANGE_LANGUAGE = """async language => {
    const key = "codebreaker:settings";
    localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), language });
    dispatchEvent(new StorageEvent("storage", { key }));
    const waiting = () => document.querySelector("progress:indeterminate");
    while (waiting()) await new Promise(requestAnimationFrame);
    await document.fonts.ready;
    return document.documentElement.lang;
}"""


def faults_both_ways(player, where):
    """Measure, turn the phone, and measure again."""
    page, found = player.page, []
    for turn in (False, True):
        if turn:
            player.resize(**(SIDEWAYS if page.viewport_size == UPRIGHT else UPRIGHT))
        size = "{width}x{height}".format(**page.viewport_size)
        found += [f"{where}, {size}: {fault}" for fault in faults(page)]
    return found


def test_every_word_of_every_screen_can_be_read(visit, host):
    player, found = visit(start(language="en"), size=tuple(UPRIGHT.values())), []
    page = player.page
    for screen in chain(every_screen(player), rare_screens(player)):
        for language in LANGUAGES:
            assert page.evaluate(CHANGE_LANGUAGE, language) == language
            found += faults_both_ways(player, f"{screen}, {language}")
        player.resize(**UPRIGHT)
        assert overflowing(page) == [], screen
        if player.dialog.count():
            in_reach(page.locator("#close-button"))
    for language in LANGUAGES:
        page.goto(f"{host.url}how-to-play-{language}.html")
        found += faults_both_ways(player, f"plain rules, {language}")
    assert not found, "\n".join(found)


def test_the_measure_finds_each_kind_of_fault(browser):
    page = browser.new_page()
    page.set_content(
        """<p style="width: 30px; overflow-wrap: anywhere">Επικύρωση</p>
        <p style="width: 30px; overflow: hidden">Δύσκολο</p>
        <button style="width: 30px">Spilling</button>
        <p style="font-size: 10px">tiny</p>
        <p style="width: 90px; height: 20px; overflow: auto">these words only wrap and scroll</p>
        <select style="font-size: 15px"></select>"""
    )
    found = faults(page)
    page.close()
    assert found == [
        "broken: Επικύρωση",
        "cut: Δύσκολο",
        "cut: Spilling",
        "small: tiny (10.0 px)",
        "zooms: select (15.0 px)",
    ]
