"""What the review of a game and the solution of a puzzle both draw."""

from codebreaker.app.html import Attributes, Html, h
from codebreaker.app.look import Look
from codebreaker.board.views.parts import tray
from codebreaker.board.views.sentences import sentence
from codebreaker.board.views.signs import BADGE
from codebreaker.rules import Turn
from codebreaker.words import Words


def lead_card(*parts: Html | None) -> Html:
    """Draw the card that a review opens on."""
    return h("div", {"id": "review-lead", "class": "card feature"}, *parts)


def working(say: Words, done: int = 0, total: int = 1) -> Html:
    """Draw how far the coach has come."""
    amounts = {"max": total, "value": done}
    return h("progress", {"class": "meter", **amounts, "aria-label": say("Working…")})


def paragraph(look: Look, text: str, pegs: int, attributes: Attributes | None = None) -> Html:
    """Draw a rich sentence."""
    return h("p", attributes, *sentence(look, text, pegs))


def clue_of(turn: Turn, agrees: bool | None = None) -> Html:
    """Draw a row's clue, with a tick or a cross if another row is being tested against it."""
    sign = None if agrees is None else "yes" if agrees else "no"
    inside = [tray(turn.clue, len(turn.row)), BADGE if sign else None]
    return h("span", {"class": "scored", "data-sign": sign}, *inside)


def list_heading(title: str, aside: str = "") -> Html:
    """Draw the heading of the list of rows."""
    caps = h("h3", {"class": "caps"}, title)
    return h("div", {"class": "list-heading"}, caps, h("small", {}, aside) if aside else None)
