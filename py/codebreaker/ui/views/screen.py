"""The main screen: the header, the board and the dock under the thumb."""

from functools import lru_cache

from codebreaker.rules import Game
from codebreaker.ui.html import Html, h
from codebreaker.ui.model import Model
from codebreaker.ui.views.board import board
from codebreaker.ui.views.messages import announcer, message_line
from codebreaker.ui.views.parts import Look, button, icon, icon_button, look_of, peg_face, with_mark
from codebreaker.words import Words
from codebreaker.words.game import peg_name, table_title


def screen(model: Model) -> Html:
    """Draw everything but the dialogs."""
    look, table = look_of(model), model.table
    noting = table.playing and model.notebook_open and not model.device.wide
    if table.playing:
        above = _notebook(model, look) if noting else _palette(look, model.game.rules.colours)
        controls = h("div", {"id": "controls"}, above, _actions(look.say, bool(table.undo), noting))
    else:
        controls = end_controls(look.say, isinstance(model.game, Game))
    message = message_line(model, look)
    hinting = noting and any(getattr(line, "id", None) == "hint" for line in message.children)
    dock = h("div", {"id": "dock", "class": "dock", "data-hinting": hinting}, message, controls)
    side = _side(model, look) if model.device.wide else None
    main = h(
        "main",
        {"id": "main", "data-noting": noting},
        board(model, look),
        dock,
        side,
        announcer(model, look),
    )
    return h("div", {"id": "app", "class": "app"}, _header(look.say, model.table_name), main)


def _notebook(model: Model, look: Look) -> Html:
    from codebreaker.ui.views.notebook import notebook

    return notebook(look, model.game.rules, model.table.notebook)


def _side(model: Model, look: Look) -> Html:
    if model.coaching.reviewing:
        from codebreaker.ui.views.review import review

        title, parts = look.say("Review"), review(model, look)
    else:
        title, parts = look.say("Notebook"), [_notebook(model, look)]
    heading = h("h2", {"id": "side-title", "tabindex": -1}, title)
    return h("section", {"id": "side", "aria-labelledby": "side-title"}, heading, *parts)


def page_attributes(model: Model) -> dict[str, str]:
    """Return the attributes of <html> through which the style sheet applies the settings."""
    return {
        "lang": model.language,
        "data-theme": model.settings.theme,
        "data-clues": model.settings.clues,
        "data-marks": model.marks,
    }


@lru_cache(maxsize=2)
def _header(say: Words, table: str) -> Html:
    name = table_title(say, table)
    picker = {
        "id": "level-button",
        "class": "picker",
        "aria-haspopup": "dialog",
        "aria-label": say("Level: {level}", level=name),
    }
    return h(
        "header",
        {"id": "header"},
        h("h1", {"translate": "no"}, h("b", {}, "Codebreaker"), " ", h("span", {}, "Master")),
        button("open", "levels", picker, name, icon("down")),
        icon_button("open", "help", "help", say("How to play")),
        icon_button("open", "menu", "menu", say("Menu")),
    )


@lru_cache(maxsize=4)
def _palette(look: Look, colours: int) -> Html:
    say = look.say
    pegs = [
        button(
            "place",
            colour,
            {
                "id": f"colour-{colour}",
                "class": "slot",
                "aria-label": with_mark(look, colour, peg_name(say, colour)),
                "data-colour": colour,
            },
            peg_face(look, colour),
        )
        for colour in range(1, colours + 1)
    ]
    palette = {
        "id": "palette",
        "class": "palette",
        "role": "group",
        "aria-label": say("Palette"),
        "data-palette": True,
        "data-size": colours,
    }
    return h("div", palette, *pegs)


@lru_cache(maxsize=4)
def _actions(say: Words, can_undo: bool, noting: bool) -> Html:
    return h(
        "div",
        {"id": "actions", "class": "actions"},
        icon_button("undo", None, "undo", say("Undo"), {"data-idle": not can_undo}),
        icon_button(
            "notebook", None, "notebook", say("Notebook"), {"aria-pressed": str(noting).lower()}
        ),
        button("validate", None, {"id": "validate", "class": "primary"}, say("Validate")),
        icon_button("hint", None, "hint", say("Hint")),
    )


def end_controls(say: Words, own_game: bool = True) -> Html:
    """Draw the buttons that take the palette's place when a game ends."""
    review = button("review", None, {"id": "review"}, say("Review"))
    again = button("new-game", None, {"id": "again", "class": "primary"}, say("New game"))
    share = button("share", None, {"id": "share"}, say("Share"))
    buttons = [review, again, share] if own_game else [again]
    return h("div", {"id": "controls"}, h("div", {"id": "next", "class": "actions"}, *buttons))
