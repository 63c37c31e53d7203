"""Walks through every screen, for the tests that must hold on all of them."""

from codebreaker.saves.challenge_links import Rival, write_contest
from tests.support import as_stored, record, saved

LONG_ROWS = ["112345", "667788", "99001.", "135790", "246813", "381957", "573190", "830159"]
FILL_THE_QUOTA = """() => {
    for (let size = 2 ** 22, n = 0; size >= 1; ) {
        try { localStorage.setItem(n++, 'x'.repeat(size - 1)) } catch { size /= 2 }
    }
}"""


def start(**settings):
    earlier = {}
    for number in range(2):
        won = record("extreme", [*LONG_ROWS[:number], "111220"], f"won-{number}")
        earlier[f"codebreaker:game:won-{number}"] = as_stored(won)
    return {**earlier, **saved("extreme", LONG_ROWS, "830...", **settings)}


def every_screen(player):
    """Yield the name of each screen once it is shown. The player must have begun at `start`."""

    def showing(name):
        player.settle()
        return name

    yield showing("board")
    player.press("hint")
    yield showing("hint")
    player.press("ask")
    player.page.wait_for_selector("[data-question] b")
    yield showing("question")
    player.press("show-me")
    yield showing("answer")
    player.press("hide-hint")
    player.press("hint")
    player.press("build")
    player.page.wait_for_selector("[data-needs]")
    yield showing("tallies")
    player.press("hide-tallies")
    player.press("notes")
    player.tap(*map(player.colour, (4, 1, 1)), *[player.slot(slot, row=8) for slot in (1, 2, 2)])
    yield showing("notes")
    if player.action("notebook").is_visible():
        player.press("notebook")
    player.tap(*[player.action("mark", cell) for cell in ("1 1", "1 1", "2 1", "3 7")])
    yield showing("notebook")
    player.page.keyboard.press("?")
    yield showing("keys")
    player.close()
    for dialog in ("levels", "help", "menu", "settings", "data"):
        player.open(dialog)
        yield showing(dialog)
        if dialog == "data":
            player.press("open", "erase")
            yield showing("erase")
        player.close()
    player.open("menu")
    player.press("new-game")
    yield showing("give-up")
    player.press("give-up")
    player.page.wait_for_selector("[data-verdict]")
    yield showing("ended")
    player.press("clue", 8)
    yield showing("clue explained")
    player.outlast_double_press()
    player.press("review")
    player.page.wait_for_selector("#verdict")
    yield showing("review")
    player.press("review-ask")
    yield showing("the review's question")
    player.tap(player.page.locator("#review-main"))
    player.page.wait_for_selector("[data-practice]")
    yield showing("practice")
    player.page.evaluate("location.hash = 'level=extreme'")
    player.page.wait_for_selector("[data-verdict]")
    yield from map(showing, _contest(player))
    yield from map(showing, _course(player))
    yield from map(showing, _modes(player))


def _course(player):
    player.open("levels")
    player.press("open", "learn")
    yield "course"
    player.press("lesson", 4)
    player.page.wait_for_selector("[data-exercise=example]")
    yield "worked example"
    while player.page.locator("[data-exercise=example]").count():
        player.page.locator("#lesson-main").dispatch_event("click")
    player.tap(player.page.locator("#lesson-colour-1"))
    yield "exercise answered"
    player.tap(player.page.locator("#list-button"))
    player.press("lesson", 3)
    player.page.wait_for_selector("[data-exercise=example]")
    while player.page.locator("[data-exercise=example]").count():
        player.page.locator("#lesson-main").dispatch_event("click")
    yield "exercise with tallies"
    player.close()


def _contest(player):
    player.press("share")
    yield "share"
    player.close()
    rival = Rival("Ana", record("hard", ["11234", "15267", "22134"]).game, True, "screens")
    player.page.evaluate("link => { location.hash = link }", f"challenge={write_contest(rival)}")
    player.page.wait_for_selector("#to-beat")
    yield "score to beat"
    player.play("22134")
    yield "both boards"
    player.close()
    yield "contest ended"
    player.page.evaluate("location.hash = 'level=extreme'")
    player.page.wait_for_selector("[data-board][data-level=extreme]")


def _modes(player):
    player.open("statistics")
    player.page.wait_for_selector(".trend circle")
    yield "statistics"
    player.close()
    yield from _puzzles(player)
    for dialog in ("more-ways", "past-days", "custom", "challenge", "helper"):
        player.open("levels")
        player.press("open", dialog)
        yield dialog
        if dialog != "helper":
            player.close()
    player.press("helper", "classic")
    player.page.wait_for_selector("[data-action=score-suggestion]")
    yield "helper's advice"
    player.press("score-suggestion")
    yield "helper's question"


def rare_screens(player):
    """Yield the screens that few players meet. It goes on from where `every_screen` ends."""
    player.press("enter-clue")
    player.press("clue", 1)
    yield "helper's correction"
    player.close()
    player.open("levels")
    player.press("open", "devious")
    yield "level choice"
    player.close()
    player.open("levels")
    player.press("daily")
    yield "today's code"
    player.play("12345")
    player.open("menu")
    player.press("new-game")
    player.press("give-up")
    player.page.wait_for_selector("#day-card .streak svg")
    yield "today's result"
    player.open("levels")
    player.press("table", "extreme")
    player.page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(Error()) }")
    player.press("share")
    player.press("share-result")
    player.page.wait_for_selector("dialog textarea")
    yield "copy by hand"
    player.close()
    player.page.evaluate(FILL_THE_QUOTA)
    player.open("levels")
    player.press("table", "easy")
    player.play("1122")
    player.press("open", "make-room")
    yield "make room"


def _puzzles(player):
    player.open("levels")
    player.press("open", "puzzles")
    player.page.wait_for_selector(".rung")
    yield "ladder"
    player.tap(player.page.locator("#ladder-play"))
    player.page.wait_for_selector("[data-board][data-mode=puzzle]")
    player.play("1111")
    yield "missed puzzle"
    player.outlast_double_press()
    player.press("review")
    player.page.wait_for_selector("#hint b")
    yield "solution"
    # On a phone that lies on its side, a card may take the header's place.
    player.tap(player.page.locator("#hint-close"))
