"""How to play, for the dialog and for the plain page that the build writes."""

from codebreaker.app.html import Html, h
from codebreaker.app.look import Look
from codebreaker.board.views.cards import caption
from codebreaker.board.views.parts import icon, still_peg, still_row, tray
from codebreaker.features.how_to_play.lead import lead
from codebreaker.rules import LEVELS, Clue, parse_row, score
from codebreaker.rules.rows import DIGITS, PALETTE
from codebreaker.words import Words
from codebreaker.words.game import board_title, colour_name


def how_to_play(look: Look) -> list[Html]:
    """Draw all the rules."""
    say = look.say
    grouped = say(
        "Clue pegs are grouped: their order says nothing about your slots. Pegs in the right place "
        "are counted first, and each peg of the code counts only once."
    )
    repeats = say(
        "The code is drawn at random. It has no empty slot, and the level limits its repeats. "
        "Your own rows may repeat a colour as often as you like."
    )
    end = say(
        "You win when every peg of a row is in the right place, even on the last row. You lose if "
        "the last row is wrong. Afterwards, tap a clue to see which pegs earned it."
    )
    notes = say(
        "The pencil turns note-taking on. A colour of the palette is then noted as out, then in; "
        "a played peg as not in that slot, then as there. A third press clears the note. Pegs that "
        "are certain are carried into each new row. Notes are your own work, and are not help."
    )
    focus_mode = say(
        "Every peg and slot is a button. For the game's own keys, switch to focus mode: "
        "NVDA+Space in NVDA, or virtual cursor off in JAWS."
    )
    palette = say("A level uses the first colours of this palette. The digits are their keys.")
    return [
        *lead(look),
        *_section(say("Building a row"), _gestures(say)),
        *_section(say("The clue"), _legend(say), h("p", {}, grouped)),
        *_section(say("Examples"), *_examples(look)),
        *_section(say("Levels"), h("p", {}, repeats), _levels(say)),
        *_section(say("Colours"), h("p", {}, palette), _palette(look)),
        *_section(say("The end"), h("p", {}, end)),
        *_section(say("Notes"), h("p", {}, notes)),
        *_section(say("The coach"), *_the_coach(say)),
        *_section(say("With a screen reader"), h("p", {}, focus_mode)),
    ]


def _section(title: str, *parts: Html) -> list[Html]:
    return [caption(title), h("div", {"class": "card prose"}, *parts)]


def _the_coach(say: Words) -> list[Html]:
    ways = say(
        "The bulb offers three kinds of help: a question about your own board, tallies that show "
        "how your row fits each clue, or a good row to play."
    )
    questions = say(
        "Answer a question by tapping a colour, a peg or a number. What you prove goes into your "
        "notes, and “Show me” is always there."
    )
    cost = say(
        "Opening the bulb costs nothing. Taking its help after the first clue marks a game as "
        "helped. After a game, Review goes through your rows."
    )
    return [h("p", {}, text) for text in (ways, questions, cost)]


def _legend(say: Words) -> Html:
    meanings = {
        Clue(1, 0): say("A peg of the right colour, in the right place."),
        Clue(0, 1): say("A peg of the right colour, in the wrong place."),
        Clue(0, 0): say("Nothing: a colour that is not in the code, or a surplus copy."),
    }
    items = [h("li", {}, tray(clue, 1), h("span", {}, text)) for clue, text in meanings.items()]
    return h("ul", {"class": "legend"}, *items)


def _gestures(say: Words) -> Html:
    placing = say(
        "Tap a slot, then a colour, to place a peg. The next empty slot is then selected."
    )
    dragging = say(
        "Drag a peg to place it, swap it or remove it. If the board scrolls, hold the peg first."
    )
    partial = say("One peg is enough to play a row. Only the last row must be complete.")
    gestures = [
        (icon("pointer"), placing),
        (icon("eraser"), say("To remove a peg, tap it twice.")),
        (icon("pipette"), say("Tap a peg of a played row to copy its colour.")),
        (icon("copy"), say("Tap the icon on the left of a row to copy it whole.")),
        (icon("move"), dragging),
        (icon("circle-dashed"), partial),
    ]
    items = [h("li", {}, picture, h("span", {}, text)) for picture, text in gestures]
    return h("ul", {"class": "gestures"}, *items)


def _examples(look: Look) -> list[Html]:
    say = look.say
    examples = [
        ("1234", "1243", say("Red and yellow are in place; orange and blue have changed places.")),
        ("1234", "2341", say("Every colour is right, and none is in place.")),
        (
            "1234",
            "1111",
            say("On Easy the code has one red, so the other three reds earn nothing."),
        ),
        (
            "22134",
            "32222",
            say("On Hard this code has two yellows, so only two of the four count."),
        ),
        ("1234", ".1..", say("Empty slots earn nothing. This row cannot win, but it uses a row.")),
    ]
    return [_example(look, *example) for example in examples]


def _example(look: Look, hidden: str, played: str, lesson: str) -> Html:
    say, code, row = look.say, parse_row(hidden), parse_row(played)
    clue = score(code, row)
    return h(
        "figure",
        {"class": "example"},
        h("small", {}, say("Code")),
        still_row(look, code),
        h("small", {}, say("Row")),
        still_row(look, row, clue),
        h("figcaption", {}, lesson),
    )


def _levels(say: Words) -> Html:
    titles = [say("Level"), say("Pegs"), say("Colours"), say("Rows"), say("Copies, at most")]
    rows = [
        h(
            "tr",
            {},
            h("th", {"scope": "row"}, board_title(say, level)),
            *[h("td", {}, str(n)) for n in (r.pegs, r.colours, r.rows, r.max_copies)],
        )
        for level, r in LEVELS.items()
    ]
    head = h("thead", {}, h("tr", {}, *[h("th", {"scope": "col"}, title) for title in titles]))
    return h("table", {"class": "levels"}, head, h("tbody", {}, *rows))


def _palette(look: Look) -> Html:
    items = [
        h(
            "li",
            {},
            h("kbd", {}, DIGITS[colour - 1]),
            still_peg(look, colour),
            colour_name(look.say, colour),
        )
        for colour in PALETTE
    ]
    return h("ul", {"class": "colours"}, *items)
