"""Sentences that show pegs as pegs and clues as clues, with their names for a screen reader."""

from codebreaker.app.html import Html, h
from codebreaker.app.look import Look
from codebreaker.board.views.parts import still_peg, tray
from codebreaker.words.rich import (
    SENTENCE_ENDS,
    Pegs,
    Piece,
    Score,
    Text,
    article_of,
    piece_in_words,
    pieces,
)


def sentence(look: Look, text: str, pegs: int) -> list[Html | str]:
    """Draw a sentence of `words.rich`, for the inside of a paragraph. A clue has `pegs` places."""
    drawn: list[Html | str] = []
    starts_a_sentence = True
    for piece in pieces(text):
        if isinstance(piece, Pegs) and (article := article_of(look.say, piece)):
            shown = article.capitalize() if starts_a_sentence else article
            # The drawing's label has an article of its own.
            drawn.append(h("b" if piece.strong else "span", {"aria-hidden": "true"}, shown))
        drawn.append(_drawn(look, piece, pegs))
        starts_a_sentence = isinstance(piece, Text) and piece.text.endswith(SENTENCE_ENDS)
    return drawn


def _drawn(look: Look, piece: Piece, pegs: int) -> Html | str:
    if isinstance(piece, Text):
        return h("b", {}, piece.text) if piece.strong else piece.text
    if isinstance(piece, Score):
        inside = [tray(piece.clue, pegs)]
    else:
        row = piece.colours if isinstance(piece, Pegs) else piece.row
        inside = [still_peg(look, peg) for peg in row]
    label = piece_in_words(look.say, piece)
    return h("span", {"class": "in-sentence", "role": "img", "aria-label": label}, *inside)
