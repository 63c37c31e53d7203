"""The list of keys."""

from codebreaker.app.html import Html, h
from codebreaker.words import Words


def key_list(say: Words) -> Html:
    """List the keys."""
    keys: dict[str | tuple[str, ...], str] = {
        ("1 … 9", "0"): say("Place a colour, in the palette's order; 0 is the tenth"),
        ("←", "→"): say("Select a slot"),
        ("Shift+←", "Shift+→"): say("Swap the selected peg with its neighbour"),
        ("↑", "↓"): say("Go through the played rows; there, ← → reach a peg and Space copies it"),
        say("Backspace"): say("Remove the selected peg, or the one before it"),
        say("Delete"): say("Remove the selected peg"),
        say("Enter"): say("Guess"),
        "C": say("Copy the last row, or the one that the arrows reached"),
        ("U", "Ctrl+Z"): say("Undo"),
        "H": say("Hint"),
        "N": say("Turn note-taking on or off; digits and Space then make notes"),
        "G": say("Go to the grid of notes; there, X rules out and O marks as certain"),
        say("Esc"): say("Put the hint, the grid or the pencil away"),
        "?": say("Show this list"),
    }
    rows = [h("div", {}, _caps(names), h("dd", {}, does)) for names, does in keys.items()]
    return h("dl", {"class": "keys"}, *rows)


def _caps(names: str | tuple[str, ...]) -> Html:
    each = (names,) if isinstance(names, str) else names
    return h("dt", {}, *[h("kbd", {}, name) for name in each])
