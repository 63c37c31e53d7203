"""Tells translators what goes into a sentence's {blanks}."""

import ast
import re
from string import Formatter

# What the source fills a blank with, as a pattern, and what that is to a translator.
_BY_FILLING = {
    r"^(rich\.)?whole_row\(": "a picture of a row of pegs",
    r"^(rich\.)?clue\(": "a picture of a clue",
    r"^(rich\.)?peg\(": "a picture of one peg",
    r"^(rich\.|_)?pegs\(": "pictures of one or more pegs",
    r"^row_in_words\(": "a row's colours, named in a list",
    r"^clue_in_words\(": "a clue, as one or two whole sentences",
    r"^(colour|peg)_name\(": "a colour's name",
    r"^board_title\(": "a level's name",
    r"^(numbered|slots_of)\(": "one or more numbers, in a list",
    r"^times\(": 'how often, such as "twice"',
    r"^(joined|_stated)\(": "one or more clauses, joined",
    r"^number_in_words\(|^(len|sum)\(|^rules\.\w+$|[-+] 1$": "a number",
}
# Where the source shows no more than a variable, the blank's own name is all that there is.
_BY_NAME = {
    "a number": "after before best count has hours length minutes most needs new played room score "
    "slips slot sound then together total wins won",
    "a number, in a word": "number",
    "a row's number; or else a clause": "one other",
    "a number; or else pictures of the pegs that were there": "old",
    "a number; or else pictures of pegs": "pegs colours lost",
    "a picture of a group of pegs, with how many of them are in": "group",
    "a number; or else a row, in words or as a picture": "row",
    "a number; or else several rows' numbers, in a list": "rows",
    "a colour's name, or a picture of its peg": "colour",
    "a picture of one peg": "peg",
    "a clue, in words or as a picture": "clue",
    "a date": "date",
    "a title": "game grade lesson level puzzle",
    "a player's name, or several in a list": "name names",
    "one or more clauses, joined": "facts known",
    "the earlier items of a list, with commas": "others",
    "the last item of a list": "last",
    'a note: "possible", "ruled out" or "certain"': "mark",
    'what a peg shows, such as "in this slot"': "sign",
    "each slot's number and colours, in a list": "notes",
    "browsers' names and versions, in a list": "browsers",
}
_MEANINGS = {name: meaning for meaning, names in _BY_NAME.items() for name in names.split()}


def explain_blanks(text: str, call: ast.Call) -> list[str]:
    """Return a comment on each blank of a sentence but {n}, which is always a number."""
    fillings = {keyword.arg: ast.unparse(keyword.value) for keyword in call.keywords}
    names = dict.fromkeys(name for _, name, _, _ in Formatter().parse(text) if name and name != "n")
    return [f"{{{name}}} is {_meaning(name, fillings.get(name, name))}." for name in names]


def _meaning(name: str, filling: str) -> str:
    found = (meaning for pattern, meaning in _BY_FILLING.items() if re.search(pattern, filling))
    return next(found, None) or _MEANINGS.get(name) or f"what the source calls `{filling}`"
