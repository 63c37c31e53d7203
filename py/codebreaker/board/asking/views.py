"""A question on the coach's card, and the groups that questions leave on the board."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from codebreaker.app.html import Html, h
from codebreaker.app.look import Look
from codebreaker.app.messages import Message
from codebreaker.app.model import Model
from codebreaker.board.asking.attempts import Asking, AskingMove, parts_of
from codebreaker.board.asking.card import Chip, CoachCard
from codebreaker.board.views.sentences import sentence
from codebreaker.coach.reasoning.settling import Group
from codebreaker.words import Words, rich
from codebreaker.words.questions import (
    answer_in_words,
    asked_in_words,
    drawn_group,
    found_in_words,
    premise_in_words,
    principle_in_words,
    rebuttal_in_words,
)
from codebreaker.words.steps import line_in_words


class QuestionButtons(NamedTuple):
    """What a question's buttons send. Each stands for a move of `Asking`."""

    answering: Callable[[int], Message]
    onward: Message
    again: Message
    shown: Message


def buttons_for(move: Callable[[Model, AskingMove], Model | None]) -> QuestionButtons:
    """Return the buttons that hand each move to one handler."""

    def answering(number: int) -> Message:
        return Message("answer", str(number), move, (partial(Asking.counting, number=number),))

    return QuestionButtons(
        answering,
        Message("next-step", "", move, (Asking.onward,)),
        Message("try-again", "", move, (Asking.again,)),
        Message("show-me", "", move, (Asking.shown,)),
    )


def question_card(say: Words, asking: Asking, model: Model, sends: QuestionButtons) -> CoachCard:
    """Put a question on a card. Once it is done, the ways on are for the caller to add."""
    posed, asked, line = asking.part
    card = CoachCard(asking.posed.idea.title(say), question=True)
    if asking.done:
        found = asking.attempt.outcome == "found"
        text = found_in_words(say, posed) if found else answer_in_words(say, posed)
        return card._replace(text=text, right=found)
    show = Chip(sends.shown, say("Show me"))
    card = card._replace(others=(show,))
    if not asked:
        assert line
        text = line_in_words(say, posed.rules, posed.turns, line.step, supposing=True)
        return card._replace(text=text, main=Chip(sends.onward, say("What follows?")), tried=True)
    if job := asking.rebuttal_job:
        rebuttal, main = model.answer(job), Chip(sends.onward, say("A smaller step"))
        if asking.at_last_part or (rebuttal and rebuttal.true_too):
            main = Chip(sends.again, say("Try again"))
        text = rebuttal_in_words(say, posed, job.claimed, rebuttal) if rebuttal else ""
        return card._replace(text=text, main=main)
    text = f"{_lead(say, asking)} {rich.strong(asked_in_words(say, posed.step, asked))}"
    numbers = tuple(Chip(sends.answering(number), str(number)) for number in asking.numbers)
    return card._replace(text=text.strip(), answers=numbers, tried=bool(line))


def _lead(say: Words, asking: Asking) -> str:
    """Say what to reason from. The second time of asking says more, or says it another way."""
    posed, _, line = asking.part
    if line and asking.miss:
        return say(
            "Row {row}’s clue still works. Look for too many ticks, or too many crosses.",
            row=asking.miss[0],
        )
    if line:
        return say("The square marks show what we have supposed.")
    if not asking.at_last_part:
        return premise_in_words(say, posed)
    smaller = parts_of(posed)[-2].posed
    if smaller == posed:
        return f"{principle_in_words(say, posed)} {premise_in_words(say, posed)}"
    counted = rich.not_strong(answer_in_words(say, smaller))
    return counted if smaller.step.rows == posed.step.rows else f"{counted} {_rows(say, asking)}"


def _rows(say: Words, asking: Asking) -> str:
    index = asking.posed.step.rows[-1]
    return say("Row {row} scores {n}.", row=index + 1, n=sum(asking.posed.turns[index].clue))


def known_groups(look: Look, groups: Sequence[Group], name: str = "groups") -> Html:
    """Draw the groups that have been proved."""
    drawn = [part for group in groups for part in sentence(look, drawn_group(group), 0)]
    # It may scroll sideways, which a keyboard can do only if it takes the focus.
    attributes = {"id": name, "class": "known-groups", "tabindex": 0}
    return h("p", attributes, h("span", {}, look.say("Known")), *drawn)
