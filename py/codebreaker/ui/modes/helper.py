"""The helper for a game on a real board: the player enters the clues as well as the rows."""

from codebreaker.rules import Clue, Turn
from codebreaker.rules.transcript import Transcript
from codebreaker.saves.records import Draft, Record, Table
from codebreaker.saves.store import Store
from codebreaker.ui.html import Html, h
from codebreaker.ui.jobs import Working
from codebreaker.ui.menus import go_to
from codebreaker.ui.model import Job, Message, Model, Moment, Note, Update
from codebreaker.ui.modes.common import (
    Feature,
    Mode,
    board_choice,
    board_rules,
    chips,
    sit_at,
    under_way,
)
from codebreaker.ui.views.parts import Content, Look, button, still_row, tray
from codebreaker.words.coaching import codes_left, conflict_in_words


def start(model: Model, message: Message, moment: Moment) -> Update:
    """Start on a board, or go back to the rows already entered."""
    if not message.value:
        return (
            go_to(model, "helper")
            if "helper" in model.tables
            else choose_board(model, message, moment)[0]
        ), []
    record = Record.start(Transcript(board_rules(model, message.value)), moment.chance, moment.date)
    return sit_at(model, "helper", record._replace(mode="helper")), []


def choose_board(model: Model, _message: Message, _: Moment) -> Update:
    """Ask which board the game is on."""
    return model._replace(dialog="helper"), []


def ask_for_clue(model: Model, _message: Message, _: Moment) -> Update:
    """Ask what the draft scored."""
    if not any(model.table.draft.row):
        return model._replace(note=Note("empty-row") if model.table.playing else None), []
    return _ask(model, len(model.game.turns), Clue(0, 0)), []


def score_suggestion(model: Model, message: Message, moment: Moment) -> Update:
    """Ask what the coach's row scored."""
    draft = Draft(model.coaching.suggestion or model.table.draft.row)
    return ask_for_clue(model.with_table(model.table._replace(draft=draft)), message, moment)


def correct_clue(model: Model, message: Message, _: Moment) -> Update:
    """Ask again what a played row scored."""
    index = message.numbers[0] - 1
    return _ask(model, index, model.game.turns[index].clue), []


def _ask(model: Model, index: int, clue: Clue) -> Model:
    form = {"turn": str(index), "exact": str(clue.exact), "misplaced": str(clue.misplaced)}
    return model._replace(dialog="clue", form=form)


def _asked(model: Model) -> tuple[int, Turn]:
    index, turns = int(model.form["turn"]), model.game.turns
    row = turns[index].row if index < len(turns) else model.table.draft.row
    return index, Turn(row, Clue(int(model.form["exact"]), int(model.form["misplaced"])))


def enter_clue(model: Model, _message: Message, _: Moment) -> Update:
    """Take the clue as given. One that cannot be is pointed out, not refused."""
    (index, turn), turns = _asked(model), model.game.turns
    draft = model.table.draft if index < len(turns) else None
    return _with_turns(model, (*turns[:index], turn, *turns[index + 1 :]), draft), []


def take_back(model: Model, _message: Message, _: Moment) -> Update:
    """Move a played row back into the draft, where its pegs can be corrected."""
    (index, turn), turns = _asked(model), model.game.turns
    return _with_turns(model, turns[:index] + turns[index + 1 :], Draft(turn.row)), []


def _with_turns(model: Model, turns: tuple[Turn, ...], draft: Draft | None) -> Model:
    table = Table.lay(model.table.record._replace(game=Transcript(model.game.rules, turns)))
    draft = draft if draft and table.playing else table.draft
    return model.with_table(table._replace(draft=draft, notebook=model.table.notebook))._replace(
        dialog=None
    )


def job(model: Model) -> Job | None:
    """Ask for advice on each new position."""
    state = model.coaching
    return Job("advise-helper", state.game, hash(state.turns)) if state.codes_left is None else None


def advise(_job: Job, model: Model, _: Store) -> Working:
    """Count the codes left and choose a row, or find the rows that conflict."""
    from codebreaker.coach.codes import fitting
    from codebreaker.coach.hints import conflict
    from codebreaker.coach.suggestions import suggesting

    rules, turns = model.game.rules, model.game.turns
    count = (yield from fitting(rules, turns)).count
    row = (yield from suggesting(rules, turns)) if count else ()
    rows = () if count else (yield from conflict(rules, turns))
    return lambda now: now._replace(
        coaching=now.coaching._replace(codes_left=count, suggestion=row, conflict=rows)
    )


def lines(model: Model, look: Look) -> list[Html]:
    """Show what remains and what to play, or which rows conflict."""
    say, state = look.say, model.coaching
    if state.codes_left is None:
        return [h("p", {}, say("Working…"))]
    if state.conflict:
        return [h("p", {"class": "warning"}, conflict_in_words(say, state.conflict))]
    if not model.table.playing:
        return []
    advice = h("div", {"id": "hint"}, still_row(look, state.suggestion))
    count = h("p", {"class": "note"}, codes_left(say, state.codes_left))
    return [count, advice, chips(("score-suggestion", say("Play this row")))]


def board_dialog(model: Model, look: Look) -> Content:
    """Explain the helper, and offer the boards."""
    say = look.say
    about = say(
        "Enter the rows and clues of a game played elsewhere, or think of a code and score the "
        "coach's rows. Choose the board:"
    )
    parts = [h("p", {}, about), board_choice(model, say, "helper")]
    if under_way(model, "helper"):
        parts.append(h("p", {"class": "warning"}, say("Choosing a board clears the rows entered.")))
        parts.insert(0, button("table", "helper", {"class": "primary"}, say("Keep playing")))
    return say("Helper for a real board"), parts


def clue_dialog(model: Model, look: Look) -> Content:
    """Ask for a row's clue."""
    say, (index, turn) = look.say, _asked(model)
    parts = [
        h("p", {"class": "sample"}, still_row(look, turn.row, turn.clue)),
        _count("exact", say("Right colour, right place"), turn.clue.exact, len(turn.row)),
        _count("misplaced", say("Right colour, wrong place"), turn.clue.misplaced, len(turn.row)),
        button("enter-clue", None, {"class": "primary"}, say("Validate")),
    ]
    if index < len(model.game.turns):
        parts.append(button("take-back", None, {"class": "item"}, say("Take this row back")))
    return say("Row {n}", n=index + 1), parts


def _count(name: str, legend: str, chosen: int, pegs: int) -> Html:
    field = {"type": "radio", "name": name, "data-field": True}
    options = [
        h(
            "label",
            {"class": "chip"},
            h("input", {"id": f"{name}-{n}", **field, "value": n, "checked": n == chosen}),
            str(n),
        )
        for n in range(pegs + 1)
    ]
    sample = tray(Clue(1, 0) if name == "exact" else Clue(0, 1), 1)
    return h("fieldset", {"class": "counts"}, h("legend", {}, sample, legend), *options)


FEATURE = Feature(
    {
        "helper": start,
        "score-suggestion": score_suggestion,
        "enter-clue": enter_clue,
        "take-back": take_back,
    },
    {"helper": board_dialog, "clue": clue_dialog},
    {"advise-helper": advise},
    {
        "helper": Mode(
            {"validate": ask_for_clue, "clue": correct_clue, "new-game": choose_board}, lines, job
        )
    },
)
