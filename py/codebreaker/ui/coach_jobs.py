"""Runs the coach for the screen. Each job passes it rules and turns, and never the game."""

from codebreaker.coach.codes import fitting
from codebreaker.coach.facts import Fact
from codebreaker.coach.hints import new_steps, next_step, wrong_mark
from codebreaker.coach.review import reviewing
from codebreaker.coach.suggestions import suggesting
from codebreaker.coach.work import Work
from codebreaker.saves.notebook import CERTAIN, RULED_OUT, most_copies
from codebreaker.ui.coaching import with_hint
from codebreaker.ui.model import Change, Hint, Model, Stage


def _advice(model: Model) -> Work[Change]:
    rules, turns, told = model.game.rules, model.game.turns, model.coaching.told
    marks = [fact for fact in _marks(model) if fact not in told]
    if wrong := (yield from wrong_mark(rules, turns, marks)):
        hint = Hint(Stage.ROWS, rows=wrong[1], facts=(wrong[0],))
    elif step := (yield from next_step(rules, turns, [*marks, *sorted(told)])):
        hint = Hint(Stage.ROWS, rows=step.rows, facts=step.facts, step=step)
    else:
        hint = Hint(Stage.ROW)
    if hint.facts and not hint.rows:
        hint = hint._replace(stage=Stage.REASON)
    return lambda now: with_hint(now, hint)


def _suggestion(model: Model) -> Work[Change]:
    row = yield from suggesting(model.game.rules, model.game.turns)
    return lambda now: now._replace(coaching=now.coaching._replace(suggestion=row))


def _count(model: Model) -> Work[Change]:
    codes = yield from fitting(model.game.rules, model.game.turns)
    return lambda now: now._replace(coaching=now.coaching._replace(codes_left=codes.count))


def _review(model: Model) -> Work[Change]:
    rules, turns, done = model.game.rules, model.game.turns, model.coaching.reports
    index = len(done)
    review = yield from reviewing(rules, turns, index)
    won = turns[index].clue.exact == rules.pegs
    steps = [] if won else (yield from new_steps(rules, turns[: index + 1]))
    reports = (*done, (review, tuple(steps)))
    return lambda now: now._replace(coaching=now.coaching._replace(reports=reports))


def _marks(model: Model) -> list[Fact]:
    facts = []
    for colour, entry in enumerate(model.table.notebook, 1):
        for slot, mark in enumerate(entry.slots):
            if mark in (CERTAIN, RULED_OUT):
                facts.append(Fact("in-slot" if mark == CERTAIN else "not-in-slot", colour, slot))
        if entry.least:
            facts.append(Fact("at-least", colour, entry.least))
        if entry.most < most_copies(model.game.rules):
            facts.append(Fact("at-most", colour, entry.most))
    return facts


JOBS = {"advice": _advice, "suggestion": _suggestion, "count": _count, "review": _review}
