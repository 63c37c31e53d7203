"""A game's review, in rich sentences."""

from collections.abc import Sequence

from codebreaker.coach.checking import check_row
from codebreaker.coach.choosing.review import RowReview, Verdict
from codebreaker.coach.summary import GameSummary, Luck, TurningPoint
from codebreaker.rules import Rules, Turn
from codebreaker.words import Words, rich
from codebreaker.words.checking import check_in_words
from codebreaker.words.formats import number_in_words


def verdict_word(say: Words, verdict: Verdict) -> str:
    """Judge a row in a word."""
    # Translators: each describes a row, in one word.
    return {
        "cracked": say("Cracked"),
        "best": say("Best"),
        "good": say("Good"),
        "probe": say("Probe"),
        "weak": say("Weak"),
        "wasted": say("Wasted"),
    }[verdict]


def row_detail(
    say: Words, rules: Rules, turns: Sequence[Turn], index: int, review: RowReview
) -> str:
    """Say whether a played row fitted, what it achieved, and what the coach would have played."""
    if review.verdict == "cracked":
        if review.before == 1:
            return say("This was the only code that fitted every clue.")
        count = number_in_words(say, review.before)
        return say("This was one of {count} codes that fitted every clue.", count=count)
    if review.verdict == "probe":
        sentences = [
            say("A good probe: it could not be the code, but was well chosen for its clue.")
        ]
    elif review.fits:
        sentences = [say("It could have been the code.")]
    else:
        sentences = [_why_not(say, rules, turns, index)]
    sentences.append(_progress(say, review, index + 1))
    if review.verdict in ("good", "weak", "wasted"):
        sentences.append(_coach_row(say, review))
    return " ".join(sentences)


def turning_point_headline(say: Words, point: TurningPoint) -> str:
    """State the position at which the game turned."""
    if not point.turn:
        return say(
            "At the start, {count} codes were possible.", count=number_in_words(say, point.codes)
        )
    return say.plural(
        "After row {row}, only one code was left.",
        "After row {row}, there were {count} codes left.",
        point.codes,
        row=point.turn,
        count=number_in_words(say, point.codes),
    )


def turning_point_in_words(
    say: Words,
    rules: Rules,
    turns: Sequence[Turn],
    reviews: Sequence[RowReview],
    point: TurningPoint,
) -> str:
    """Say what happened at the turning point."""
    row = point.turn + 1
    if point.kind == "unfinished" and point.turn < len(turns):
        return say("Row {row} fitted, but it was the last, and another code was the one.", row=row)
    if point.kind == "unfinished":
        return say("From here, build a row that fits every clue.")
    if point.kind == "did-not-fit":
        return _why_not(say, rules, turns, point.turn)
    review = reviews[point.turn]
    if point.kind == "weak-choice":
        weak = say("Row {row} fitted, but other rows would have told more.", row=row)
        return f"{weak} {_coach_row(say, review)}"
    if review.verdict == "cracked":
        return say("Row {row} cracked it.", row=row)
    return say("Row {row} cut them to {count}.", row=row, count=number_in_words(say, review.after))


def rows_fitted(say: Words, summary: GameSummary) -> str:
    """Say how many of the player's rows could have been the code when they were played."""
    fitted = say("Rows that fitted the clues: {n} of {rows}.", n=summary.fitted, rows=summary.rows)
    if not summary.probes:
        return fitted
    probes = say("Good probes: {n}.", n=summary.probes)
    return f"{fitted} {probes}"


def luck_in_words(say: Words, luck: Luck, reviews: Sequence[RowReview]) -> str:
    """Say in one sentence where chance changed the game."""
    review = reviews[luck.turn]
    row, before = luck.turn + 1, number_in_words(say, review.before)
    if luck.kind == "lucky-guess":
        return say("Row {row} was lucky: it had one chance in {count}.", row=row, count=before)
    if luck.kind == "near-miss":
        return say("Row {row} was unlucky: it had one chance in {count}.", row=row, count=before)
    left = {
        "after": number_in_words(say, review.after),
        "usual": number_in_words(say, review.usual),
    }
    if luck.kind == "lucky-clue":
        return say(
            "Row {row} drew a lucky clue: the codes fell to {after}, where {usual} was typical.",
            row=row,
            **left,
        )
    return say(
        "Row {row} drew an unlucky clue: the codes fell to {after}, where {usual} was typical.",
        row=row,
        **left,
    )


def _why_not(say: Words, rules: Rules, turns: Sequence[Turn], index: int) -> str:
    rows = [turn.row for turn in turns]
    if (first := rows.index(rows[index])) < index:
        return say("Row {row} repeated row {first}.", row=index + 1, first=first + 1)
    check = check_row(rules, turns[:index], turns[index].row)
    return check_in_words(say, rules, check, index)


def _progress(say: Words, review: RowReview, row: int) -> str:
    if review.after == review.before:
        return say("Row {row} ruled no code out.", row=row)
    return say(
        "Row {row} cut the codes from {before} to {after}.",
        row=row,
        before=number_in_words(say, review.before),
        after=number_in_words(say, review.after),
    )


def _coach_row(say: Words, review: RowReview) -> str:
    row = rich.whole_row(review.coach_row)
    if review.coach_usual >= review.after:
        return say("The coach would have played {row}.", row=row)
    # Without this, a row that removed many codes would seem to be blamed for nothing.
    count = number_in_words(say, review.coach_usual)
    return say(
        "The coach would have played {row}, which typically leaves {count}.", row=row, count=count
    )
