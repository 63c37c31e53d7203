"""`codebreaker solve`: the coach's view of rows and clues typed on the command line."""

import json
from collections.abc import Sequence

from codebreaker.coach import count_codes, suggest
from codebreaker.coach.facts import Fact
from codebreaker.coach.hints import all_steps
from codebreaker.coach.steps import Step
from codebreaker.coach.walks.steps import WalkStep
from codebreaker.coach.walks.walking import whole_walk
from codebreaker.coach.work import finish
from codebreaker.command.typed.turns import read_turns
from codebreaker.rules import Row, Rules, Turn, format_row, score
from codebreaker.site.deductions import step_in_words
from codebreaker.site.telling import telling_turns
from codebreaker.words import words_for
from codebreaker.words.game import row_in_words
from codebreaker.words.rich import plain
from codebreaker.words.walks import walk_step_in_words

_ENGLISH = words_for("en")


def solve(rules: Rules, words: Sequence[str], as_json: bool) -> str:
    """Return the report on these turns. A RuleError says in one line what is wrong with them."""
    turns = read_turns(rules, words)
    telling = telling_turns(rules, turns)
    steps = [telling.renumbered(step) for step in all_steps(rules, telling.turns)]
    count = count_codes(rules, telling.turns)
    code = next((row for row, clue in turns if clue.exact == rules.pegs), None)
    row = code or suggest(rules, telling.turns)
    can_win = count_codes(rules, [*telling.turns, Turn(row, score(row, row))]) > 0
    walk = finish(whole_walk(rules, turns, only=telling.indexes))
    if as_json:
        report = {
            "count": count,
            "suggestion": format_row(row),
            "can_be_code": can_win,
            "solved": code is not None,
            "deductions": [_as_data(rules, turns, step) for step in steps],
            "walk": [
                {"tried": step.tried, "rows": step.rows, "text": _told(step)} for step in walk
            ],
        }
        return json.dumps(report, indent=2)
    if code:
        return f"Solved: the code is {_named(code)}."
    lines = ["1 code remains." if count == 1 else f"{count:,} codes remain."]
    lines += [f"- {step_in_words(_ENGLISH, rules, turns, step)}" for step in steps]
    if turns and not steps:
        lines.append("Nothing is certain yet.")
    if turns:
        lines.append(f"A walk to a row that fits, {_named(walk[-1].draft)}:")
        for number, step in enumerate(walk, 1):
            lines.append(f"{number:2}. {'try ' if step.tried else 'must'}  {_told(step)}")
    if len(turns) >= rules.rows:
        lines.append(f"All {rules.rows} rows of this level have been played.")
    lines.append(f"Play {_named(row)}.")
    if not can_win:
        lines.append("That row cannot be the code: it is chosen for what its clue will tell.")
    # A console that is not UTF-8 may have no curly apostrophe.
    return "\n".join(lines).replace("’", "'")


def _told(step: WalkStep) -> str:
    return plain(_ENGLISH, walk_step_in_words(_ENGLISH, step))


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
