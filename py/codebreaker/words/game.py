"""Colours, levels, clues and results, in words."""

from collections.abc import Iterable
from functools import cache

from codebreaker.rules import Clue, Row, Rules
from codebreaker.rules.rows import CLASSIC_LETTERS, DIGITS
from codebreaker.rules.scoring import Earning
from codebreaker.words import Words


@cache
def colour_names(say: Words) -> tuple[str, ...]:
    """Name the palette, in its order."""
    return (
        say("red"),
        say("yellow"),
        say("blue"),
        say("orange"),
        say("purple"),
        say("green"),
        say("brown"),
        say("black"),
        say("cyan"),
        say("pink"),
    )


def colour_name(say: Words, peg: int | None) -> str:
    """Name what a slot holds by its colour, as the label of a control does."""
    return colour_names(say)[peg - 1] if peg else say("empty")


def peg_name(say: Words, peg: int | None) -> str:
    """Name what a slot holds as a sentence does: by its digit, if that is what the peg shows."""
    return DIGITS[peg - 1] if peg and say.numbers else colour_name(say, peg)


def the_colour(say: Words, colour: int) -> str:
    """Name a colour as the subject or object of a sentence."""
    return peg_name(say, colour) if say.numbers else _with_articles(say)[colour - 1]


@cache
def _with_articles(say: Words) -> list[str]:
    # Translators: the palette in its order, each colour with its article if it needs one.
    return say("red, yellow, blue, orange, purple, green, brown, black, cyan, pink").split(", ")


def listed(say: Words, items: Iterable[object]) -> str:
    """Write "a, b and c"."""
    *others, last = [*map(str, items)] or [""]
    return say("{others} and {last}", others=", ".join(others), last=last) if others else last


def row_in_words(say: Words, row: Row) -> str:
    """List what a row holds."""
    return ", ".join(peg_name(say, peg) for peg in row)


@cache
def peg_marks(say: Words, style: str) -> tuple[str, ...]:
    """Return the text on each colour's peg. Shapes are drawn by the style sheet."""
    return {
        "classic": CLASSIC_LETTERS,
        # Translators: two letters for each colour, in the palette's order, all different.
        "letters": tuple(say("Re Ye Bl Or Pu Gr Br Bk Cy Pi").split()),
        "numbers": tuple(DIGITS),
    }.get(style, ("",) * len(DIGITS))


@cache
def board_title(say: Words, board: str) -> str:
    """Name a level, or the Classic board."""
    return {
        "easy": say("Easy"),
        "medium": say("Medium"),
        "hard": say("Hard"),
        "extreme": say("Extreme"),
        "classic": say("Classic"),
    }[board]


def size_title(say: Words, rules: Rules) -> str:
    """Name a custom board."""
    return say("{pegs} pegs · {colours} colours", pegs=rules.pegs, colours=rules.colours)


def repeats_in_brief(say: Words, rules: Rules) -> str:
    """Say in a few words how often a colour may be in the code."""
    if rules.max_copies == 1:
        return say("no repeats")
    if rules.max_copies >= rules.pegs:
        return say("any repeats")
    return say("up to {n} of a colour", n=rules.max_copies)


def repeats_rule(say: Words, rules: Rules) -> str:
    """State how often a colour may be in the code."""
    if rules.max_copies == 1:
        return say("{pegs} pegs · no colour twice in the code", pegs=rules.pegs)
    if rules.max_copies >= rules.pegs:
        return say("{pegs} pegs · colours may repeat freely", pegs=rules.pegs)
    if rules.max_copies == 2:
        return say("{pegs} pegs · a colour up to twice in the code", pegs=rules.pegs)
    return say(
        "{pegs} pegs · a colour up to {n} times in the code", pegs=rules.pegs, n=rules.max_copies
    )


def clue_in_words(say: Words, clue: Clue) -> str:
    """Put a clue into one or two whole sentences."""
    exact = say.plural(
        "{n} peg is the right colour in the right place.",
        "{n} pegs are the right colour in the right place.",
        clue.exact,
    )
    misplaced = say.plural(
        "{n} peg is the right colour in the wrong place.",
        "{n} pegs are the right colour in the wrong place.",
        clue.misplaced,
    )
    sentences = [sentence for sentence, n in zip((exact, misplaced), clue, strict=True) if n]
    return " ".join(sentences) or say("None of these colours is in the code.")


def verdict_name(say: Words, verdict: Earning) -> str:
    """Say what one peg earned."""
    return {
        "exact": say("right place"),
        "misplaced": say("wrong place"),
        "surplus": say("surplus copy"),
        "absent": say("not in the code"),
        "empty": say("empty"),
    }[verdict]


def rows_left_caption(say: Words, n: int) -> str:
    """Return the words printed under the number of rows left."""
    return say.plural("row left", "rows left", n)


def best_in_words(say: Words, rows: int | None) -> str:
    """State the fewest rows that a board has been won in."""
    return say.plural("Best: {n} row", "Best: {n} rows", rows) if rows else say("No best yet")
