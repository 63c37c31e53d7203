"""The short things that the coach says: where to look, what is left, and its verdict."""

from collections.abc import Sequence

from codebreaker.coach.review import RowReview
from codebreaker.rules import Status
from codebreaker.words import Words
from codebreaker.words.formats import number_in_words

_SKILFUL, _SOUND = 90, 70
_LUCKY, _UNLUCKY = 65, 35


def number_in_brief(say: Words, count: int) -> str:
    """Write a number in few enough characters to stand over a bar."""
    # Translators: so many millions, as short as can be.
    return say("{n} M", n=round(count / 10**6)) if count >= 10**6 else number_in_words(say, count)


def codes_left(say: Words, count: int) -> str:
    """State how many codes fit the clues."""
    return say.plural(
        "{count} code is still possible",
        "{count} codes are still possible",
        count,
        count=number_in_words(say, count),
    )


def look_at(say: Words, rows: Sequence[int]) -> str:
    """Point to some turns."""
    *others, last = [str(index + 1) for index in rows]
    if not others:
        return say("Look at row {n}.", n=last)
    return say("Look at rows {others} and {last}.", others=", ".join(others), last=last)


def conflict_in_words(say: Words, rows: Sequence[int]) -> str:
    """Name the turns that no code fits."""
    *others, last = [str(index + 1) for index in rows]
    if not others:
        return say("No code gives row {n} this clue. Tap the clue to correct it.", n=last)
    return say(
        "Rows {others} and {last} conflict: no code gives these clues. Tap a clue to correct it.",
        others=", ".join(others),
        last=last,
    )


def why_not_the_code(say: Words, row: int) -> str:
    """Name the played row that rules the draft out. 0 stands for the level's cap on copies."""
    if row:
        return say("This cannot be the code: row {n} would have had another clue.", n=row)
    return say("This cannot be the code: it has too many pegs of one colour.")


def verdict(say: Words, status: Status, reviews: Sequence[RowReview], given: int) -> str:
    """Sum a game up in a line, leaving out the first rows if they were `given`."""
    reviews = reviews[given:]
    skill = round(sum(review.skill for review in reviews) / len(reviews))
    lucks = [review.luck for review in reviews if review.luck is not None]
    luck = sum(lucks) / len(lucks) if lucks else 50
    weakest = min(range(len(reviews)), key=lambda index: reviews[index].skill) + given + 1
    if skill >= _SKILFUL and luck <= _UNLUCKY:
        return say("Skill {skill}/100: fine play, against unkind clues.", skill=skill)
    if skill >= _SKILFUL:
        return say("Skill {skill}/100: fine play, close to the coach's.", skill=skill)
    if luck >= _LUCKY and status is Status.WON:
        return say(
            "Skill {skill}/100: luck helped. Row {n} had the most to gain.", skill=skill, n=weakest
        )
    if skill >= _SOUND:
        return say(
            "Skill {skill}/100: sound play. Row {n} had the most to gain.", skill=skill, n=weakest
        )
    return say(
        "Skill {skill}/100: the clues had more to give. Start with row {n}.", skill=skill, n=weakest
    )
