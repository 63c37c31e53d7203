"""The dialogs: their frame, and the short ones."""

from collections.abc import Callable

from codebreaker.saves.modes import MODES
from codebreaker.saves.shelf import Problem
from codebreaker.ui.html import Html, h
from codebreaker.ui.model import Model, Note
from codebreaker.ui.views.help import how_to_play, key_list
from codebreaker.ui.views.messages import note_text
from codebreaker.ui.views.parts import Content, Look, button, icon_button, look_of, question
from codebreaker.ui.views.picker import picker
from codebreaker.ui.views.settings import settings_form
from codebreaker.words import Words
from codebreaker.words.notes import fixed_notes


def dialog(model: Model, name: str) -> Html:
    """Draw the inside of the page's one <dialog>."""
    look = look_of(model)
    draw = DIALOGS.get(name)
    if draw is None:
        from codebreaker.ui import modes

        draw = modes.DIALOGS[name]
    title, parts = draw(model, look)
    heading = h("h2", {"id": "dialog-title", "tabindex": -1}, title)
    close = icon_button("close", None, "close", look.say("Close"))
    body = {
        "id": f"dialog-{name}",
        "class": "dialog-body",
        # Text with no control in it can be scrolled by keyboard only if it takes focus.
        "tabindex": 0 if name in ("help", "keys") else None,
    }
    head = h("div", {"id": "dialog-head", "class": "dialog-head"}, heading, close)
    return h("div", {"id": "sheet", "class": "sheet"}, head, h("div", body, *parts))


def _menu(model: Model, look: Look) -> Content:
    say, item = look.say, {"class": "item"}
    return say("Menu"), [
        button("new-game", None, item, say("New game")),
        button("open", "statistics", item, say("Statistics")),
        button("open", "settings", item, say("Settings")),
        button("open", "keys", item, say("Keyboard")),
        button("open", "data", item, say("Your data")),
        *_unsaved(model, say),
        h("p", {"class": "offline-ready"}, say("Ready to play offline")),
    ]


def _unsaved(model: Model, say: Words) -> list[Html]:
    return [h("p", {"class": "warning"}, fixed_notes(say)[model.unsaved])] if model.unsaved else []


def _data(model: Model, look: Look) -> Content:
    say, item = look.say, {"class": "item"}
    kept = say(
        "Your games are kept only in this browser, and a browser may erase a site's data: Safari "
        "does after a week unused. Export a copy to be safe."
    )
    home_screen = say(
        "On an iPhone or iPad, the game added to the Home Screen escapes Safari's erasure, but "
        "has storage of its own. To move your games there, export them in Safari, then import the "
        "file in the app."
    )
    cramped = model.unsaved == Problem.FULL or model.note == Note("file-no-room")
    news = note_text(model, say, model.note) if model.note else ""
    return say("Your data"), [
        h("p", {}, kept),
        *_unsaved(model, say),
        button("export", None, item, say("Export to a file")),
        button("import", None, item, say("Import from a file")),
        h("p", {"id": "data-news", "class": "note", "role": "status"}, news),
        *([button("open", "make-room", item, say("Make room"))] if cramped else []),
        button("open", "erase", {"class": "item danger"}, say("Erase my data")),
        h("p", {"class": "fine"}, home_screen),
        h("p", {}, h("a", {"href": "licences.txt", "target": "_blank"}, say("Licences"))),
    ]


def _review(model: Model, look: Look) -> Content:
    from codebreaker.ui.views.review import review

    return look.say("Review"), [] if model.table.playing else review(model, look)


def _give_up(model: Model, look: Look) -> Content:
    say, record = look.say, model.table.record
    if MODES[record.mode].counted and not record.helped:
        text = say("The code will be shown, and the game will count as a loss.")
    else:
        text = say("The game will end, and the code will be shown.")
    return say("Give up this game?"), question(text, say("Keep playing"), say("Give up"), "give-up")


def _replace(model: Model, look: Look) -> Content:
    say, again = look.say, (model.form["action"], model.form["value"])
    text = say("Another game of this kind is under way, and would be given up.")
    return say("Start a different game?"), question(text, say("Cancel"), say("Start it"), *again)


def _erase(_: Model, look: Look) -> Content:
    say = look.say
    text = say("All your games and settings in this browser will be deleted, for good.")
    return say("Erase your data?"), question(text, say("Cancel"), say("Erase"), "erase")


DIALOGS: dict[str, Callable[[Model, Look], Content]] = {
    "levels": picker,
    "menu": _menu,
    "help": lambda _, look: (look.say("How to play"), how_to_play(look)),
    "keys": lambda _, look: (look.say("Keyboard"), [key_list(look.say)]),
    "settings": lambda model, look: (look.say("Settings"), settings_form(model, look)),
    "data": _data,
    "review": _review,
    "give-up": _give_up,
    "replace": _replace,
    "erase": _erase,
}
