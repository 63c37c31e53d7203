"""What a suggested row is for, and notes that cannot be right, in rich sentences."""

from codebreaker.coach.choosing.purpose import Purpose
from codebreaker.coach.wrong_notes import WrongNotes
from codebreaker.words import Words, rich
from codebreaker.words.facts import numbered, stated
from codebreaker.words.formats import number_in_words


def purpose_in_words(say: Words, purpose: Purpose) -> str:
    """Say whether a row could win, what it tests, and how many codes it leaves at worst."""
    if purpose.fits and purpose.before == 1:
        return rich.strong(say("This is the only code that fits every clue."))
    sentences = [say("This row could be the code.") if purpose.fits else probe_in_words(say)]
    if purpose.colours:
        sentences.append(say("It tests {pegs}.", pegs=rich.pegs(purpose.colours)))
    elif purpose.slots:
        colours = list(dict.fromkeys(filter(None, (purpose.row[slot] for slot in purpose.slots))))
        sentences.append(
            say.plural(
                "It tests where {pegs} goes.",
                "It tests where {pegs} go.",
                len(colours),
                pegs=rich.pegs(colours),
            )
        )
    if purpose.at_worst == 1:
        left = say("Whatever its clue, only one code will be left.")
    else:
        left = say(
            "At worst, {after} of the {before} codes will be left.",
            after=number_in_words(say, purpose.at_worst),
            before=number_in_words(say, purpose.before),
        )
    return " ".join([*sentences, rich.strong(left)])


def wrong_notes_in_words(say: Words, wrong: WrongNotes) -> str:
    """Read out the notes at fault, and say what refutes them."""
    facts = stated(say, wrong.notes)
    noted, rows = say("Your notes say: {facts}.", facts=facts), numbered(say, wrong.rows)
    if len(wrong.notes) == 1 and not wrong.rows:
        refusal = say("The rules do not allow that.")
    elif len(wrong.notes) == 1:
        refusal = say.plural(
            "The clue of row {rows} rules that out.",
            "Together, the clues of rows {rows} rule that out.",
            len(wrong.rows),
            rows=rows,
        )
    elif not wrong.rows:
        refusal = say("No code can satisfy all of that.")
    else:
        refusal = say.plural(
            "With the clue of row {rows}, that cannot all be true.",
            "With the clues of rows {rows}, that cannot all be true.",
            len(wrong.rows),
            rows=rows,
        )
    return f"{noted} {rich.strong(refusal)}"


def probe_in_words(say: Words) -> str:
    """Say why the coach suggests a row that does not fit."""
    return say("This row is a probe: it cannot be the code, and is played for its clue.")
