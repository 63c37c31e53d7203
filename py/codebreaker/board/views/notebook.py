"""The notebook: colours across, slots and copies down, so that it fits the palette's place."""

from functools import lru_cache

from codebreaker.app.html import Html, h
from codebreaker.app.look import Look
from codebreaker.board.noting import next_note
from codebreaker.board.views.parts import button, still_peg
from codebreaker.rules import Rules
from codebreaker.saves.notebook import (
    BLANK,
    CERTAIN,
    RULED_OUT,
    Entry,
    Notebook,
    most_copies,
    opened,
)
from codebreaker.words import Words
from codebreaker.words.game import peg_name

_STYLES = {BLANK: None, RULED_OUT: "out", CERTAIN: "certain"}


@lru_cache(maxsize=1)
def notebook(look: Look, rules: Rules, notes: Notebook) -> Html:
    """Draw the notebook. It is one tab stop, and arrows move within it."""
    say, entries, cap = look.say, opened(notes, rules), most_copies(rules)
    titles = [str(slot) for slot in range(1, rules.pegs + 1)]
    # Translators: "in", "min" and "max" head the notebook's lines for copies: keep them short.
    titles += [say("in")] if cap == 1 else [say("min"), say("max")]
    pegs = [still_peg(look, colour) for colour in range(1, rules.colours + 1)]
    lines = [
        h(
            "div",
            {"id": f"notes-{line}", "class": "notes", "data-copies": line > rules.pegs},
            h("span", {"aria-hidden": "true"}, title),
            *[_cell(say, colour, line, entry, cap) for colour, entry in enumerate(entries, 1)],
        )
        for line, title in enumerate(titles, 1)
    ]
    attributes = {
        "id": "notebook",
        "role": "group",
        "aria-label": say("Notebook"),
        "data-marked": entries != opened((), rules),
    }
    legend = say("A line for each slot. Tap once to rule out, twice for certain.")
    key = h("p", {"class": "fine"}, legend)
    return h("div", attributes, key, h("div", {"class": "notes"}, h("span"), *pegs), *lines)


@lru_cache(maxsize=128)
def _cell(say: Words, colour: int, line: int, entry: Entry, cap: int) -> Html:
    name, text = peg_name(say, colour), ""
    if line <= len(entry.slots):
        mark = entry.slots[line - 1]
        # An absent colour is out of every slot, without a tap on each.
        mark = RULED_OUT if mark == BLANK and not entry.most else mark
        label = say("{colour} in slot {n}: {mark}", colour=name, n=line, mark=_meaning(say, mark))
    elif cap == 1:
        mark = CERTAIN if entry.least else BLANK if entry.most else RULED_OUT
        label = say("{colour} in the code: {mark}", colour=name, mark=_meaning(say, mark))
    elif line == len(entry.slots) + 1:
        mark, text = BLANK, str(entry.least or "")
        label = say("{colour}, copies: at least {n}", colour=name, n=entry.least)
    else:
        mark, text = BLANK, str(entry.most) if entry.most < cap else ""
        label = say("{colour}, copies: at most {n}", colour=name, n=entry.most)
    attributes = {
        "id": f"note-{line}-{colour}",
        "class": _STYLES[mark],
        "tabindex": 0 if (line, colour) == (1, 1) else -1,
        "aria-label": label,
    }
    return button(next_note(colour, line), attributes, text)


def _meaning(say: Words, mark: str) -> str:
    return {BLANK: say("possible"), RULED_OUT: say("ruled out"), CERTAIN: say("certain")}[mark]
