import re

from codebreaker.app.html import h
from codebreaker.app.look import Look
from codebreaker.board.views.sentences import sentence
from codebreaker.rules import Clue
from codebreaker.words import rich, words_for
from codebreaker.words.rich import DrawnClue, DrawnPegs, Text, WholeRow, pieces, plain

ENGLISH = words_for("en")


def test_a_sentence_splits_into_what_a_view_draws():
    text = f"{rich.whole_row((10, None))} got {rich.clue(Clue(1, 2))}. "
    text += rich.strong(f"So {rich.pegs([1, 10])}")
    assert pieces(text) == [
        WholeRow((10, None), False),
        Text(" got ", False),
        DrawnClue(Clue(1, 2), False),
        Text(". ", False),
        Text("So ", True),
        DrawnPegs((1, 10), True),
    ]


def test_a_colour_that_starts_a_sentence_gets_a_capital():
    text = f"{rich.peg(1)} is in. {rich.strong(f'{rich.pegs([2, 3])} are out.')}"
    assert plain(ENGLISH, text) == "Red is in. Yellow and blue are out."
    assert plain(words_for("fr"), rich.pegs([1, 4])) == "Le rouge et l’orange"


def test_numbered_pegs_are_spoken_of_as_numbers():
    assert plain(words_for("en", numbers=True), rich.pegs([1, 3, 10])) == "1, 3 and 0"


def test_a_clue_in_plain_text():
    assert plain(ENGLISH, rich.clue(Clue(1, 2))) == "1 exact and 2 misplaced"
    assert plain(ENGLISH, rich.clue(Clue(0, 3))) == "3 misplaced"
    assert plain(ENGLISH, rich.clue(Clue(0, 0))) == "0"


def test_greek_gives_drawn_pegs_an_article_and_english_none():
    def read(language):
        look = Look(words_for(language), tuple("ABCDEFGHIJ"))
        drawn = sentence(look, f"{rich.peg(1)} ή {rich.pegs([2, 3])}. {rich.peg(4)}", 4)
        return re.sub("<[^>]*>", "", h("p", {}, *drawn).markup).replace("\xa0", " ")

    assert read("el") == "Το A ή τα BC. Το D"
    assert read("en") == "A ή BC. D"


def test_a_full_stop_stays_on_the_line_of_the_drawing_before_it():
    look = Look(words_for("en"), tuple("ABCDEFGHIJ"))
    so, kept, rest = sentence(look, f"So {rich.peg(1)}. Next", 4)
    assert so == "So "
    assert kept.markup.startswith('<span class="unbroken">')
    assert kept.children[-1] == "."
    assert rest == " Next"
