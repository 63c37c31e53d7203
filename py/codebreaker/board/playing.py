"""Validating rows, reading clues, and ending and starting games."""

from codebreaker.app.effects import Feel, Vibrate, doing
from codebreaker.app.messages import message
from codebreaker.app.model import Event, Happening, Model, Notice
from codebreaker.app.registry import referee
from codebreaker.board.carrying import ONLY_CARRIED, only_carried, with_notes_of
from codebreaker.rules import Game, Row, Status
from codebreaker.saves.records import Record, Table

DOUBLE_PRESS_MS = 500

EMPTY_ROW = Notice(lambda say: say("Place at least one peg first."), warning=True)
LAST_ROW = Notice(lambda say: say("This is the last row: fill every slot."), warning=True)
NEW_BEST = Notice(lambda say: say("A new record!"))


def just_validated(model: Model) -> bool:
    """Whether a press now could be the second half of the one that validated a row."""
    return model.validated_at is not None and model.now.at - model.validated_at < DOUBLE_PRESS_MS


@message("validate")
def validate(model: Model) -> Model | None:
    """Hand the draft to the referee, unless this is the second half of a double press."""
    table = model.table
    as_laid = not any(table.draft.row) or only_carried(table)
    if not table.playing or (just_validated(model) and as_laid):
        return None
    return referee(model).validate(model)


@message("clue")
def read_clue(model: Model, row: int) -> Model:
    """Ask the referee about a row's clue."""
    return referee(model).read_clue(model, row)


@message("new-game")
def new_game(model: Model) -> Model:
    """Ask the referee for the next game."""
    return referee(model).next_game(model)


@message("give-up")
def give_up(model: Model) -> Model:
    """End the game as a loss, which reveals the code."""
    if model.table.playing:
        model = _move_on(model, model.record.resigned(model.now.date), Happening.RESIGNED)
    return model._replace(dialog=None)


def helped(model: Model) -> Model:
    """Mark the game on screen as played with help."""
    return model if model.record.helped else model.with_record(model.record._replace(helped=True))


def refusal_of_draft(model: Model) -> Notice | None:
    """Say why the draft cannot be played, if it cannot."""
    row = model.table.draft.row
    if not any(row):
        return EMPTY_ROW
    if all(row):
        return None
    if model.game.rows_left == 1:
        return LAST_ROW
    return ONLY_CARRIED if only_carried(model.table) else None


def refuse(model: Model, why: Notice) -> Model:
    """Leave the draft as it is, and say why."""
    return doing(model._replace(notice=why), Vibrate(Feel.REFUSAL))


def play_row(model: Model, row: Row, against: Game | None = None) -> Model:
    """Play a row against the game's code, or against another game with the same turns."""
    record = model.record._replace(game=against or model.game).after(row, model.now.date)
    feel = Feel.WIN if record.game.status is Status.WON else Feel.ROW
    return doing(_move_on(model, record, Happening.VALIDATED), Vibrate(feel))


def _move_on(model: Model, record: Record, how: Happening) -> Model:
    before = model.table
    table = with_notes_of(Table.lay(record), before)
    if table.playing:
        table = table._replace(memos=before.memos)
    won_unaided = record.game.status is Status.WON and record.can_be_best
    return model.with_table(table)._replace(
        notice=NEW_BEST if won_unaided and len(record.game.turns) < (model.best or 0) else None,
        event=Event(how),
        storage_news=None,
        notebook_open=False,
        validated_at=model.now.at,
    )
