"""Validating rows, reading clues, and ending and starting games."""

from codebreaker.rules import Game, Status
from codebreaker.rules.errors import EmptyRowError, IncompleteLastRowError
from codebreaker.saves.records import Record, Table
from codebreaker.ui.model import Effect, Handler, Message, Model, Moment, Note, Update

DOUBLE_PRESS_MS = 500


def is_double_press(model: Model, message: Message, moment: Moment) -> bool:
    """Whether this is the second half of a press that has already validated a row."""
    if model.validated_at is None or moment.at - model.validated_at >= DOUBLE_PRESS_MS:
        return False
    if message.action == "validate":
        # A code that has been sent stays in the draft.
        return model.table.record.mode == "compose" or not any(model.table.draft.row)
    return (
        message.action in ("new-game", "review", "share")
        and not model.table.playing
        and not model.dialog
    )


def validate(model: Model, _: Message, moment: Moment) -> Update:
    """Play the draft, or say why it cannot be played."""
    if not model.table.playing or not isinstance(model.game, Game):
        return model, []
    try:
        game = model.game.play(model.table.draft.row)
    except EmptyRowError:
        return model._replace(note=Note("empty-row")), [Effect("vibrate", "refusal")]
    except IncompleteLastRowError:
        return model._replace(note=Note("last-row")), [Effect("vibrate", "refusal")]
    feel = "win" if game.status is Status.WON else "row"
    return _move_on(model, game, moment, Note("validated")), [Effect("vibrate", feel)]


def read_clue(model: Model, message: Message, _: Moment) -> Update:
    """Put a row's clue into words."""
    return model._replace(note=Note("clue", message.numbers[0])), []


def new_game(model: Model, _message: Message, _: Moment) -> Update:
    """Start the next game, asking first if that would give one up."""
    if model.table.under_way:
        return model._replace(dialog="give-up"), []
    return model._replace(dialog=None, validated_at=None, event=Note("started")), [Effect("deal")]


def give_up(model: Model, _: Message, moment: Moment) -> Update:
    """End the game as a loss, which reveals the code."""
    if model.table.playing and isinstance(model.game, Game):
        model = _move_on(model, model.game.resign(), moment, Note("resigned"))
    return model._replace(dialog=None), []


def _move_on(model: Model, game: Game, moment: Moment, event: Note) -> Model:
    ended = None if game.status is Status.PLAYING else moment.date
    record: Record = model.table.record._replace(game=game, ended=ended)
    table = Table.lay(record, model.table.best)._replace(notebook=model.table.notebook)
    note = Note("new-best") if model.table.best and table.best != model.table.best else None
    model = model.with_table(table)._replace(note=note)
    return model._replace(event=event, notice=None, notebook_open=False, validated_at=moment.at)


HANDLERS: dict[str, Handler] = {
    "validate": validate,
    "clue": read_clue,
    "new-game": new_game,
    "give-up": give_up,
}
