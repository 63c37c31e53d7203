"""One stop of a walk, as a card."""

from codebreaker.app.messages import Message
from codebreaker.features.hints.card import Chip, CoachCard
from codebreaker.features.hints.stepping import Stop
from codebreaker.rules import Rules
from codebreaker.words import Words
from codebreaker.words.walks import (
    dead_end_in_words,
    ending_in_words,
    open_try_in_words,
    try_heading,
    walk_step_heading,
    walk_step_in_words,
)


def walk_card(
    say: Words, rules: Rules, stop: Stop, onward: Message, back: Message | None
) -> CoachCard:
    """Put a stop into words. At the row there is no main button: what follows is the caller's."""
    if step := stop.step:
        text, main = walk_step_in_words(say, stop.turns, step), Chip(onward, say("Next"))
        card = CoachCard(walk_step_heading(say, step), text, main, tried=step.tried)
    elif waiting := stop.open_try:
        text = open_try_in_words(say, rules, stop.turns, waiting, stop.failed_picks)
        main = Chip(onward, say("Choose for me"))
        card = CoachCard(try_heading(say, waiting.choice), text, main, tried=True)
    elif broken := stop.dead_end:
        text = dead_end_in_words(say, rules, stop.turns, broken)
        card = CoachCard(say("A dead end"), text, Chip(onward, say("Take it back")), tried=True)
    else:
        card = CoachCard(say("A row that fits"), ending_in_words(say, stop.progress.row))
    return card._replace(back=Chip(back, say("Back"), icon="arrow-left") if back else None)
