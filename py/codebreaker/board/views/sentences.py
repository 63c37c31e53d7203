"""Sentences that show pegs as pegs and clues as clues, with their names for a screen reader."""

from codebreaker.app.html import Html, h
from codebreaker.app.look import Look
from codebreaker.board.views.parts import still_peg, tray
from codebreaker.words.rich import (
    SENTENCE_ENDS,
    DrawnClue,
    DrawnGroup,
    DrawnPegs,
    Piece,
    Text,
    article_of,
    member_in_words,
    peg,
    piece_in_words,
    pieces,
)


def sentence(look: Look, text: str, pegs: int) -> list[Html | str]:
    """Draw a sentence of `words.rich`, for the inside of a paragraph. A clue has `pegs` places."""
    drawn: list[Html | str] = []
    before: Piece | None = None
    for piece in pieces(text):
        if isinstance(piece, Text) and drawn and not isinstance(before, Text):
            # A line may break after any drawing, which would strand its full stop.
            words = piece.text.lstrip(".,;:!?·")
            if stop := piece.text.removesuffix(words):
                mark = _drawn(look, Text(stop, piece.strong), pegs)
                drawn.append(h("span", {"class": "unbroken"}, drawn.pop(), mark))
            if words:
                drawn.append(_drawn(look, Text(words, piece.strong), pegs))
        else:
            drawn += [*_article(look, piece, before), _drawn(look, piece, pegs)]
        before = piece
    return drawn


def _article(look: Look, piece: Piece, before: Piece | None) -> list[Html]:
    if not (isinstance(piece, DrawnPegs) and (article := article_of(look.say, piece))):
        return []
    if before is None or (isinstance(before, Text) and before.text.endswith(SENTENCE_ENDS)):
        article = article.capitalize()
    # The drawing's label has an article of its own.
    return [h("b" if piece.strong else "span", {"aria-hidden": "true"}, article)]


def _drawn(look: Look, piece: Piece, pegs: int) -> Html | str:
    if isinstance(piece, Text):
        return h("b", {}, piece.text) if piece.strong else piece.text
    if isinstance(piece, DrawnGroup):
        return _group(look, piece)
    if isinstance(piece, DrawnClue):
        inside = [tray(piece.clue, pegs)]
    else:
        row = piece.colours if isinstance(piece, DrawnPegs) else piece.row
        inside = [still_peg(look, colour) for colour in row]
    label = piece_in_words(look.say, piece)
    return h("span", {"class": "in-sentence", "role": "img", "aria-label": label}, *inside)


def _group(look: Look, group: DrawnGroup) -> Html:
    say = look.say
    members = [
        h("span", {}, *(_drawn(look, piece, 0) for piece in pieces(text)))
        for colour, n in group.members
        for text in [member_in_words(say, peg(colour), n, in_slot=group.in_slots)]
    ]
    number = h("b", {}, say("just {n} of these:", n=group.number))
    attributes = {
        "class": "peg-group",
        "role": "img",
        "aria-label": piece_in_words(say, group),
        "data-worded": group.in_slots or any(n > 1 for _, n in group.members),
    }
    return h("span", attributes, number, *members)
