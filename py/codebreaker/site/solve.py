"""`codebreaker solve`: the coach's view of rows and clues typed on the command line."""

import json
import re
from collections.abc import Sequence

from codebreaker.coach import count_codes, suggest
from codebreaker.coach.facts import Fact
from codebreaker.coach.hints import all_steps
from codebreaker.coach.steps import Step
from codebreaker.rules import Clue, Row, RuleError, Rules, Turn, format_row, parse_row, score
from codebreaker.rules.levels import checked_row
from codebreaker.words import words_for
from codebreaker.words.game import row_in_words
from codebreaker.words.hints import step_in_words

_CLUE = re.compile(r"\s*\(?\s*([0-9]{1,3})\s*[,;/\s]\s*([0-9]{1,3})\s*\)?\s*")
_SPLIT_ROW = re.compile(r"([^=]* )?[^= ]{1,3}")
_ENGLISH = words_for("en")


def solve(rules: Rules, words: Sequence[str], as_json: bool) -> str:
    """Return the report on these turns. A RuleError says in one line what is wrong with them."""
    turns = [_read_turn(rules, number, text) for number, text in enumerate(_regrouped(words), 1)]
    steps = all_steps(rules, turns)
    count = count_codes(rules, turns)
    code = next((row for row, clue in turns if clue.exact == rules.pegs), None)
    row = code or suggest(rules, turns)
    can_win = count_codes(rules, [*turns, Turn(row, score(row, row))]) > 0
    if as_json:
        report = {
            "count": count,
            "suggestion": format_row(row),
            "can_be_code": can_win,
            "solved": code is not None,
            "deductions": [_as_data(rules, turns, step) for step in steps],
        }
        return json.dumps(report, indent=2)
    if code:
        return f"Solved: the code is {_named(code)}."
    lines = ["1 code remains." if count == 1 else f"{count:,} codes remain."]
    lines += [f"- {step_in_words(_ENGLISH, rules, turns, step)}" for step in steps]
    if turns and not steps:
        lines.append("Nothing is certain yet.")
    if len(turns) >= rules.rows:
        lines.append(f"All {rules.rows} rows of this level have been played.")
    lines.append(f"Play {_named(row)}.")
    if not can_win:
        lines.append("That row cannot be the code: it is chosen for what its clue will tell.")
    # A console that is not UTF-8 may have no curly apostrophe.
    return "\n".join(lines).replace("’", "'")


def _regrouped(words: Sequence[str]) -> list[str]:
    """Rejoin a row that the shell split for want of quotes, as in Ro Ja . Or=1,2."""
    texts: list[str] = []
    for word in words:
        if texts and _SPLIT_ROW.fullmatch(texts[-1]):
            texts[-1] += f" {word}"
        else:
            texts.append(word)
    return texts


def _read_turn(rules: Rules, number: int, text: str) -> Turn:
    notation, _, clue = text.partition("=")
    numbers = _CLUE.fullmatch(clue)
    try:
        if not numbers:
            raise RuleError(f"write ROW=EXACT,MISPLACED, such as 1234=1,2, not {text[:60]!r}")
        row = checked_row(rules, parse_row(notation))
        if not any(row):
            raise RuleError("the row is empty: it needs at least one peg")
    except RuleError as error:
        raise RuleError(f"row {number}: {error}") from None
    return Turn(row, Clue(int(numbers[1]), int(numbers[2])))


def _named(row: Row) -> str:
    return f"{format_row(row)} ({row_in_words(_ENGLISH, row)})"


def _as_data(rules: Rules, turns: Sequence[Turn], step: Step) -> dict[str, object]:
    return {
        "technique": step.technique,
        "rows": step.rows,
        "facts": [_fact_as_data(fact) for fact in step.facts],
        "text": step_in_words(_ENGLISH, rules, turns, step),
    }


def _fact_as_data(fact: Fact) -> dict[str, object]:
    measure = "slot" if fact.kind in ("in-slot", "not-in-slot") else "copies"
    return {"kind": fact.kind, "colour": fact.colour, measure: fact.number}
