"""A proof as pages: for each step a reason, a conclusion, and the signs so far."""

from collections.abc import Iterable, Sequence

from codebreaker.app.overlay import Sign
from codebreaker.coach.facts import Fact
from codebreaker.features.learn.exercises.counts import Count, Idea
from codebreaker.features.learn.exercises.exercise import Page, Scene
from codebreaker.features.learn.exercises.reasoning import Step, opposite
from codebreaker.rules import Row
from codebreaker.words import Words, rich
from codebreaker.words.facts import statements
from codebreaker.words.game import listed

_MOST_STEPS = 6
_MOST_CHANGED = 2
_CAN_CLASH = (Idea.ROW_TOTAL, Idea.EXACT)
# Their reasons already say what they rest on.
_BY_ELIMINATION = (Idea.LAST_SLOT, Idea.LAST_COLOUR)


def can_be_told(proof: Sequence[Step]) -> bool:
    """Whether a proof is short, and each of its steps simple enough for two sentences."""
    return len(proof) <= _MOST_STEPS and all(map(_is_simple, proof))


def _is_simple(step: Step) -> bool:
    if step.tally is None:
        return True
    idea, rows, _, plus, minus = step.tally
    if not step.found:
        return idea in _CAN_CLASH
    if idea in (Idea.CHANGE, Idea.CHANGED_COPIES):
        return 0 < len(plus) == len(minus) <= _MOST_CHANGED
    if idea is Idea.LAST_SLOT:
        return step.found[0].kind == "in-slot"
    return bool(rows) or idea is not Idea.COPIES


def pages_of(say: Words, scene: Scene, proof: Sequence[Step]) -> list[Page]:
    """Put each step into words, with the rows that it uses lit."""
    pages, signs = [], scene.signs
    tried = next((step.found[0] for step in proof if step.tally is None), None)
    supposed: set[Fact] = set()
    for step in proof:
        if rests_on_try := step.tally is None or not supposed.isdisjoint(step.given):
            supposed.update(step.found)
        if step.tally and step.tally.idea is Idea.GROUP_INSIDE:
            pages.append(_the_group(say, scene._replace(signs=signs), step.tally.rows[0]))
        signs += tuple(_signs(step.settled + step.found, tried=rests_on_try))
        rows = step.tally.rows if step.tally else ()
        shown = scene._replace(signs=signs, lit=tuple((row + 1, ()) for row in rows))
        if step.tally is None:
            text = say("Suppose that {facts}.", facts=_stated(say, step.found))
        elif step.found:
            text = f"{_reason(say, scene, step.tally, step.found)} {_conclusion(say, step)}"
        elif tried:
            so = say("So {facts}.", facts=_stated(say, [opposite(tried)]))
            text = f"{_clash(say, step.tally, step.settled)} {rich.strong(so)}"
            shown = shown._replace(fits=(*[None] * rows[0], False))
        pages.append(Page(text, shown))
    return pages


def belied(say: Words, scene: Scene, code: Row, fact: Fact) -> Page:
    """Show a code that fits every clue, and a fact about it."""
    text = say(
        "The code could be {row}, which fits every clue. So it may be that {facts}.",
        row=rich.whole_row(code),
        facts=_stated(say, [fact]),
    )
    return Page(text, scene._replace(code=code, supposed=True, fits=(True,) * len(scene.turns)))


def _signs(facts: Iterable[Fact], *, tried: bool) -> Iterable[Sign]:
    for kind, colour, number in facts:
        if kind in ("in-slot", "not-in-slot"):
            yield Sign(colour, kind == "in-slot", number + 1, tried)
        elif kind == "at-least" or number == 0:
            yield Sign(colour, kind == "at-least", None, tried, copies=max(number, 1))


def _stated(say: Words, facts: Iterable[Fact]) -> str:
    return listed(say, statements(say, facts, rich.pegs))


def _conclusion(say: Words, step: Step) -> str:
    found = _stated(say, step.found)
    if not step.given or (step.tally and step.tally.idea in _BY_ELIMINATION):
        return rich.strong(say("So {facts}.", facts=found))
    if step.tally and step.tally.idea is Idea.EXACT and step.found[0].kind == "in-slot":
        return say("Its other pegs are ruled out, so {facts}.", facts=rich.strong(found))
    return say("As {known}, {facts}.", known=_stated(say, step.given), facts=rich.strong(found))


def _clash(say: Words, count: Count, settled: Sequence[Fact]) -> str:
    blanks = {"row": count.rows[0] + 1, "n": count.number, "pegs": _pegs(settled)}
    too_many = settled[0] in count.plus
    if count.idea is Idea.EXACT and too_many:
        return say("Row {row} has just {n} in the right place, but {pegs} make more.", **blanks)
    if count.idea is Idea.EXACT:
        return say(
            "Row {row} needs {n} in the right place, which is impossible without {pegs}.", **blanks
        )
    if too_many:
        return say("Row {row} scores just {n}, but {pegs} make more.", **blanks)
    return say("Row {row} needs to score {n}, which is impossible without {pegs}.", **blanks)


def _the_group(say: Words, scene: Scene, index: int) -> Page:
    """Count the colours that a row leaves out, before that count is carried to another row."""
    (row, clue), rules = scene.turns[index], scene.rules
    group = tuple(Fact("at-least", peg, 1) for peg in range(1, rules.colours + 1) if peg not in row)
    count = Count(Idea.LEFT_OUT, (index,), rules.pegs - sum(clue), group)
    return Page(_one_row(say, scene, count), scene._replace(lit=((index + 1, ()),)))


def _pegs(facts: Iterable[Fact]) -> str:
    return rich.pegs(fact.colour for fact in facts)


def _reason(say: Words, scene: Scene, count: Count, found: Sequence[Fact]) -> str:
    if len(count.rows) == 2:
        return _two_rows(say, scene, count)
    if count.rows:
        return _one_row(say, scene, count)
    if count.idea is Idea.LAST_SLOT:
        return say("Just one slot is left for {peg}.", peg=_pegs(found[:1]))
    if count.idea is Idea.LAST_COLOUR:
        return say("Every other colour is ruled out of slot {n}.", n=found[0].number + 1)
    return say("The code has {n} different colours.", n=scene.rules.pegs)


def _one_row(say: Words, scene: Scene, count: Count) -> str:
    row, total, n = count.rows[0] + 1, sum(scene.turns[count.rows[0]].clue), count.number
    match count.idea:
        case Idea.NOTHING_SCORED:
            return say("Row {row} scores nothing.", row=row)
        case Idea.ALL_SCORED:
            return say("Every peg of row {row} scores, so it has all the code’s colours.", row=row)
        case Idea.LEFT_OUT:
            return say(
                "Row {row} scores {total}, so the code needs {n} more from {pegs}, which it "
                "leaves out.",
                row=row,
                total=total,
                n=n,
                pegs=_pegs(count.plus),
            )
        case Idea.NONE_IN_PLACE:
            return say("Row {row} has no peg in the right place.", row=row)
        case Idea.EXACT:
            return say("Row {row} has exactly {n} in the right place.", row=row, n=n)
        case Idea.COPIES:
            return say(
                "Row {row} scores {n}, and each peg that scores needs its own copy in the code.",
                row=row,
                n=n,
            )
    return say("Row {row} scores {n}.", row=row, n=n)


def _two_rows(say: Words, scene: Scene, count: Count) -> str:
    first, second = count.rows
    before, after = (sum(scene.turns[row].clue) for row in count.rows)
    blanks = {"one": first + 1, "other": second + 1, "n": count.number, "pegs": _pegs(count.plus)}
    if count.idea is Idea.GROUPS_APART:
        return say(
            "Rows {one} and {other} share no colour and score {total} together, which leaves {n} "
            "for {pegs}.",
            total=before + after,
            **blanks,
        )
    if count.idea is Idea.GROUP_INSIDE:
        return say(
            "Row {row} holds that whole group and scores {total}, which leaves {n} for {pegs}.",
            row=second + 1,
            total=after,
            **blanks,
        )
    blanks |= {"old": _pegs(count.minus), "before": before, "after": after}
    if before == after:
        return say(
            "From row {one} to row {other}, swapping {old} for {pegs} leaves the score at {after}.",
            **blanks,
        )
    return say(
        "From row {one} to row {other}, swapping {old} for {pegs} takes the score from {before} "
        "to {after}.",
        **blanks,
    )
