"""What How to play leads with: a picture and three sentences, which are enough to begin."""

from codebreaker.app.html import Html, h
from codebreaker.app.look import Look
from codebreaker.board.views.parts import still_row, tray
from codebreaker.board.views.sentences import sentence
from codebreaker.rules import Clue, parse_row, score
from codebreaker.words import rich

_CODE, _ROW = parse_row("1234"), parse_row("1465")
_EXACT, _MISPLACED = Clue(1, 0), Clue(0, 1)
# A slot is 2 wide. Red stays in the first, and orange crosses from the second to the fourth.
_STRAIGHT, _ACROSS = "M1 0V2", "M3 2C3 1 3.6 1 5 1S7 1 7 0"


def lead(look: Look) -> list[Html]:
    """Draw the picture, then the sentences."""
    say = look.say
    steps = [
        say("Find the hidden code, in as few rows as you can."),
        say("Fill a row with colours and press Guess, to get a clue."),
        say(
            "Each {exact} is a right colour in the right place, and each {misplaced} a right "
            "colour in the wrong place.",
            exact=rich.clue(_EXACT),
            misplaced=rich.clue(_MISPLACED),
        ),
    ]
    items = [h("li", {}, h("p", {}, *sentence(look, step, 1))) for step in steps]
    return [_picture(look), h("ol", {"class": "steps"}, *items)]


def _picture(look: Look) -> Html:
    """Draw a row under its code, with a thread from each peg that scores to the one it matches."""
    say = look.say
    threads = h(
        "svg",
        {"viewBox": "0 0 8 2", "preserveAspectRatio": "none"},
        h("path", {"d": _STRAIGHT}),
        h("path", {"d": _ACROSS, "class": "across"}),
    )
    earned = {"class": "threads", "aria-hidden": "true"}
    return h(
        "figure",
        {"class": "first-example"},
        h("div", {"class": "hidden"}, h("small", {}, say("Code")), still_row(look, _CODE)),
        h("div", earned, threads, tray(_EXACT, 1), tray(_MISPLACED, 1)),
        h("div", {}, h("small", {}, say("Row")), still_row(look, _ROW, score(_CODE, _ROW))),
    )
