"""Walks through every screen, for the tests that must hold on all of them."""

from tests.support import saved

LONG_ROWS = ["112345", "667788", "99001.", "135790", "246813", "381957", "573190", "830159"]


def start(**settings):
    return saved("extreme", LONG_ROWS, "830...", **settings)


def every_screen(player):
    """Yield the name of each screen once it is shown. The player must have begun at `start`."""

    def showing(name):
        player.settle()
        return name

    yield showing("board")
    for dialog in ("levels", "help", "menu", "settings", "keys", "data"):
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
    yield showing("ended")
    player.press("clue", 8)
    yield showing("clue explained")
