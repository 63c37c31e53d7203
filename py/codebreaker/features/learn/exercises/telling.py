"""A proof as the slides of a lesson: a line of the coach's at a time, with the signs so far."""

from collections.abc import Sequence

from codebreaker.board.known import rows_lit, signs_of
from codebreaker.coach.facts import Fact
from codebreaker.coach.reasoning.ideas import Idea
from codebreaker.coach.reasoning.settling import Clash
from codebreaker.coach.reasoning.steps import Step, Supposition, length, lines_of
from codebreaker.features.learn.exercises.exercise import Scene, Slide
from codebreaker.rules import Row
from codebreaker.words import Words, rich
from codebreaker.words.facts import stated
from codebreaker.words.steps import line_in_words

_MOST_LINES = 6
_MOST_CHANGED = 2


def can_be_told(proof: Sequence[Step]) -> bool:
    """Whether a proof is short, and each of its steps simple enough for a beginner."""
    return length(proof) <= _MOST_LINES and all(map(_is_simple, proof))


def _is_simple(step: Step) -> bool:
    if isinstance(step, Supposition):
        return len(step.clash.source.rows) == 1 and all(map(_is_simple, step.steps))
    _, _, _, plus, minus = step.source
    if step.idea in (Idea.CHANGED_COLOURS, Idea.CHANGED_SLOTS):
        return plus.bit_count() == minus.bit_count() <= _MOST_CHANGED
    # Two scores are easy to add up if the rows test every colour, or share none.
    return not (step.idea is Idea.TWO_SCORES and plus and minus)


def slides_of(say: Words, scene: Scene, proof: Sequence[Step]) -> list[Slide]:
    """Put each line into words, with the rows that it uses lit."""
    rules, turns, slides = scene.rules, scene.turns, []
    for line in lines_of(rules, proof):
        step = line.step
        scene = scene._replace(signs=signs_of(rules, line.known, line.sure))
        broken = (*[None] * line.rows[0], False) if isinstance(step, Clash) else ()
        shown = scene._replace(lit=rows_lit(line.rows), fits=broken)
        slides.append(Slide(line_in_words(say, rules, turns, step), shown))
    return slides


def belied(say: Words, scene: Scene, code: Row, fact: Fact) -> Slide:
    """Show a code that fits every clue, and a fact about it."""
    text = say(
        "The code could be {row}, which fits every clue. So it may be that {facts}.",
        row=rich.whole_row(code),
        facts=stated(say, [fact]),
    )
    return Slide(text, scene._replace(code=code, supposed=True, fits=(True,) * len(scene.turns)))
