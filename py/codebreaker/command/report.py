"""What `solve` prints for a reader: reasons, a proof or a walk, and one row to play."""

from collections.abc import Iterator

from codebreaker.coach import count_codes, suggest
from codebreaker.coach.reasoning.hints import all_hints
from codebreaker.coach.reasoning.ideas import Idea
from codebreaker.coach.reasoning.proofs import prove
from codebreaker.coach.reasoning.settling import Finding
from codebreaker.coach.reasoning.steps import Supposition, lines_of
from codebreaker.coach.reasoning.walks import Router
from codebreaker.rules import Row, Rules, Turn, format_row
from codebreaker.rules.verdicts import fits
from codebreaker.words import Words, rich
from codebreaker.words.game import row_in_words
from codebreaker.words.steps import line_in_words, step_in_words
from codebreaker.words.walks import walk_step_in_words
from codebreaker.work import finish


def report(say: Words, rules: Rules, turns: tuple[Turn, ...]) -> Iterator[str]:
    """Yield the lines of the report on turns that some code fits."""
    if code := next((row for row, clue in turns if clue.exact == rules.pegs), None):
        yield f"Solved: the code is {_named(say, code)}."
        return
    count, row = count_codes(rules, turns), suggest(rules, turns)
    can_win = fits(rules, turns, row)
    if count == 1:
        yield "1 code remains. Here is the proof:"
        yield from _proof(say, rules, turns)
    else:
        yield f"{count:,} codes remain."
        if turns:
            yield from _reasons_and_walk(say, rules, turns, row if can_win else None)
    if len(turns) >= rules.rows:
        yield f"All {rules.rows} rows of this level have been played."
    if not can_win:
        yield "The best row to play cannot be the code: it is chosen for what its clue will tell."
    yield f"Play {_named(say, row)}."


def _proof(say: Words, rules: Rules, turns: tuple[Turn, ...]) -> Iterator[str]:
    """Indent whatever rests on a supposition."""
    depth = 0
    for number, line in enumerate(lines_of(rules, finish(prove(rules, turns))), 1):
        depth -= isinstance(line.step, Supposition)
        text = rich.plain(say, line_in_words(say, rules, turns, line.step))
        yield f"{number:2}. {'  ' * depth}{text}"
        depth += isinstance(line.step, Finding) and line.step.idea is Idea.SUPPOSE


def _reasons_and_walk(
    say: Words, rules: Rules, turns: tuple[Turn, ...], to: Row | None
) -> Iterator[str]:
    """Give the bulb's hints, and walk on from them: `to` the row to play, if that fits."""
    hints = finish(all_hints(rules, turns))
    for hint in hints:
        yield f"- {rich.plain(say, step_in_words(say, rules, turns, hint))}"
    router = Router(rules, turns)
    row = to or router.target()
    yield f"From there to a row that fits, {_named(say, row)}:"
    for number, step in enumerate(router.route(row, hints), 1):
        text = rich.plain(say, walk_step_in_words(say, turns, step))
        yield f"{number:2}. {'try ' if step.tried else 'must'}  {text}"


def _named(say: Words, row: Row) -> str:
    return format_row(row) if say.numbers else f"{format_row(row)} ({row_in_words(say, row)})"
