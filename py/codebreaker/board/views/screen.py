"""The main screen: the header, the board and the dock under the thumb."""

from functools import lru_cache

from codebreaker.app.html import Html, h
from codebreaker.app.look import Look
from codebreaker.app.messages import Message
from codebreaker.app.model import Model
from codebreaker.app.registry import enter, entrances, heading, referee
from codebreaker.app.spec import Entrance, Place
from codebreaker.board.pencil import grid_in_dock, noting, toggle_pencil, undoing
from codebreaker.board.playing import validate
from codebreaker.board.views.board import board
from codebreaker.board.views.ending import end_controls
from codebreaker.board.views.messages import announcer, message_line
from codebreaker.board.views.notebook import above_the_buttons, beside_the_board
from codebreaker.board.views.parts import button, icon, icon_button
from codebreaker.words import Words

Entrances = tuple[Entrance, ...]


def screen(model: Model) -> Html:
    """Draw everything but the dialogs."""
    look, table = model.look, model.table
    pencil = noting(model)
    if table.playing:
        can_undo = bool(table.notebook_undo if pencil else table.undo)
        main_button = _main_button(referee(model).main_label(look.say), all(table.draft.row))
        others = entrances(model, Place.DOCK)
        actions = _actions(look.say, main_button, undoing(model), can_undo, pencil, others)
        controls = h("div", {"id": "controls"}, *above_the_buttons(model, look), actions)
    else:
        controls = end_controls(model, look)
    message = message_line(model, look)
    hinting = any(isinstance(part, Html) and part.id == "hint" for part in message.children)
    dock = h("div", {"id": "dock", "class": "dock", "data-hinting": hinting}, message, controls)
    side = _side(model, look) if model.device.wide else None
    main = h(
        "main",
        {
            "id": "main",
            "data-noting": "grid" if grid_in_dock(model) else pencil,
            "data-hinting": hinting,
        },
        board(model, look),
        dock,
        side,
        announcer(model, look),
    )
    (title,), icons = entrances(model, Place.TITLE), entrances(model, Place.HEADER)
    name = heading(look.say, model)
    header = _header(look.say, name, model.due_elsewhere, title, icons)
    return h("div", {"id": "app", "class": "app"}, header, main)


def _side(model: Model, look: Look) -> Html:
    heading = h("h2", {"id": "side-title", "class": "caps"}, look.say("Notes"))
    attributes = {"id": "side", "aria-labelledby": "side-title"}
    return h("section", attributes, heading, *beside_the_board(model, look))


def page_attributes(model: Model) -> dict[str, str]:
    """Return the attributes of <html> through which the style sheet applies the settings."""
    return {
        "lang": model.language,
        "data-theme": model.settings.theme,
        "data-clues": model.settings.clues,
        "data-marks": model.marks,
        "data-keys": model.settings.shortcuts,
    }


def _icon_buttons(say: Words, entrances: Entrances) -> list[Html]:
    return [icon_button(enter(one), one.icon, one.label(say)) for one in entrances]


@lru_cache(maxsize=2)
def _header(say: Words, name: str, waiting: bool, title: Entrance, icons: Entrances) -> Html:
    label, news = say("Level: {level}", level=name), say("Today's code is waiting")
    # The loader's today.js draws the same dot.
    dot = [h("i", {"data-daily-waiting": True, "title": news})] if waiting else []
    picker = {
        "id": "level-button",
        "class": "picker",
        "aria-haspopup": "dialog",
        "aria-label": f"{label}. {news}" if waiting else label,
    }
    return h(
        "header",
        {"id": "header"},
        h(
            "h1",
            {"class": "logo", "translate": "no"},
            h("span", {"class": "unseen"}, "Codebreaker Master"),
        ),
        button(enter(title), picker, name, icon("chevron-down"), *dot),
        *_icon_buttons(say, icons),
    )


@lru_cache(maxsize=4)
def _main_button(label: str, full: bool) -> Html:
    attributes = {"id": "validate", "class": "primary", "data-partial": not full}
    return button(validate(), attributes, label)


@lru_cache(maxsize=4)
def _actions(
    say: Words, main_button: Html, undo: Message, can_undo: bool, pencil: bool, others: Entrances
) -> Html:
    pressed = {"aria-pressed": str(pencil).lower(), "data-repeats": True}
    undo_name = say("Undo a note") if pencil else say("Undo")
    return h(
        "div",
        {"id": "actions", "class": "actions"},
        icon_button(undo, "undo", undo_name, {"data-idle": not can_undo}),
        icon_button(toggle_pencil(), "pencil", say("Notes"), pressed),
        main_button,
        *_icon_buttons(say, others),
    )
