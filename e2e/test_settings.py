import pytest
from playwright.sync_api import expect

from tests.support import saved

DARK, LIGHT = "rgb(15, 20, 36)", "rgb(244, 240, 230)"
# What a browser's translator does: it replaces text nodes with elements of its own.
TRANSLATE = """() => {
    for (const element of document.querySelectorAll('#app *:not([translate=no])')) {
        for (const node of [...element.childNodes].filter(node => node instanceof Text)) {
            node.replaceWith(Object.assign(document.createElement('font'), {textContent: 'Wort'}));
        }
    }
}"""


def choose(player, group, label):
    player.tap(player.dialog.get_by_role("group", name=group).get_by_label(label, exact=True))


def test_every_setting_takes_effect_and_lasts(visit):
    player = visit(saved("easy", ["1243"]))
    player.open("settings")
    choose(player, "Theme", "Dark")
    choose(player, "Clues", "Numbers")
    choose(player, "Marks on the pegs", "Numbers")
    for switch in ("Move on to the next slot", "Vibration", "Digit and letter keys"):
        player.tap(player.dialog.get_by_label(switch))
    choose(player, "Language", "Français")
    later = visit(beside=player)
    expect(later.page.locator("html")).to_have_css("background-color", DARK)
    expect(later.action("validate")).to_have_text("Valider")
    expect(later.colour(3)).to_have_text("3")
    assert later.numbers_shown("[data-clue]") == "22"
    later.tap(later.colour(3))
    later.page.keyboard.press("5")
    assert later.draft() == "3... 1"
    later.open("settings")
    expect(later.dialog.get_by_role("checkbox", checked=True)).to_have_count(0)


def test_the_theme_follows_the_system_unless_it_is_set(visit):
    player = visit(color_scheme="dark")
    page = player.page.locator("html")
    expect(page).to_have_css("background-color", DARK)
    player.open("settings")
    choose(player, "Theme", "Light")
    expect(page).to_have_css("background-color", LIGHT)


def test_every_clue_style_and_mark_looks_different(visit):
    player = visit(saved("easy", ["1243"]))
    player.open("settings")
    sample, looks = player.dialog.locator(".sample"), []
    for group, labels in (
        ("Clues", ("Red and white", "Shapes", "Numbers", "Black and white")),
        ("Marks on the pegs", ("Classic letters", "Numbers", "Shapes", "None")),
    ):
        for label in labels:
            choose(player, group, label)
            looks.append(sample.screenshot())
    assert len(set(looks)) == len(looks)


@pytest.mark.parametrize(
    ("locale", "address", "validate", "black"),
    [
        ("el-GR", "", "Επικύρωση", "No"),
        ("fr-CA", "", "Valider", "No"),
        ("de-DE", "", "Guess", "Bk"),
        ("fr-FR", "?lang=el", "Επικύρωση", "No"),
        ("fr-FR", "?lang=<b>", "Valider", "No"),
    ],
)
def test_the_browser_or_the_link_picks_the_language(visit, locale, address, validate, black):
    player = visit(address=f"{address}#level=medium", locale=locale)
    expect(player.action("validate")).to_have_text(validate)
    expect(player.colour(8)).to_have_text(black)


def test_a_language_chosen_in_the_settings_outlasts_the_link(visit, host):
    player = visit(address="?lang=el")
    player.open("settings")
    choose(player, "Γλώσσα", "Français")
    player.close()
    player.page.wait_for_url(host.url)
    expect(player.reload().page.locator("html")).to_have_attribute("lang", "fr")


def test_back_closes_a_dialog_and_then_leaves(visit):
    player = visit()
    player.open("levels")
    player.press("table", "hard")
    player.page.wait_for_url("**/#level=hard")
    player.open("settings")
    player.page.evaluate("history.back()")
    expect(player.dialog).to_have_count(0)
    expect(player.board).to_have_attribute("data-level", "hard")
    player.page.go_back()
    assert player.page.url == "about:blank"


def test_a_page_that_the_browser_has_translated_still_plays(visit):
    player = visit(saved("easy", ["5566"]))
    player.page.evaluate(TRANSLATE)
    player.play("1243")
    player.page.evaluate(TRANSLATE)
    player.play("1234")
    assert player.secret() == "1234"
    expect(player.slot(1, row=2)).to_have_text("Re")
