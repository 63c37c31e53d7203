"""What a walk adds to the steps of `words.steps`: its tries, and what they force."""

from collections.abc import Sequence

from codebreaker.coach.factbits import CLAIMS, facts_of
from codebreaker.coach.reasoning.tries import Try
from codebreaker.coach.reasoning.walks import WalkStep
from codebreaker.rules import Rules, Turn
from codebreaker.words import Words, rich
from codebreaker.words.facts import spelt, stated
from codebreaker.words.reasons import reason_in_words
from codebreaker.words.steps import fills_the_code, members_in_words, step_in_words

_MOST_LISTED = 6


def walk_step_in_words(say: Words, turns: Sequence[Turn], step: WalkStep) -> str:
    """Give a step's reason, then its conclusion or its choice in bold."""
    move = step.move
    if isinstance(move, Try):
        text = _try_in_words(say, step.rules, turns, move)
    else:
        text = step_in_words(say, step.rules, turns, move)
    if not (forced := sum(one.facts for one in step.sequels)):
        return text
    if all(fills_the_code(step.rules, one) for one in step.sequels):
        return f"{text} {say('That fills the code.')}"
    facts = stated(say, facts_of(forced & CLAIMS or forced))
    if all(step.draft) and (forced & CLAIMS).bit_count() > 1:
        facts = say("we get {row}", row=rich.whole_row(step.draft))
    return f"{text} {say('By elimination, {facts}.', facts=rich.strong(facts))}"


def _try_in_words(say: Words, rules: Rules, turns: Sequence[Turn], choice: Try) -> str:
    members, number = choice.group
    if members.bit_count() > _MOST_LISTED:
        need = say("We still need {number} more.", number=spelt(say, number))
    else:
        pegs = members_in_words(say, choice.reason.source, members)
        need = say("We still need {number} of {pegs}.", number=spelt(say, number), pegs=pegs)
    ending = say("Try {pegs}.", pegs=members_in_words(say, choice.reason.source, choice.picked))
    return f"{reason_in_words(say, rules, turns, choice.reason)} {need} {rich.strong(ending)}"
