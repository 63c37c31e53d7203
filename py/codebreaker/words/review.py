"""What the review says of one row, in rich sentences."""

from codebreaker.coach.choosing.judging import JudgedRow
from codebreaker.rules import Rules, Turn
from codebreaker.rules.tallies import colour_with_too_many, tallies_of
from codebreaker.words import Words
from codebreaker.words.formats import number_in_words
from codebreaker.words.tallies import copies_in_words, tally_in_words


def row_headline(say: Words, turns: tuple[Turn, ...], judged: JudgedRow) -> str:
    """Sum up the last of some turns."""
    number, (row, clue) = len(turns), turns[-1]
    if clue.exact == len(row):
        return say("Row {row} cracked it", row=number)
    if number == 1:
        return say("Row 1 opened the game")
    if judged.fits:
        return say("Row {row} fitted every clue", row=number)
    if judged.verdict == "sound":
        return say("Row {row} was a good probe", row=number)
    return say("Row {row} could not be the code", row=number)


def row_story(say: Words, rules: Rules, turns: tuple[Turn, ...], judged: JudgedRow) -> str:
    """Say what the last of some turns missed, and what it achieved."""
    before, after = (number_in_words(say, count) for count in (judged.before, judged.after))
    if turns[-1].clue.exact == rules.pegs:
        if judged.before == 1:
            return say("This was the only code that fitted every clue.")
        return say("This was one of {count} codes that fitted every clue.", count=before)
    if judged.verdict == "sound":
        cut = say("It cut {before} codes to {after}.", before=before, after=after)
        if judged.fits or len(turns) == 1:
            return cut
        return f"{say('It could not be the code, but it tested as well as a row that fits.')} {cut}"
    missed = _missed(say, rules, turns)
    if judged.after < judged.before:
        cut = say("It still cut {before} codes to {after}.", before=before, after=after)
        return f"{missed} {cut}"
    if judged.before == 1:
        return f"{missed} {say('The clues already left just one code.')}"
    return f"{missed} {say('Its clue ruled no code out.')}"


def _missed(say: Words, rules: Rules, turns: tuple[Turn, ...]) -> str:
    row, earlier = turns[-1].row, [turn.row for turn in turns[:-1]]
    if row in earlier:
        return say("It repeated row {row}.", row=earlier.index(row) + 1)
    if not all(row):
        return say("It had an empty slot.")
    if colour := colour_with_too_many(rules, row):
        return copies_in_words(say, rules, colour)
    tallies = tallies_of(rules, turns[:-1], row)
    number, tally = next((n, one) for n, one in enumerate(tallies.rows, 1) if not one.met)
    return tally_in_words(say, number, tally, tallies.stage)
