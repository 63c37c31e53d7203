import pytest
from playwright.sync_api import expect

from tests.support import saved


def test_a_first_visit_opens_on_the_board_and_explains_the_first_clue(visit):
    player = visit()
    expect(player.dialog).to_have_count(0)
    expect(player.board).to_have_attribute("data-level", "easy")
    expect(player.message).to_contain_text("Find the hidden code")
    palette = player.colour(1).bounding_box()
    player.play("1123")
    expect(player.message).to_contain_text("right colour")
    assert player.colour(1).bounding_box() == palette
    player.play("1123")
    expect(player.message).to_contain_text("copy its colour")


def test_tips_and_the_menu_speak_of_a_keyboard_only_once_one_is_used(visit):
    player = visit(saved(seen=("first-clue", "first-exact", "first-misplaced")))
    player.open("menu")
    expect(player.action("open", "settings")).to_be_visible()
    expect(player.action("open", "keys")).to_have_count(0)
    player.close()
    player.page.keyboard.type("1155\n")
    expect(player.message).to_contain_text("with the arrows and press Space")
    player.play("1155")
    expect(player.message).to_contain_text("Tap the icon")
    player.open("menu")
    expect(player.action("open", "keys")).to_be_visible()


def test_a_clue_is_put_into_words_but_its_pegs_are_shown_only_after_the_game(visit):
    player = visit(saved("hard", ["32222"]))
    earned = player.page.locator("[data-slot][data-earned]")
    player.press("clue", 1)
    expect(player.message).to_contain_text("1 peg is the right colour in the right place. 2 pegs")
    expect(earned).to_have_count(0)
    player.play("22134")
    player.press("clue", 1)
    verdicts = earned.evaluate_all("pegs => pegs.map(peg => peg.dataset.earned)")
    assert verdicts == ["misplaced", "exact", "misplaced", "surplus", "surplus"]
    expect(player.slot(5, row=1)).to_have_accessible_name("Slot 5: yellow, surplus copy, Ye")


def test_no_help_comes_unasked(visit):
    player = visit(saved("easy", ["5566"]), wait=False)
    player.page.clock.install()
    rule = player.ready().message.inner_text()
    player.place("5566")
    assert player.message.inner_text() == rule
    player.press("validate")
    player.page.clock.run_for(600_000)
    assert player.message.inner_text() == rule


def test_how_to_play_draws_scored_examples_in_the_chosen_style(visit):
    player = visit(saved(clues="numbers"))
    player.open("help")
    expect(player.dialog.locator(".first-example")).to_be_in_viewport(ratio=1)
    expect(player.dialog.locator(".steps li")).to_have_count(3)
    expect(player.dialog.locator(".steps")).to_be_in_viewport(ratio=1)
    assert player.numbers_shown(".first-example .still-row") == "11"
    assert player.numbers_shown(".example") == "22" + "04" + "10" + "12" + "01"
    assert player.numbers_shown(".legend") == "10" + "01" + "00"
    expect(player.dialog.get_by_role("row")).to_have_count(5)
    expect(player.page.locator("[data-board]")).to_have_count(1)


@pytest.mark.parametrize(
    ("language", "term"), [("en", "clue"), ("el", "ένδειξη"), ("fr", "indice")]
)
def test_the_rules_can_be_read_with_no_script(visit, language, term):
    page = visit(address=f"how-to-play-{language}.html", wait=False, java_script_enabled=False).page
    expect(page.locator("html")).to_have_attribute("lang", language)
    expect(page.locator("main")).to_contain_text(term)
    expect(page.locator("#rules > :first-child")).to_have_class("first-example")
    expect(page.locator(".example")).to_have_count(5)
