"""Moving between tables, and putting games on them."""

from codebreaker.app.messages import message
from codebreaker.app.model import Event, Happening, Model
from codebreaker.app.registry import TABLES
from codebreaker.rules import Rules
from codebreaker.saves.modes import Mode
from codebreaker.saves.records import Record, Table

FIRST_TABLE = next(iter(TABLES))


def has_a_game(model: Model, name: str) -> bool:
    """Whether a table has a game, or can deal itself one."""
    return name in TABLES and (name in model.tables or TABLES[name].deals)


def under_way(model: Model, name: str) -> bool:
    """Whether a table has a game in which the player has validated a row."""
    return name in model.tables and model.tables[name].under_way


def go_to(model: Model, name: str) -> Model:
    """Put a table on screen, as it was left."""
    settings = model.settings
    # At a start, the table being left is the one that the last visit ended on.
    left = settings.table if name == model.table_name else model.table_name
    if left != name:
        settings = settings._replace(table=name, previous_table=left)
    return model._replace(
        table_name=name,
        settings=settings,
        dialog=None,
        request=None,
        validated_at=None,
        event=None,
        reading=None,
        armed=None,
    )


@message("table")
def choose_table(model: Model, name: str) -> Model | None:
    """Go to a table that has a game."""
    return with_a_game(go_to(model, name)) if has_a_game(model, name) else None


def sit_at(model: Model, name: str, record: Record) -> Model:
    """Go to a table, and put a game on it unless that is there already."""
    model, there = go_to(model, name), model.tables.get(name)
    return model if there and there.record.id == record.id else model.with_table(Table.lay(record))


def deal(model: Model, name: str, rules: Rules, mode: Mode) -> Model:
    """Go to a table, and start a game there on a code drawn at random."""
    return sit_at(model, name, Record.draw(rules, mode, model.now.chance, model.now.date))


def with_a_game(model: Model) -> Model:
    """Make sure that the table on screen has a game: deal one, or fall back on the first table."""
    if model.table_name in model.tables:
        return model
    spec = TABLES.get(model.table_name)
    if not (spec and spec.deals and spec.rules and spec.mode):
        return with_a_game(model._replace(table_name=FIRST_TABLE))
    record = Record.draw(spec.rules, spec.mode, model.now.chance, model.now.date)
    return model.with_table(Table.lay(record))


def play_on_at(model: Model, name: str) -> Model:
    """Go to a table's game in progress or, if that has ended, to a new one like it."""
    model = with_a_game(go_to(model, name if has_a_game(model, name) else FIRST_TABLE))
    return model if model.table.playing else deal_again(model)


def deal_again(model: Model) -> Model:
    """Replace the game on screen with a new one like it."""
    rules = TABLES[model.table_name].rules or model.game.rules
    dealt = deal(model, model.table_name, rules, model.record.mode)
    return dealt._replace(event=Event(Happening.STARTED))
