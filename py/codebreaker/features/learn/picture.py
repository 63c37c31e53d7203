"""A lesson's board. It is drawn like the game's, and matches none of its stable selectors."""

from codebreaker.app.html import Html, h
from codebreaker.app.look import Look
from codebreaker.board.views.parts import button, peg_face, still_peg, with_mark
from codebreaker.board.views.played import Showing, played_rows, row_number, slot_label
from codebreaker.board.views.sentences import sentence
from codebreaker.board.views.shield import covers
from codebreaker.board.views.signs import PegSigns, part, signed_peg
from codebreaker.coach.reasoning.settling import Group
from codebreaker.features.learn.tasks.task import Desk, Scene, move
from codebreaker.rules import Row
from codebreaker.words.game import repeats_rule, row_in_words, verdict_name
from codebreaker.words.questions import drawn_group

SCOPE = "lesson-"


def picture(look: Look, desk: Desk, scene: Scene, code: Row) -> list[Html]:
    """Draw a board and its key. The code is seen while a row is scored, and once it is won."""
    playing, tallies = desk.table.playing, scene.overlay.tallies
    showing = Showing(
        scene.overlay, desk.notes, scene.lit, 1 if scene.earned else None, scene.earned
    )
    rows = [*played_rows(look, desk.turns, scene.taps, showing, SCOPE)]
    if scene.unscored:
        rows = [_unscored(look, desk.turns[0].row, scene)]
    if scene.group:
        group, number = scene.group
        rows.insert(number, _group(look, group, desk, movable="group" in scene.tools))
    if scene.draft:
        rows.append(_draft(look, desk, live="guess" in scene.tools))
    rows += [_offer(look, number, row, desk) for number, row in enumerate(scene.offered, 1)]
    attributes = {
        "id": "lesson-board",
        "class": "board",
        "data-pegs": desk.rules.pegs,
        "data-fitting": bool(tallies and tallies.fits),
        "data-lines": len(rows),
        "data-cracked": not playing,
    }
    shield = _shield(look, desk, scene, code if scene.earned or not playing else None)
    listed = h("ol", {"id": "lesson-rows", "class": "rows"}, *rows)
    return [h("div", attributes, shield, listed), _key(look, repeats_rule(look.say, desk.rules))]


def _key(look: Look, rule: str) -> Html:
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
        h("span", {"id": "lesson-rule"}, rule),
    )


def _shield(look: Look, desk: Desk, scene: Scene, code: Row | None) -> Html:
    if code:
        label = look.say("The code: {row}", row=row_in_words(look.say, code))
        pegs = [still_peg(look, peg) for peg in code]
        slots = h("div", {"class": "slots", "role": "img", "aria-label": label}, *pegs)
    else:
        slots = covers(look, desk.rules, (), scene.overlay.signs or desk.notes)
    side = h("p", {"class": "side", "aria-hidden": "true"}, look.say("the code"))
    return h("div", {"id": "lesson-code", "class": "row code"}, h("span"), slots, side)


def _unscored(look: Look, row: Row, scene: Scene) -> Html:
    pegs = []
    for slot, (peg, earned) in enumerate(zip(row, scene.earned, strict=True), 1):
        name = slot_label(look.say, slot, peg)
        if earned != "empty":
            name = f"{name}, {verdict_name(look.say, earned)}"
        pegs.append(signed_peg(look, peg, name, PegSigns(), None, {"data-earned": earned}))
    unknown = h("span", {"class": "clue unknown", "aria-hidden": "true"}, "?")
    slots = h("div", {"class": "slots"}, *pegs)
    return h("li", {"id": "lesson-unscored", "class": "row"}, row_number(1), slots, unknown)


def _group(look: Look, group: Group, desk: Desk, *, movable: bool) -> Html:
    drawn = sentence(look, drawn_group(group), 0)
    if movable:
        state = {"id": "lesson-group", "aria-pressed": str(bool(desk.held)).lower()}
        drawn = [button(move("group"), state, *drawn)]
    return h("li", {"id": "lesson-hung", "class": "lesson-group"}, *drawn)


def _draft(look: Look, desk: Desk, *, live: bool) -> Html:
    row, selected = desk.table.draft
    slots = [
        part(
            move("slot", slot) if live else None,
            {
                "id": f"lesson-slot-{slot}",
                "class": "slot",
                "aria-label": with_mark(look, peg, slot_label(look.say, slot, peg)),
                "aria-current": "true" if slot == selected + 1 and not desk.done else None,
                "data-colour": peg,
                "data-repeats": live,
            },
            peg_face(look, peg),
        )
        for slot, peg in enumerate(row, 1)
    ]
    group = {"role": "group", "aria-label": look.say("Your row"), "aria-live": "polite"}
    return h(
        "li",
        {"id": "lesson-draft", "class": "row lesson-draft"},
        row_number(len(desk.turns) + 1),
        h("div", {"class": "slots", **group}, *slots),
        h("span", {"class": "lesson-yours", "aria-hidden": "true"}, look.say("Your row")),
    )


def _offer(look: Look, number: int, row: Row, desk: Desk) -> Html:
    attributes = {
        "id": f"lesson-choice-{number}",
        "class": "row lesson-offer",
        "aria-label": row_in_words(look.say, row),
        "data-refused": row == desk.said,
    }
    slots = h("span", {"class": "slots"}, *[still_peg(look, peg) for peg in row])
    unknown = h("span", {"class": "clue unknown"}, "?")
    return h("li", {}, button(move("number", number), attributes, h("span"), slots, unknown))
