"""Verdicts and luck, in words."""

from codebreaker.rules.verdicts import Credit, Verdict
from codebreaker.words import Words


def verdict_word(say: Words, verdict: Verdict) -> str:
    """Judge a row in a word."""
    # Translators: each describes a played row.
    return {"sound": say("Sound"), "useful": say("Useful"), "slip": say("A slip")}[verdict]


def what_went_well(say: Words, credit: Credit) -> str:
    """Say the best that is true of a game's rows, in one short line."""
    rows, useful = len(credit.verdicts), credit.verdicts.count("useful")
    if not credit.to_learn_from:
        return say("Every row was sound") if rows else ""
    if credit.sound:
        return say.plural(
            "{n} of {total} rows was sound",
            "{n} of {total} rows were sound",
            credit.sound,
            total=rows,
        )
    if useful:
        return say.plural("{n} row was useful", "{n} rows were useful", useful)
    return say("You made a start")


def luck_in_words(say: Words, credit: Credit, *, won: bool) -> str:
    """Name luck where it mattered, but never to rub a loss in."""
    if credit.luck == "unkind":
        return say("The clues were unkind.")
    return say("Luck lent a hand, too.") if credit.luck == "kind" and won else ""
