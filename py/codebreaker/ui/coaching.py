"""Asking the coach: hints, aids and the review. Its long work is in `coach_jobs`."""

from collections.abc import Sequence

from codebreaker.rules import Game, Row, Rules, Turn, score
from codebreaker.saves.records import Draft
from codebreaker.ui.drafting import edit
from codebreaker.ui.model import (
    Coaching,
    Handler,
    Hint,
    Job,
    Message,
    Model,
    Moment,
    Note,
    Stage,
    Update,
)

COACH_JOBS = ("advice", "suggestion", "count", "review")


def wanted_of_the_coach(model: Model) -> Job | None:
    """Return the coach's work that the screen is waiting for."""
    state, played = model.coaching, len(model.game.turns)
    if not model.table.playing:
        reviewing = state.reviewing or model.dialog == "review"
        unfinished = reviewing and len(state.reports) < played
        return Job("review", state.game, len(state.reports)) if unfinished else None
    hint = state.hint
    if hint and hint.shown and hint.stage is Stage.THINKING:
        return Job("advice", state.game, played)
    if hint and hint.shown and hint.stage is Stage.ROW and not state.suggestion:
        return Job("suggestion", state.game, played)
    counting = aids_apply(model) and model.settings.count_aid == "on" and state.codes_left is None
    return Job("count", state.game, played) if counting else None


def in_step(model: Model) -> Model:
    """Forget what the coach said of another position, and mark a game that an aid is helping."""
    record, state = model.table.record, model.coaching
    turns = record.game.turns
    if (state.game, state.turns) != (record.id, turns):
        # A corrected clue may make false what was true.
        grown = state.game == record.id and turns[: len(state.turns)] == state.turns
        model = model._replace(
            coaching=Coaching(record.id, turns, state.told if grown else frozenset())
        )
    return _helped(model) if turns and aids_apply(model) else model


def aids_apply(model: Model) -> bool:
    """Whether an aid is on, in a game that it can help."""
    switched_on = "on" in (model.settings.count_aid, model.settings.draft_aid)
    return switched_on and model.table.playing and isinstance(model.game, Game)


def ruled_out_by(rules: Rules, turns: Sequence[Turn], row: Row) -> int | None:
    """Return the first row, from 1, whose clue a full row does not fit; 0 for too many copies."""
    too_many = 0 if max(map(row.count, row)) > rules.max_copies else None
    numbered = enumerate(turns, 1)
    return next((n for n, turn in numbered if score(row, turn.row) != turn.clue), too_many)


def ask_for_hint(model: Model, _message: Message, _: Moment) -> Update:
    """Give away one stage more, and after the last start on something new."""
    # The helper's clues may conflict, and the coach must have found that they do not.
    unsound = not isinstance(model.game, Game) and not model.coaching.codes_left
    if unsound or not model.table.playing:
        return model, []
    hint = model.coaching.hint
    if hint is None or hint.stage is Stage.ROW:
        return with_hint(_helped(model), Hint()), []
    stage = hint.stage if hint.stage is Stage.THINKING else Stage(hint.stage + 1)
    return with_hint(model, hint._replace(stage=stage, shown=True)), []


def next_hint(model: Model, _message: Message, _: Moment) -> Update:
    """Move on to another fact, without being shown a row to play."""
    return with_hint(model, Hint()), []


def hide_hint(model: Model, _message: Message, _: Moment) -> Update:
    """Put the hint away. Asking again takes it up where it was."""
    hint = model.coaching.hint
    return (with_hint(model, hint._replace(shown=False)) if hint else model), []


def use_suggestion(model: Model, message: Message, moment: Moment) -> Update:
    """Put the coach's row into the draft."""
    row = model.coaching.suggestion
    if not row:
        return model, []
    model, _ = hide_hint(model, message, moment)
    return edit(model, Draft(row, model.table.draft.selected), Note("redrafted"))


def with_hint(model: Model, hint: Hint) -> Model:
    """Show a hint. Once its reason has been shown, it is not offered again."""
    state = model.coaching
    told = state.told.union(hint.facts) if hint.stage is Stage.REASON else state.told
    return model._replace(coaching=state._replace(hint=hint, told=told))


def open_review(model: Model, message: Message, _: Moment) -> Update:
    """Show the review: over the board or, if there is room, beside it until asked again."""
    if model.table.playing or not isinstance(model.game, Game) or not model.game.turns:
        return model, []
    if model.device.wide:
        state = in_step(model).coaching
        closing = state.reviewing and message.action == "review"
        return model._replace(coaching=state._replace(reviewing=not closing)), []
    return model._replace(dialog="review"), []


def _helped(model: Model) -> Model:
    table = model.table
    if table.record.helped:
        return model
    return model.with_table(table._replace(record=table.record._replace(helped=True)))


HANDLERS: dict[str, Handler] = {
    "hint": ask_for_hint,
    "next-hint": next_hint,
    "hide-hint": hide_hint,
    "use-row": use_suggestion,
    "review": open_review,
}
