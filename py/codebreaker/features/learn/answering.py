"""What can be tapped to answer an exercise."""

from codebreaker.app.html import Html, h
from codebreaker.app.look import Look
from codebreaker.app.messages import Message
from codebreaker.app.overlay import Overlay
from codebreaker.board.overlays import Taps
from codebreaker.board.views.palette import palette_of
from codebreaker.board.views.parts import button, peg_face, still_peg, tray, with_mark
from codebreaker.board.views.played import slot_label
from codebreaker.coach.reasoning.questions import Answer
from codebreaker.features.learn.exercises.exercise import Exercise, Pick, Scene
from codebreaker.features.learn.picture import SCOPE
from codebreaker.features.learn.sitting import (
    Sitting,
    answer_with,
    empty_slot,
    pick_colour,
    pick_peg,
)
from codebreaker.rules import Clue
from codebreaker.rules.tallies import tallies_of
from codebreaker.words import rich
from codebreaker.words.game import row_in_words


def pick_number(number: int) -> Message:
    """Make the message that answers with a slot, or with the clue of a row."""
    return answer_with((number,))


TAPS = {
    Pick.COLOUR: Taps(colour=pick_colour, peg=pick_peg),
    Pick.PEG: Taps(peg=pick_peg),
    Pick.SLOT: Taps(peg=pick_peg),
    Pick.CLUE: Taps(clue=pick_number),
    Pick.BUILD: Taps(colour=pick_colour),
}


def overlay_of(exercise: Exercise, scene: Scene, *, asking: bool) -> Overlay:
    """Return a scene's signs, with rings on the answers if only a few are offered."""
    code = scene.code if scene.fits else None
    tested = tallies_of(exercise.rules, tuple(scene.turns), code) if code else None
    overlay = Overlay(scene.signs, tallies=tested)
    if not (asking and exercise.ringed):
        return overlay
    played = [
        (row, slot)
        for row, turn in enumerate(scene.turns, 1)
        for slot, peg in enumerate(turn.row, 1)
        if (peg, slot) in exercise.options
    ]
    colours = tuple(answer[0] for answer in exercise.options if exercise.pick is Pick.COLOUR)
    return overlay._replace(offered_colours=colours, offered_pegs=tuple(played))


def palette(look: Look, exercise: Exercise, taps: Taps, overlay: Overlay) -> Html | None:
    """Draw the palette. Where only places are asked for it is small, but a proof may rest on it."""
    if exercise.pick not in (Pick.COLOUR, Pick.BUILD, Pick.PEG, Pick.SLOT):
        return None
    drawn = palette_of(look, exercise.rules.colours, taps, overlay, scope=SCOPE)
    small = exercise.pick in (Pick.PEG, Pick.SLOT)
    return h("div", {"id": "lesson-colours", "class": "lesson-colours"}, drawn) if small else drawn


def choices(look: Look, exercise: Exercise, sitting: Sitting) -> Html | None:
    """Draw the clues or rows on offer, or the row being built."""
    if exercise.pick is Pick.BUILD:
        return _draft(look, exercise, sitting)
    if exercise.pick not in (Pick.SCORE, Pick.ROW):
        return None
    buttons = []
    for index, answer in enumerate(exercise.options):
        label, inside = _choice(look, exercise, answer)
        verdict = "right" if exercise.accepts(answer) else "wrong"
        attributes = {
            "id": f"lesson-choice-{index}",
            "class": "button",
            "aria-label": label,
            "data-verdict": verdict if answer == sitting.answer else None,
        }
        buttons.append(button(answer_with(answer), attributes, *inside))
    group = {"id": "lesson-choices", "class": "lesson-choices", "data-pegs": exercise.rules.pegs}
    return h("div", {**group, "data-of": exercise.pick.name.lower()}, *buttons)


def _choice(look: Look, exercise: Exercise, answer: Answer) -> tuple[str, list[Html]]:
    if exercise.pick is Pick.ROW:
        pegs = h("span", {"class": "mini"}, *[still_peg(look, peg) for peg in answer])
        return row_in_words(look.say, answer), [pegs]
    clue = Clue(*answer)
    label = rich.plain(look.say, rich.clue(clue)) if any(clue) else look.say("Nothing scored")
    return label, [tray(clue, exercise.rules.pegs), h("span", {}, label)]


def _draft(look: Look, exercise: Exercise, sitting: Sitting) -> Html:
    slots = [
        button(
            empty_slot(slot),
            {
                "id": f"lesson-slot-{slot}",
                "class": "slot",
                "aria-label": with_mark(look, peg, slot_label(look.say, slot, peg)),
                "data-colour": peg,
            },
            peg_face(look, peg),
        )
        for slot, peg in enumerate(sitting.draft or (None,) * exercise.rules.pegs, 1)
    ]
    group = {"role": "group", "aria-label": look.say("Your row"), "aria-live": "polite"}
    return h("div", {"id": "lesson-choices", "class": "card lesson-draft", **group}, *slots)
