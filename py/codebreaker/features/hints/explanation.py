"""A deduction as the hints and the review both show it."""

from collections.abc import Sequence

from codebreaker.app.html import Html, h
from codebreaker.coach.steps import Step
from codebreaker.rules import Rules, Turn
from codebreaker.words import Words
from codebreaker.words.hints import explain


def explanation(say: Words, rules: Rules, turns: Sequence[Turn], step: Step) -> list[Html]:
    """Draw the fact and its reason, with the working folded away beneath them."""
    fact, reason, fact_first, working = explain(say, rules, turns, step)
    gist = (h("b", {}, fact), " ", reason) if fact_first else (reason, " ", h("b", {}, fact))
    parts = [h("p", {"class": "note"}, *gist)]
    if working:
        lines = h("ol", {}, *[h("li", {}, sentence) for sentence in working])
        summary = h("summary", {}, say("Step by step"))
        parts.append(h("details", {"class": "working"}, summary, lines))
    return parts
