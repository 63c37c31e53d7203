"""The player's notes as the coach's facts, and back."""

from collections.abc import Iterable

from codebreaker.app.bookkeeping import filled_in
from codebreaker.coach.factbits import bits_of, claims_behind
from codebreaker.coach.facts import Fact
from codebreaker.coach.reasoning.hints import read_keys
from codebreaker.coach.reasoning.posing import still_open
from codebreaker.coach.reasoning.settling import Group, learn
from codebreaker.rules import Rules
from codebreaker.saves.notebook import (
    BLANK,
    CERTAIN,
    RULED_OUT,
    Entry,
    Notebook,
    most_copies,
    opened,
)


def facts_noted(rules: Rules, notebook: Notebook) -> tuple[Fact, ...]:
    """Return all that the notes claim."""
    facts = []
    for colour, entry in enumerate(notebook, 1):
        for slot, note in enumerate(entry.slots):
            if note in (CERTAIN, RULED_OUT):
                facts.append(Fact("in-slot" if note == CERTAIN else "not-in-slot", colour, slot))
        if entry.least:
            facts.append(Fact("at-least", colour, entry.least))
        if entry.most < most_copies(rules):
            facts.append(Fact("at-most", colour, entry.most))
    return tuple(facts)


def facts_shown(rules: Rules, notebook: Notebook) -> tuple[Fact, ...]:
    """Return the notes, with those that the board fills in from them."""
    filled = zip(notebook, filled_in(notebook), strict=True)
    return facts_noted(rules, tuple(entry._replace(slots=slots) for entry, slots in filled))


def groups_to_show(rules: Rules, proved: Iterable[str], notebook: Notebook) -> list[Group]:
    """Return the proved groups that the notes leave open, newest first."""
    facts, groups = read_keys(rules, proved)
    # A note may be wrong, so it can hide a group but never changes one.
    noted = claims_behind(learn(rules, bits_of(rules, facts_shown(rules, notebook))))
    return [one for one in still_open(groups[::-1], learn(rules, facts)) if one.members & ~noted]


def with_entered(rules: Rules, notebook: Notebook, facts: Iterable[Fact]) -> Notebook:
    """Return the notebook with some facts in it."""
    entries = list(opened(notebook, rules))
    for fact in facts:
        entries[fact.colour - 1] = _entered(entries[fact.colour - 1], fact)
    return tuple(entries)


def with_rubbed_out(rules: Rules, notebook: Notebook, facts: Iterable[Fact]) -> Notebook:
    """Return the notebook without some notes."""
    entries = list(opened(notebook, rules))
    for fact in facts:
        entries[fact.colour - 1] = _rubbed_out(entries[fact.colour - 1], fact, most_copies(rules))
    return tuple(entries)


def _entered(entry: Entry, fact: Fact) -> Entry:
    if fact.kind == "not-in-slot":
        return entry.noted(fact.number, RULED_OUT)
    if fact.kind == "at-most":
        return Entry(entry.slots, min(entry.least, fact.number), min(entry.most, fact.number))
    least = fact.number
    if fact.kind == "in-slot":
        entry, least = entry.noted(fact.number, CERTAIN), 1
    return Entry(entry.slots, max(entry.least, least), max(entry.most, least))


def _rubbed_out(entry: Entry, fact: Fact, cap: int) -> Entry:
    if fact.kind == "at-least":
        return entry._replace(least=0)
    return entry._replace(most=cap) if fact.kind == "at-most" else entry.noted(fact.number, BLANK)
