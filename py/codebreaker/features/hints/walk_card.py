"""One stop of a walk, as a card."""

from codebreaker.app.messages import Message
from codebreaker.features.hints.card import Card, Chip
from codebreaker.features.hints.stepping import Stop
from codebreaker.words import Words
from codebreaker.words.walks import (
    dead_end_in_words,
    ending_in_words,
    open_try_in_words,
    step_title,
    walk_step_in_words,
)


def walk_card(say: Words, stop: Stop, onward: Message, back: Message | None) -> Card:
    """Put a stop into words. At the row there is no main button: what follows is the caller's."""
    if step := stop.step:
        text, main = walk_step_in_words(say, step), Chip(onward, say("Next"))
        card = Card(step_title(say, step), text, main, tried=step.tried)
    elif waiting := stop.open_try:
        text = open_try_in_words(say, waiting, stop.failed_picks)
        main = Chip(onward, say("Choose for me"))
        card = Card(step_title(say, waiting), text, main, tried=True)
    elif broken := stop.dead_end:
        text = dead_end_in_words(say, stop.turns[broken.row], broken)
        card = Card(say("A dead end"), text, Chip(onward, say("Take it back")), tried=True)
    else:
        card = Card(say("A row that fits"), ending_in_words(say, stop.progress.row))
    return card._replace(back=Chip(back, say("Back"), icon="arrow-left") if back else None)
