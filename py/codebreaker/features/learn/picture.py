"""A lesson's board. It is drawn like the game's, and matches none of its stable selectors."""

from collections.abc import Callable

from codebreaker.app.html import Html, h
from codebreaker.app.look import Look
from codebreaker.app.messages import Message
from codebreaker.app.overlay import Overlay
from codebreaker.board.overlays import Taps
from codebreaker.board.views.parts import button, peg_face, still_peg, still_row
from codebreaker.board.views.played import Showing, played_rows, row_number, slot_label
from codebreaker.board.views.shield import covers
from codebreaker.board.views.signs import PegSigns, signed_peg
from codebreaker.features.learn.exercises.exercise import Scene
from codebreaker.rules import Row, score
from codebreaker.words.game import repeats_rule, row_in_words, verdict_name

SCOPE = "lesson-"


def picture(
    look: Look, scene: Scene, overlay: Overlay, taps: Taps, slot: Callable[[int], Message] | None
) -> list[Html]:
    """Draw a scene and its key. With `slot`, the code's slots are buttons."""
    if scene.codes:
        return [_codes_left(look, scene), _key(look)]
    reading = len(scene.turns) if scene.earned else None
    showing = Showing(overlay, lit=scene.lit, reading=reading, earned=scene.earned)
    rows = [*played_rows(look, scene.turns, taps, showing, SCOPE)]
    if scene.unscored:
        rows.append(_unscored(look, scene, scene.unscored))
    board = h(
        "div",
        {"id": "lesson-board", "class": "board", "data-pegs": scene.rules.pegs},
        _shield(look, scene, slot),
        h("ol", {"id": "lesson-rows", "class": "rows"}, *rows),
    )
    return [board, _key(look, repeats_rule(look.say, scene.rules))]


def _key(look: Look, rule: str = "") -> Html:
    """Recall what a clue's pegs mean, since a beginner soon forgets."""
    say = look.say
    pips = [
        h("span", {"data-earned": "exact"}, say("exact: right place")),
        h("span", {"data-earned": "misplaced"}, say("misplaced: wrong place")),
    ]
    return h(
        "p",
        {"id": "lesson-key", "class": "fine lesson-key"},
        h("span", {"class": "earned", "aria-hidden": "true"}, *pips),
        h("span", {}, rule) if rule else None,
    )


def _shield(look: Look, scene: Scene, slot: Callable[[int], Message] | None) -> Html:
    say, code = look.say, scene.code
    if slot:
        slots = _slot_buttons(look, scene, slot)
    elif code:
        row = row_in_words(say, code)
        label = (
            say("On test: {row}", row=row) if scene.supposed else say("The code: {row}", row=row)
        )
        pegs = [still_peg(look, peg) for peg in code]
        slots = h("div", {"class": "slots", "role": "img", "aria-label": label}, *pegs)
    else:
        slots = covers(look, scene.rules, (), scene.signs)
    caption = say("on test") if scene.supposed else say("the code")
    side = h("p", {"class": "side", "aria-hidden": "true"}, caption)
    return h("div", {"id": "lesson-code", "class": "row code"}, h("span"), slots, side)


def _slot_buttons(look: Look, scene: Scene, sends: Callable[[int], Message]) -> Html:
    placed = {sign.slot: sign.colour for sign in scene.signs if sign.present}
    slots = []
    for number in range(1, scene.rules.pegs + 1):
        peg = scene.code[number - 1] if scene.code else placed.get(number)
        name = slot_label(look.say, number, peg) if peg else look.say("Slot {n}", n=number)
        attributes = {
            "id": f"lesson-slot-{number}",
            "class": "slot",
            "aria-label": name,
            "data-colour": peg,
        }
        face = peg_face(look, peg) if peg else h("span", {"class": "cover"}, str(number))
        slots.append(button(sends(number), attributes, face))
    group = {"class": "slots", "role": "group", "aria-label": look.say("The hidden code")}
    return h("div", group, *slots)


def _unscored(look: Look, scene: Scene, row: Row) -> Html:
    pegs = []
    for index, peg in enumerate(row):
        earned = scene.earned[index] if scene.earned else "empty"
        name = slot_label(look.say, index + 1, peg)
        if earned != "empty":
            name = f"{name}, {verdict_name(look.say, earned)}"
        pegs.append(signed_peg(look, peg, name, PegSigns(), None, {"data-earned": earned}))
    unknown = h("span", {"class": "clue unknown", "aria-hidden": "true"}, "?")
    return h("li", {"class": "row"}, row_number(1), h("div", {"class": "slots"}, *pegs), unknown)


def _codes_left(look: Look, scene: Scene) -> Html:
    """List the codes, each with the clue that it would give the row under test."""
    row, lit = scene.unscored, dict(scene.lit)
    items = [
        h(
            "li",
            {"data-lit": number in lit},
            still_row(look, code, score(code, row) if row else None),
        )
        for number, code in enumerate(scene.codes, 1)
    ]
    say = look.say
    title = say("The clue that each code would give") if row else say("The codes that still fit")
    return h(
        "div",
        {"id": "lesson-board", "class": "card lesson-codes"},
        h("p", {"class": "caps"}, title),
        h("ul", {}, *items),
    )
