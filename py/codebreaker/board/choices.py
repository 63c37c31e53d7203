"""Dialogs and parts for choosing what to play on: a level, a known board, or any size."""

from collections.abc import Callable, Iterable

from codebreaker.app.html import Html, h
from codebreaker.app.look import Content, Look
from codebreaker.app.messages import Message, fill_in, show
from codebreaker.app.model import AnyJob, Dialog, Model, Phrase
from codebreaker.app.opening import choose_bookmark
from codebreaker.app.spec import Bookmark, Entrance
from codebreaker.app.under_way import FindUnderWay
from codebreaker.app.value import replace
from codebreaker.board.views.cards import lead_card, list_card
from codebreaker.board.views.parts import button, icon, select, still_peg
from codebreaker.rules import RuleError, Rules
from codebreaker.rules.levels import BOARDS, PAGE_SIZES
from codebreaker.saves.bests import best_name
from codebreaker.saves.records import Record
from codebreaker.words import Words
from codebreaker.words.game import best_in_words, board_title, repeats_in_brief, size_title

# Only a puzzle has fewer rows.
_RANGES = {**PAGE_SIZES, "rows": range(4, PAGE_SIZES["rows"].stop)}

Sizes = tuple[int, ...]
"""Pegs, colours, rows and most copies, which may not make a possible board."""


def sizes_of(rules: Rules) -> Sizes:
    """Return a board's sizes."""
    return tuple(getattr(rules, name) for name in _RANGES)


def board_name(say: Words, board: str) -> Html:
    """Draw a known board's name, beside a row of its length with as many repeats as it allows."""
    rules = BOARDS[board]
    copies = min(rules.max_copies, 3)
    # It begins with the last colour of the board's palette, so that no two boards look alike.
    colours = [rules.colours] * copies + list(range(1, rules.pegs - copies + 1))
    pegs = [h("span", {"class": "peg", "data-colour": colour}) for colour in colours]
    row = h("span", {"class": "mini tiny", "aria-hidden": "true"}, *pegs)
    return h("span", {"class": "board-name"}, h("b", {}, board_title(say, board)), row)


def continue_at(say: Words, record: Record) -> str:
    """Say where a game under way goes on."""
    return say("Continue at row {n}", n=len(record.game.turns) + 1)


def _what_awaits(model: Model, say: Words, bookmark: Bookmark) -> str:
    """Name a level's game under way, or else the best to beat."""
    under_way = model.answer(FindUnderWay())
    if not (under_way and bookmark.mode and bookmark.rules):
        # It keeps the line's room.
        return "\xa0"
    if (record := under_way.marked.get(bookmark.name)) and record.game.turns:
        return continue_at(say, record)
    return best_in_words(say, model.bests.get(best_name(bookmark.mode, bookmark.rules)))


def _palette_line(say: Words, rules: Rules) -> str:
    if rules.max_copies == 1:
        return say("{colours} colours, no repeats", colours=rules.colours)
    return say("{colours} colours, up to {n} each", colours=rules.colours, n=rules.max_copies)


def level_buttons(model: Model, say: Words, bookmarks: Iterable[Bookmark]) -> Html:
    """Draw a button for each level, with its game or its best. It needs `FindUnderWay`."""
    levels = {rules: name for name, rules in BOARDS.items()}
    buttons = []
    for spec in bookmarks:
        if spec.rules is None:
            continue
        current = "true" if spec.name == model.bookmark else None
        buttons.append(
            button(
                choose_bookmark(spec.name),
                {"class": "item level", "aria-current": current},
                board_name(say, levels[spec.rules]),
                " ",
                h("small", {}, _palette_line(say, spec.rules)),
                " ",
                h("em", {}, _what_awaits(model, say, spec)),
            )
        )
    return h("div", {"class": "pairs"}, *buttons)


class LevelChoice(Dialog):
    """Says what a way to play is, and offers it on each level."""

    name = "level-choice"

    entrance: Entrance
    about: Phrase
    bookmarks: tuple[Bookmark, ...]

    def jobs(self, model: Model) -> Iterable[AnyJob]:
        """Find the levels' games."""
        return (FindUnderWay(),)

    def draw(self, model: Model, look: Look) -> Content:
        """Draw the explanation and the levels."""
        say = look.say
        about = lead_card(self.entrance.detail(model, say), h("p", {}, self.about(say)))
        return self.entrance.label(say), [about, level_buttons(model, say, self.bookmarks)]


class SizeForm(Dialog):
    """A form for a board of any size. `start` makes the message that its main button sends."""

    name = "size"

    title: Phrase
    start: Callable[[Rules], Message]
    sizes: Sizes = sizes_of(BOARDS["classic"])

    def draw(self, model: Model, look: Look) -> Content:
        """Draw a picture of the board, and a list for each size."""
        say, (pegs, colours, _, _) = look.say, self.sizes
        labels = [
            say("Pegs"),
            say("Colours"),
            say("Rows"),
            say("Most copies of a colour in the code"),
        ]
        lists = [self._list(index, label) for index, label in enumerate(labels)]
        picture = h(
            "div",
            {"class": "card feature size-picture", "aria-hidden": "true"},
            h("div", {}, *[h("span", {"class": "cover"}, "?")] * pegs),
            h("div", {"class": "mini"}, *[still_peg(look, n + 1) for n in range(colours)]),
        )
        return self.title(say), [picture, list_card(*lists)]

    def foot(self, model: Model, look: Look) -> list[Html]:
        """Draw the main button, or why there can be no such board."""
        say, (pegs, colours, _, copies) = look.say, self.sizes
        why, buttons = "", []
        try:
            buttons = self.buttons(say, Rules(*self.sizes))
        except RuleError:
            why = say(
                "These colours can fill only {n} of the {pegs} slots. Add colours, allow more "
                "copies, or use fewer pegs.",
                n=colours * copies,
                pegs=pegs,
            )
        return [h("p", {"id": "why", "class": "warning", "role": "status"}, why), *buttons]

    def buttons(self, say: Words, rules: Rules) -> list[Html]:
        """Draw what can be done with a possible board."""
        return [button(self.start(rules), {"class": "primary"}, say("Play"))]

    def _list(self, index: int, label: str) -> Html:
        name = list(_RANGES)[index]
        allowed = range(1, self.sizes[0] + 1) if name == "max_copies" else _RANGES[name]
        options = {str(n): fill_in(name, n, self._with_size(index, n)) for n in allowed}
        return select(name, label, options, str(self.sizes[index]))

    def _with_size(self, index: int, size: int) -> "SizeForm":
        sizes = list(self.sizes)
        sizes[index] = size
        pegs, colours, rows, copies = sizes
        return replace(self, sizes=(pegs, colours, rows, min(copies, pegs)))


def board_buttons(say: Words, title: Phrase, start: Callable[[str, Rules], Message]) -> Html:
    """Draw a button for each known board, and one that leads to any other size."""
    known = []
    for name, rules in BOARDS.items():
        size, repeats = size_title(say, rules), repeats_in_brief(say, rules)
        inside = board_name(say, name), " ", h("small", {}, size), " ", h("small", {}, repeats)
        known.append(button(start(name, rules), {"class": "item level"}, *inside))
    form = SizeForm(title, lambda rules: start("custom", rules))
    label = h("b", {}, say("Another size…"))
    other = button(show(form), {"class": "item other-size"}, icon("sliders-horizontal"), label)
    return h("div", {"class": "pairs"}, *known, other)
