"""The plain data from which the loader shows a saved game before Python has started."""

from codebreaker.app.bookkeeping import few_left, signs_of
from codebreaker.app.model import Model
from codebreaker.app.overlay import Sign, SignIndex, kind_of
from codebreaker.app.registry import heading, next_step, referee
from codebreaker.rules import Rules, format_row
from codebreaker.saves.fields import Fields
from codebreaker.saves.notebook import Notebook
from codebreaker.saves.records import Play, Table
from codebreaker.saves.verdicts import is_flawless, is_judged, kept_credit
from codebreaker.words.game import repeats_rule, rows_left_caption


def preview(model: Model) -> Fields:
    """Describe the game on screen as a player sees it, but for the draft, which every tap changes.

    The code is there only once it has been revealed.
    """
    say, record, game, judge = model.look.say, model.record, model.game, referee(model)
    fields: Fields = {
        "id": record.id,
        "leads_here": judge.address(model),
        "mode": record.mode.name,
        "board": record.board,
        "size": [game.rules.pegs, game.rules.colours, game.rules.rows],
        "title": heading(say, model),
        "rule": repeats_rule(say, game.rules),
        "status": game.status.value,
        "rows": _rows(game),
        "draft": format_row((None,) * game.rules.pegs),
        "selected": 1,
        "language": say.language,
        "left": rows_left_caption(say, game.rows_left),
    }
    if model.table.playing:
        notes = _notes(model.table.notebook, game.rules) if model.table.notebook else {}
        main = ["validate", "", judge.main_label(say)]
        return {**fields, **notes, "pencil": model.pencil_on, "main": main}
    step = next_step(say, model)
    return {
        **fields,
        "code": format_row(record.revealed or (None,) * game.rules.pegs),
        **{f"label-{action}": label for action, label in judge.end_labels(say).items()},
        "room": judge.end_card_room(record),
        "ended": record.ended,
        "result": judge.result(say, record),
        **(_credit(model) if is_judged(record) else {}),
        "best": judge.standing(say, model),
        "main": step and [step.sends.action, step.sends.value, step.label],
    }


def shows(shown: Fields | None, table: Table) -> bool:
    """Whether the loader, with this preview or with none, was showing this game."""
    if shown is None:
        return table.untouched and table.draft.selected == 0
    actual = {
        "id": table.record.id,
        "status": table.record.game.status.value,
        "rows": _rows(table.record.game),
        "draft": format_row(table.draft.row),
        "selected": table.draft.selected + 1,
    }
    return all(shown.get(name) == value for name, value in actual.items())


def _credit(model: Model) -> Fields:
    credit = kept_credit(model.table)
    return {
        "praise": referee(model).praise(model.look.say, model),
        "verdicts": list(credit.verdicts) if credit else [],
        "flawless": is_flawless(model.record, credit),
    }


def _rows(game: Play) -> list[str]:
    return [f"{format_row(row)}={clue.exact},{clue.misplaced}" for row, clue in game.turns]


def _notes(notebook: Notebook, rules: Rules) -> Fields:
    """List each colour's signs, on the palette and then in each slot, and the shield's pegs."""
    signs, places = SignIndex(signs_of(notebook)), (None, *range(1, rules.pegs + 1))
    shown = [[signs.on(colour + 1, slot) for slot in places] for colour in range(rules.colours)]
    return {
        "signs": [",".join(map(_sign_name, line)) for line in shown],
        "shield": [format_row(left) for left in few_left(notebook, rules)],
    }


def _sign_name(sign: Sign | None) -> str:
    return f"{kind_of(sign)}{'?' if sign.implied else ''}" if sign else ""
