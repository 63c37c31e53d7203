"""Putting a game on screen. The one that was there is saved already, and simply waits."""

from codebreaker.app.effects import UseStore, doing
from codebreaker.app.messages import message
from codebreaker.app.model import Event, Happening, Model, Moment, Notice
from codebreaker.app.registry import BOOKMARKS
from codebreaker.app.spec import HISTORY
from codebreaker.rules import Rules
from codebreaker.saves.modes import Mode
from codebreaker.saves.records import Record, Table
from codebreaker.saves.store import Store

FIRST_BOOKMARK = next(iter(BOOKMARKS))


def table_at(store: Store, name: str, now: Moment) -> Table | None:
    """Return a bookmark's game, dealing one if it has none and can."""
    if not (bookmark := BOOKMARKS.get(name)):
        return None
    table = store.table_at(name)
    if table is None and bookmark.deals and bookmark.rules and bookmark.mode:
        return Table.lay(Record.draw(bookmark.rules, bookmark.mode, now.chance, now.date))
    return table


def at_or_first(store: Store, name: str, now: Moment) -> tuple[str, Table]:
    """Return a bookmark and its game or, if it has none, the first level and its game."""
    table = table_at(store, name, now)
    return (name, table) if table else at_or_first(store, FIRST_BOOKMARK, now)


def sit_at(model: Model, bookmark: str, table: Table) -> Model:
    """Put a game on screen, and point a bookmark to it."""
    settings = model.settings
    # At a start, the bookmark being left is the one that the last visit ended on.
    left = settings.table if bookmark == model.bookmark else model.bookmark
    if left != bookmark:
        settings = settings._replace(table=bookmark, previous_table=left)
    return model._replace(
        table=table,
        bookmark=bookmark,
        settings=settings,
        dialog=None,
        request=None,
        validated_at=None,
        event=None,
        reading=None,
        armed=None,
    )


def show_table(model: Model, store: Store, table: Table) -> Model:
    """Put a game on screen, under the bookmark that suits it."""
    record = table.record
    is_old = record.is_result and not record.has_fixed_id
    if is_old and store.id_at(record.bookmark) != record.id:
        return sit_at(model, HISTORY.name, table)
    return sit_at(model, record.bookmark, table)


def open_game(model: Model, record: Record) -> Model:
    """Show the game with a record's id as it was left or, if there is none, that record."""

    def show(now: Model, store: Store) -> Model:
        return show_table(now, store, store.table(record.id) or Table.lay(record))

    return doing(model, UseStore(show))


def go_to(model: Model, name: str, otherwise: Notice | None = None) -> Model:
    """Show a bookmark's game as it was left. If there is none, stay, and give a notice."""

    def show(now: Model, store: Store) -> Model:
        table = table_at(store, name, now.now)
        return sit_at(now, name, table) if table else now._replace(notice=otherwise)

    return doing(model, UseStore(show))


@message("table")
def choose_bookmark(model: Model, name: str) -> Model:
    """Show a bookmark's game."""
    return go_to(model, name)


def play_on_at(model: Model, name: str) -> Model:
    """Go to a bookmark's game in progress or, if that has ended, to a new one like it."""

    def show(now: Model, store: Store) -> Model:
        now = sit_at(now, *at_or_first(store, name, now.now))
        return now if now.table.playing else deal_again(now)

    return doing(model, UseStore(show))


def deal(model: Model, rules: Rules, mode: Mode) -> Model:
    """Start a game on a code drawn at random."""
    record = Record.draw(rules, mode, model.now.chance, model.now.date)
    return sit_at(model, record.bookmark, Table.lay(record))


def deal_again(model: Model) -> Model:
    """Start a new game like the one on screen."""
    rules = BOOKMARKS[model.bookmark].rules or model.game.rules
    return deal(model, rules, model.record.mode)._replace(event=Event(Happening.STARTED))


def discarding(model: Model) -> Model:
    """Delete the game on screen, which the player is about to leave for good."""
    identity = model.record.id

    def discard(now: Model, store: Store) -> Model:
        store.discard(identity)
        return now

    return doing(model, UseStore(discard))
