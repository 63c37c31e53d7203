"""`codebreaker solve`: the coach's view of rows and clues typed on the command line."""

import json
from collections.abc import Sequence

from codebreaker.coach import count_codes, suggest, walk
from codebreaker.coach.codes.conflicts import some_fitting
from codebreaker.coach.factbits import facts_of
from codebreaker.coach.facts import Fact
from codebreaker.coach.reasoning.deductions import Searched, deducing, technique_of
from codebreaker.coach.reasoning.steps import Step
from codebreaker.command.report import report
from codebreaker.command.typed.turns import read_turns, uses_names
from codebreaker.rules import RuleError, Rules, Turn, format_row
from codebreaker.rules.verdicts import fits
from codebreaker.words import Words, rich, words_for
from codebreaker.words.facts import numbered, stated
from codebreaker.words.steps import step_in_words
from codebreaker.words.walks import walk_step_in_words
from codebreaker.work import finish

MOST_TURNS = 100
"""The coach compares every two rows, so its time grows with the square of their number."""


def solve(rules: Rules, words: Sequence[str], as_json: bool) -> str:
    """Return the report on these turns. A RuleError says in one line what is wrong with them."""
    turns = tuple(read_turns(rules, words))
    if len(turns) > MOST_TURNS:
        raise RuleError(f"{len(turns):,} turns are too many: give {MOST_TURNS} at most")
    finish(some_fitting(rules, turns))
    say = words_for("en", numbers=bool(turns) and not uses_names(rules, words))
    if as_json:
        return json.dumps(_as_data(say, rules, turns), indent=2)
    # A console that is not UTF-8 may have no curly apostrophe.
    return "\n".join(report(say, rules, turns)).replace("’", "'")


def _as_data(say: Words, rules: Rules, turns: Sequence[Turn]) -> dict[str, object]:
    code = next((row for row, clue in turns if clue.exact == rules.pegs), None)
    row = code or suggest(rules, turns)
    return {
        "count": count_codes(rules, turns),
        "suggestion": format_row(row),
        "can_be_code": fits(rules, turns, row),
        "solved": code is not None,
        "deductions": [
            {
                "technique": technique_of(step),
                "rows": step.rows,
                "facts": [_fact_as_data(fact) for fact in facts_of(step.facts)],
                "text": rich.plain(say, _deduction_in_words(say, rules, turns, step)),
            }
            for step in finish(deducing(rules, turns))
        ],
        "walk": [
            {
                "tried": step.tried,
                "rows": step.rows,
                "text": rich.plain(say, walk_step_in_words(say, turns, step)),
            }
            for step in walk(rules, turns)
        ],
    }


def _deduction_in_words(
    say: Words, rules: Rules, turns: Sequence[Turn], step: Step | Searched
) -> str:
    if not isinstance(step, Searched):
        return step_in_words(say, rules, turns, step)
    rows = f"{'row' if len(step.rows) == 1 else 'rows'} {numbered(say, step.rows)}"
    return f"In every code that fits {rows}, {stated(say, facts_of(step.facts))}."


def _fact_as_data(fact: Fact) -> dict[str, object]:
    measure = "slot" if fact.kind in ("in-slot", "not-in-slot") else "copies"
    return {"kind": fact.kind, "colour": fact.colour, measure: fact.number}
