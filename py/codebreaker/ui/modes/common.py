"""What a mode provides, and the pieces that modes share."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from codebreaker.rules import Rules
from codebreaker.rules.levels import BOARDS
from codebreaker.saves.records import Record, Table
from codebreaker.saves.store import Store
from codebreaker.ui import playing
from codebreaker.ui.html import Html, h
from codebreaker.ui.jobs import Working
from codebreaker.ui.menus import go_to
from codebreaker.ui.model import Effect, Handler, Job, Message, Model, Moment, Update
from codebreaker.ui.views.parts import Content, Look, button
from codebreaker.words import Words
from codebreaker.words.game import table_title


class Mode(NamedTuple):
    """How a kind of game differs from a level's."""

    # These replace the handlers of the same names.
    handlers: Mapping[str, Handler]
    # Added to the message line.
    lines: Callable[[Model, Look], list[Html]] = lambda _model, _look: []
    job: Callable[[Model], Job | None] = lambda _: None


class Feature(NamedTuple):
    """All that one file of this package adds to the game."""

    handlers: Mapping[str, Handler]
    dialogs: Mapping[str, Callable[[Model, Look], Content]] = {}
    jobs: Mapping[str, Callable[[Job, Model, Store], Working]] = {}
    modes: Mapping[str, Mode] = {}


def sit_at(model: Model, name: str, record: Record) -> Model:
    """Go to a table, and put a game on it unless it is there already."""
    model, there = go_to(model, name), model.tables.get(name)
    return model if there and there.record.id == record.id else model.with_table(Table.lay(record))


def under_way(model: Model, name: str) -> bool:
    """Whether a table has a game in which the player has validated a row."""
    table = model.tables.get(name)
    return table is not None and table.under_way


def back_to_a_level(model: Model, message: Message, moment: Moment) -> Update:
    """Leave a game that has no next one for the level with its rules."""
    if model.table.under_way:
        return playing.new_game(model, message, moment)
    board = model.table.record.board
    return go_on_at(model, board if board in BOARDS or board in model.tables else "easy")


def go_on_at(model: Model, board: str) -> Update:
    """Go to a board's game in progress, or to its next."""
    ended = board in model.tables and not model.tables[board].playing
    return go_to(model, board), [Effect("deal")] if ended else []


def board_rules(model: Model, board: str) -> Rules:
    """Return the rules of a board that `board_choice` offered."""
    return BOARDS.get(board) or model.tables["custom"].record.game.rules


def board_choice(model: Model, say: Words, action: str) -> Html:
    """Draw a button for each board, the player's own included."""
    boards = [*BOARDS, *(["custom"] if "custom" in model.tables else [])]
    buttons = [button(action, name, {"class": "item"}, table_title(say, name)) for name in boards]
    return h("div", {"class": "pairs"}, *buttons)


def select(name: str, label: str, options: Mapping[str, str], chosen: str) -> Html:
    """Draw a drop-down list whose choice goes into the model's form."""
    items = [
        h("option", {"value": v, "selected": v == chosen}, text) for v, text in options.items()
    ]
    field = h("select", {"id": f"field-{name}", "name": name, "data-field": True}, *items)
    return h("label", {"class": "switch with-list"}, h("span", {}, label), field)


def chips(*buttons: tuple[str, str]) -> Html:
    """Draw small buttons, each an action and its label, for the message line."""
    drawn = [button(action, None, {"class": "chip-button"}, label) for action, label in buttons]
    return h("div", {"class": "chips"}, *drawn)


PLAIN = Mode({"new-game": back_to_a_level})
