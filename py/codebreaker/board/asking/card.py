"""The card on which the coach speaks."""

from typing import NamedTuple

from codebreaker.app.html import Html, h
from codebreaker.app.look import Look
from codebreaker.app.messages import Message
from codebreaker.board.views.parts import button, icon
from codebreaker.board.views.sentences import sentence


class Chip(NamedTuple):
    """A button of a card. With an icon, its label is only its name."""

    sends: Message
    label: str
    icon: str = ""


class CoachCard(NamedTuple):
    """A heading, a sentence of `words.rich`, and the ways on. With no sentence, it is waiting."""

    heading: str
    text: str = ""
    main: Chip | None = None
    others: tuple[Chip, ...] = ()
    # The numbers that answer its question.
    answers: tuple[Chip, ...] = ()
    # Whether it is a question's, and whether that has been answered rightly.
    question: bool = False
    right: bool = False
    # Whether it speaks of a supposition, rather than of what is sure.
    tried: bool = False
    # Opens the lesson that teaches what the heading names.
    lesson: Message | None = None


def draw_card(
    look: Look, card: CoachCard, pegs: int, close: Chip | None, name: str = "hint"
) -> Html:
    """Draw a card whose ids start with `name`. Each place keeps its id, and so the focus."""
    waiting = h("progress", {"class": "thinking", "aria-label": look.say("Working…")})
    text = h("p", {}, *sentence(look, card.text, pegs)) if card.text else waiting
    ways_on = [(card.main, "main")] if card.main else []
    ways_on += [(chip, "other") for chip in card.others]
    chips = [_chip(chip, f"{name}-answer-{chip.label}", "answer") for chip in card.answers]
    chips += [_chip(chip, f"{name}-way-{n}", place) for n, (chip, place) in enumerate(ways_on, 1)]
    state = {
        "data-try": card.tried,
        "data-question": card.question,
        "data-right": card.right,
    }
    # Another sentence gets another element, which a screen reader reads and which is not scrolled.
    speech = {"id": f"{name}-text-{len(card.text)}", "class": "coach-text", "tabindex": 0}
    speech["aria-atomic"] = "true"
    return h(
        "div",
        {"id": name, "class": "card coach-card", **state},
        h("p", {"id": f"{name}-heading", "class": "caps"}, _heading(look, card, name)),
        h("div", speech, text),
        # The message line is a live region, and need not read out the buttons at every step.
        h("div", {"id": f"{name}-chips", "class": "coach-chips", "aria-live": "off"}, *chips),
        _chip(close, f"{name}-close", "close") if close else None,
    )


def _heading(look: Look, card: CoachCard, name: str) -> Html | str:
    if not card.lesson:
        return card.heading
    attributes = {"id": f"{name}-lesson", "class": "coach-lesson", "title": look.say("Learn this")}
    return button(card.lesson, attributes, card.heading, icon("graduation-cap"))


def _chip(chip: Chip, element_id: str, place: str) -> Html:
    looks = {
        "main": "chip-button brass",
        "answer": "chip-button coach-answer",
        "close": "plain coach-close",
    }
    attributes = {
        "id": element_id,
        "class": looks.get(place, "chip-button"),
        "aria-label": chip.label if chip.icon else None,
        "title": chip.label if chip.icon else None,
    }
    return button(chip.sends, attributes, icon(chip.icon) if chip.icon else chip.label)
