"""The dialogs: their frame, and the short ones."""

from collections.abc import Callable

from codebreaker.rules import LEVELS
from codebreaker.ui.html import Html, h
from codebreaker.ui.model import Model
from codebreaker.ui.views.help import how_to_play, key_list
from codebreaker.ui.views.messages import note_text
from codebreaker.ui.views.parts import Look, button, icon_button, look_of
from codebreaker.ui.views.settings import settings_form
from codebreaker.words import Words
from codebreaker.words.game import level_name, repeats_rule
from codebreaker.words.notes import fixed_notes

Content = tuple[str, list[Html]]


def dialog(model: Model, name: str) -> Html:
    """Draw the inside of the page's one <dialog>."""
    look = look_of(model)
    title, parts = DIALOGS[name](model, look)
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


def _levels(model: Model, look: Look) -> Content:
    return look.say("Level"), [_level(model, look.say, level) for level in LEVELS]


def _level(model: Model, say: Words, level: str) -> Html:
    rules, table = LEVELS[level], model.tables.get(level)
    news = []
    if table and table.playing and table.record.game.turns:
        news.append(say("On row {n}", n=len(table.record.game.turns) + 1))
    if table and table.best:
        news.append(say.plural("Best: {n} row", "Best: {n} rows", table.best))
    size = say("{colours} colours · {rows} rows", colours=rules.colours, rows=rules.rows)
    return button(
        "level",
        level,
        {"class": "item level", "aria-current": "true" if level == model.level else None},
        h("b", {}, level_name(say, level)),
        " ",
        h("em", {}, " · ".join(news)),
        " ",
        h("small", {}, repeats_rule(say, rules)),
        " ",
        h("small", {}, size),
    )


def _menu(model: Model, look: Look) -> Content:
    say, item = look.say, {"class": "item"}
    return say("Menu"), [
        button("new-game", None, item, say("New game")),
        button("open", "help", item, say("How to play")),
        button("open", "settings", item, say("Settings")),
        button("open", "keys", item, say("Keyboard")),
        button("open", "data", item, say("Your data")),
        *_unsaved(model, say),
        h("p", {"class": "offline-ready"}, say("Ready to play offline")),
    ]


def _unsaved(model: Model, say: Words) -> list[Html]:
    return [] if model.saving else [h("p", {"class": "warning"}, fixed_notes(say)["not-saving"])]


def _data(model: Model, look: Look) -> Content:
    say, item = look.say, {"class": "item"}
    kept = say(
        "Your games are kept only in this browser, and a browser may erase a site's data: Safari "
        "does after a week unused. Export a copy to be safe."
    )
    news = note_text(model, say, model.note) if model.note else ""
    return say("Your data"), [
        h("p", {}, kept),
        *_unsaved(model, say),
        button("export", None, item, say("Export to a file")),
        button("import", None, item, say("Import from a file")),
        h("p", {"id": "data-news", "class": "note", "role": "status"}, news),
        button("open", "erase", {"class": "item danger"}, say("Erase my data")),
        h("p", {}, h("a", {"href": "licences.txt", "target": "_blank"}, say("Licences"))),
    ]


def _review(model: Model, look: Look) -> Content:
    from codebreaker.ui.views.review import review

    return look.say("Review"), [] if model.table.playing else review(model, look)


def _give_up(_: Model, look: Look) -> Content:
    say = look.say
    text = say("The code will be shown, and the game will count as a loss.")
    return say("Give up this game?"), _question(
        text, say("Keep playing"), "give-up", say("Give up")
    )


def _erase(_: Model, look: Look) -> Content:
    say = look.say
    text = say("All your games and settings in this browser will be deleted, for good.")
    return say("Erase your data?"), _question(text, say("Cancel"), "erase", say("Erase"))


def _question(text: str, no: str, action: str, yes: str) -> list[Html]:
    answers = (
        button("close", None, {"class": "primary"}, no),
        button(action, None, {"class": "danger"}, yes),
    )
    return [h("p", {}, text), h("div", {"class": "actions answers"}, *answers)]


DIALOGS: dict[str, Callable[[Model, Look], Content]] = {
    "levels": _levels,
    "menu": _menu,
    "help": lambda _, look: (look.say("How to play"), how_to_play(look)),
    "keys": lambda _, look: (look.say("Keyboard"), [key_list(look.say)]),
    "settings": lambda model, look: (look.say("Settings"), settings_form(model, look)),
    "data": _data,
    "review": _review,
    "give-up": _give_up,
    "erase": _erase,
}
