import pytest
from playwright.sync_api import expect

from e2e.axe import violations
from e2e.player import CURRENT, DESKTOP, PHONE
from e2e.reach import in_reach, overflowing
from e2e.screens import every_screen, start
from tests.support import saved

FORCED_DARK = ("Emulation.setAutoDarkModeOverride", {"enabled": True})


@pytest.mark.parametrize(
    ("theme", "size", "language"),
    [("light", PHONE, "en"), ("dark", PHONE, "el"), ("dark", DESKTOP, "fr")],
)
def test_axe_finds_nothing_on_any_screen(visit, host, theme, size, language):
    player = visit(start(language=language), size=size, color_scheme=theme)
    found = {name: violations(player.page) for name in every_screen(player)}
    player.page.goto(f"{host.url}how-to-play-{language}.html")
    found["plain rules"] = violations(player.page)
    assert {name: problems for name, problems in found.items() if problems} == {}


def test_axe_sees_a_fault_that_comes_after_its_first_look(browser):
    page = browser.new_page()
    page.set_content('<html lang="en"><title>Fine</title><main><h1>Fine</h1></main></html>')
    before = violations(page)
    page.evaluate("document.querySelector('h1').style.color = '#eee'")
    after = violations(page)
    page.close()
    assert before == []
    assert [rule for rule, _ in after] == ["color-contrast"]


@pytest.mark.parametrize("text", [100, 200])
def test_extreme_is_played_to_its_end_while_the_phone_turns(visit, text):
    player = visit(saved("extreme", ["345678"] * 11, language="el"), size=(320, 568))
    player.page.evaluate(f"document.documentElement.style.fontSize = '{text}%'")
    for width, height in ((568, 320), (844, 390), (320, 568)):
        player.tap(player.colour(1), player.colour(10))
        player.resize(width, height)
        for control in (player.page.locator(CURRENT), player.colour(1), player.action("validate")):
            in_reach(control)
        for control in (player.colour(10), player.action("validate"), player.action("undo")):
            box = control.bounding_box()
            assert min(box["width"], box["height"]) >= 44
        assert overflowing(player.page) == []
        player.place("3456")
        player.press("validate")
    assert player.status() == "lost"
    in_reach(player.page.locator("[data-secret]"))
    in_reach(player.action("new-game"))


# test_legibility.py asks the same of every screen at the usual size of text.
@pytest.mark.parametrize(("size", "language"), [((320, 568), "el"), ((568, 320), "fr")])
def test_no_screen_scrolls_sideways_or_hides_its_close_with_text_doubled(visit, size, language):
    player = visit(start(language=language), size=size)
    player.page.evaluate("document.documentElement.style.fontSize = '200%'")
    for name in every_screen(player):
        assert overflowing(player.page) == [], name
        if player.dialog.count():
            in_reach(player.page.locator("#close-button"))


def test_a_slots_target_fills_its_cell(visit):
    player = visit(saved(), size=(320, 568))
    first, second = (player.slot(n).bounding_box() for n in (1, 2))
    assert first["x"] + first["width"] == pytest.approx(second["x"], abs=0.5)
    assert first["height"] == player.page.locator(CURRENT).bounding_box()["height"]
    assert first["height"] >= 44


def greys(player, selector):
    """The brightness at the middle of each match, as the screen shows it."""
    return player.page.evaluate(
        """async ([shot, selector]) => {
            const image = await createImageBitmap(new Blob([new Uint8Array(shot)]));
            const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
            canvas.drawImage(image, 0, 0);
            return [...document.querySelectorAll(selector)].map(element => {
                const {x, y, width, height} = element.getBoundingClientRect();
                const [r, g, b] = canvas.getImageData(x + width / 2, y + height / 2, 1, 1).data;
                return 0.21 * r + 0.72 * g + 0.07 * b;
            });
        }""",
        [list(player.page.screenshot()), selector],
    )


def test_pegs_and_clues_stay_distinct_for_every_eye(visit):
    player = visit(saved("extreme", ["123456"], theme="light"), size=(320, 568))
    browser = player.page.context.new_cdp_session(player.page)

    def check():
        exact, misplaced, unscored = greys(player, "[data-clue] i")[:3]
        assert exact + 60 < unscored
        assert unscored < misplaced - 60
        letters = player.page.locator("[data-palette] .peg")
        assert len(set(letters.all_inner_texts())) == 10
        assert (
            len(set(letters.evaluate_all("all => all.map(p => getComputedStyle(p).background)")))
            == 10
        )

    for sight in ("achromatopsia", "protanopia", "deuteranopia", "tritanopia", "none"):
        browser.send("Emulation.setEmulatedVisionDeficiency", {"type": sight})
        check()
    player.page.emulate_media(color_scheme="dark")
    browser.send(*FORCED_DARK)
    check()
    player.page.emulate_media(forced_colors="active")
    check()


@pytest.mark.parametrize("preference", ["light", "dark"])
def test_forced_dark_mode_changes_no_peg_or_clue(visit, host, preference):
    host.hold(".wasm")
    player = visit(saved("extreme", ["123456"]), color_scheme=preference, wait=False)
    browser = player.page.context.new_cdp_session(player.page)
    expect(player.colour(10)).to_be_visible()
    for theme, clues, marks in (
        ("system", "black", "letters"),
        ("light", "numbers", "letters"),
        ("dark", "shapes", "shapes"),
    ):
        looks = {"theme": theme, "clues": clues, "marks": marks}
        player.page.evaluate("to => Object.assign(document.documentElement.dataset, to)", looks)
        pegs = f"[data-clue] {'b' if clues == 'numbers' else 'i'}, [data-palette] .peg"
        browser.send("Emulation.setAutoDarkModeOverride", {"enabled": False})
        natural = greys(player, pegs)
        browser.send(*FORCED_DARK)
        assert greys(player, pegs) == pytest.approx(natural, abs=20), looks
