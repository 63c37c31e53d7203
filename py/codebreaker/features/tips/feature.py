"""Which tip is due. The names are stored in the settings, as those that have been `seen`."""

from collections.abc import Iterator

from codebreaker.app.feature import Feature
from codebreaker.app.html import Html, h
from codebreaker.app.look import Look
from codebreaker.app.model import Companion, Happening, Model, Notice
from codebreaker.app.registry import enter, entrances
from codebreaker.app.spec import Place
from codebreaker.board.views.parts import button
from codebreaker.rules import Clue
from codebreaker.words import Words
from codebreaker.words.game import clue_in_words

FIRST_CLUE = "first-clue"
TIPS = {
    "tip-remove": Notice(lambda say: say("To remove a peg, tap it twice.")),
    "tip-copy-peg": Notice(lambda say: say("Tap a peg of a played row to copy its colour.")),
    "tip-copy-row": Notice(lambda say: say("Tap the icon on the left of a row to copy it whole.")),
    "tip-drag": Notice(lambda say: say("Drag a peg along the row to swap it with another.")),
    "tip-inspect": Notice(lambda say: say("Tap a clue to see which pegs earned it.")),
}
# What a player at the keyboard is told instead. A tip with no such form waits for a tap.
KEY_TIPS = {
    "tip-remove": Notice(lambda say: say("To remove a peg, press Backspace.")),
    "tip-copy-peg": Notice(
        lambda say: say("To copy a played peg, reach it with the arrows and press Space.")
    ),
    "tip-copy-row": Notice(lambda say: say("Press C to copy the last row.")),
    "tip-inspect": Notice(lambda say: say("Press ↑, then Space, to see which pegs earned a clue.")),
}


class Tips(Companion):
    """Watches what the player does."""

    def settled(self, model: Model) -> Model:
        """Add the first useful tip that the player has not seen, if the message line is free."""
        if model.notice or model.reading or model.storage_news or model.dialog:
            return model
        seen = model.settings.seen
        if unseen := [kind for kind in _clue_pegs_arriving(model) if kind not in seen]:
            turns = model.game.turns
            first = Notice(lambda say: _first_clue(say, len(turns), turns[-1].clue))
            return _shown(model._replace(reading=len(turns)), first, unseen)
        tips = _tips_for(model)
        due = next((name for name in _useful_now(model) if name in tips and name not in seen), None)
        return _shown(model, tips[due], [due]) if due else model

    def lines(self, model: Model, look: Look) -> list[Html]:
        """Welcome a player who has yet to see a clue."""
        fresh = model.table.playing and model.record.mode.has_code and not model.game.turns
        # On a desktop it has room beside a notice, and coming back after one would move the grid.
        crowded = model.notice and not model.device.wide
        busy = crowded or model.storage_news or model.companions or model.table.memos
        if not fresh or busy or FIRST_CLUE in model.settings.seen:
            return []
        if not model.device.typing:
            text = look.say("Find the hidden code: tap colours to fill the row, then press Guess.")
        elif model.settings.shortcuts == "on":
            text = look.say("Find the hidden code: fill the row with the digits, then press Enter.")
        else:
            text = look.say("Find the hidden code: fill the row with colours, then press Guess.")
        offers = [
            button(enter(one), {"class": "link invitation"}, one.label(look.say))
            for one in entrances(model, Place.WELCOME)
        ]
        return [h("p", {"id": "welcome", "class": "note"}, text, *offers)]


def _tips_for(model: Model) -> dict[str, Notice]:
    if not model.device.typing:
        return TIPS
    if model.settings.shortcuts == "on":
        return KEY_TIPS
    return {name: tip for name, tip in KEY_TIPS.items() if name != "tip-copy-row"}


def _first_clue(say: Words, row: int, clue: Clue) -> str:
    if any(clue):
        return say("{clue} The clue never says which.", clue=clue_in_words(say, clue))
    return say("Row {n}: {clue}", n=row, clue=clue_in_words(say, clue))


def _shown(model: Model, notice: Notice, names: list[str]) -> Model:
    settings = model.settings._replace(seen=(*model.settings.seen, *names))
    return model._replace(notice=notice, settings=settings)


def _clue_pegs_arriving(model: Model) -> list[str]:
    """A clue is put into words if it is the first, or the first with one kind of peg."""
    if not model.happened(Happening.VALIDATED) or not model.table.playing:
        return []
    counts = zip(("first-exact", "first-misplaced"), model.game.turns[-1].clue, strict=True)
    return [FIRST_CLUE, *[kind for kind, count in counts if count]]


def _useful_now(model: Model) -> Iterator[str]:
    turns, playing = model.game.turns, model.table.playing
    if model.happened(Happening.VALIDATED):
        if playing:
            if not model.pencil_on:
                yield "tip-copy-peg"
            yield "tip-copy-row"
        elif len(turns) > 1 and not model.record.given:
            yield "tip-inspect"
    elif model.armed is not None:
        yield "tip-remove"
    elif model.happened(Happening.COPIED_ROW):
        yield "tip-remove"
        yield "tip-drag"
    elif model.happened(Happening.PLACED) and turns and all(model.table.draft.row):
        yield "tip-remove"


FEATURE = Feature(companion=Tips())
