"""Putting a position on the board. Only the latest is kept."""

from random import Random

from codebreaker.app.address import UNKNOWN_LINK
from codebreaker.app.effects import UseStore, doing
from codebreaker.app.messages import message
from codebreaker.app.model import Job, Model
from codebreaker.app.opening import sit_at
from codebreaker.features.practice import BOOKMARK, PRACTICE
from codebreaker.features.practice.positions import dealing, disguised
from codebreaker.features.practice.schedule import STAGES, Slip, dropped, stage_of, waiting
from codebreaker.rules import LEVELS, Game
from codebreaker.saves.records import Record, Table
from codebreaker.saves.store import Store
from codebreaker.work import Work

# The memos of a position: its slip, the day of that game, and whether its first try is spent.
SLIP, PLAYED_ON, MISSED = "slip", "played-on", "missed"


class DealFresh(Job[Game]):
    """Deals a position of some stage."""

    stage: int
    seed: int

    def work(self) -> Work[Game]:
        """Play its given rows."""
        level, given = STAGES[self.stage - 1]
        return dealing(LEVELS[level], given, Random(self.seed))

    def answered(self, model: Model, answer: Game) -> Model:
        """Put it on the board."""
        return doing(model, UseStore(lambda now, store: _show(now, store, _laid(now, answer))))


def _laid(model: Model, game: Game) -> Table:
    return Table.lay(Record.start(game, PRACTICE, model.now.chance, model.now.date))


def _show(model: Model, store: Store, table: Table) -> Model:
    """Show a new position. The last one goes, unless the player has left work on it."""
    last = store.table_at(BOOKMARK.name)
    if last and (not last.begun or last.record.id == model.record.id):
        store.discard(last.record.id)
    return sit_at(model, BOOKMARK.name, table)


def _position_of(model: Model, store: Store, slip: Slip) -> Table | None:
    record = store.finished_game(slip.game)
    if not record or record.given or not isinstance(game := record.game, Game):
        return None
    if not 2 <= slip.row <= len(game.turns):
        return None
    table = _laid(model, disguised(game, slip.row, model.now.chance))
    day = model.now.day_of(record.ended or 0)
    return table.with_memo(SLIP, slip.counter).with_memo(PLAYED_ON, str(day))


def next_position(model: Model, store: Store) -> Model:
    """Show a slip that is due, or else deal a fresh position."""
    while due := waiting(model.progress, model.now.today):
        if table := _position_of(model, store, due[0]):
            return _show(model, store, table)
        # Its game has been deleted to make room.
        model = model.with_progress(dropped(due[0]))
        if due[0] in waiting(model.progress, model.now.today):
            break
    seed = model.now.chance.getrandbits(32)
    return model._replace(request=DealFresh(stage_of(model.progress), seed))


@message("practice")
def practise(model: Model, slip: str) -> Model:
    """Go to a named slip. With none, go on with the position in hand, or to the next."""

    def show_slip(now: Model, store: Store) -> Model:
        table = _position_of(now, store, Slip.named(slip))
        return _show(now, store, table) if table else now._replace(notice=UNKNOWN_LINK)

    return doing(model, UseStore(show_slip if slip else _resumed_or_next))


def _resumed_or_next(model: Model, store: Store) -> Model:
    last = store.table_at(BOOKMARK.name)
    if not (last and last.playing):
        return next_position(model, store)
    # A fresh position from an earlier day gives way to today's slips.
    is_stale = not last.memo(SLIP) and model.now.day_of(last.record.started) < model.now.today
    if is_stale and waiting(model.progress, model.now.today):
        return next_position(model, store)
    return sit_at(model, BOOKMARK.name, last)
