"""Reads the lists and numbers in the coach's English, for `reader.py`."""

import re

NAMES = ["red", "yellow", "blue", "orange", "purple", "green", "brown", "black", "cyan", "pink"]
SPELT = ["none", "one", "two", "three", "four", "five", "six", "seven", "eight"]
ORDINALS = {"": 1, "a second ": 2, "a third ": 3} | {f"a {n}th ": n for n in range(4, 9)}


def items(text):
    return re.split(", | and ", text)


def colours(text):
    return [NAMES.index(name) + 1 for name in items(text)]


def numbers(text):
    return [int(number) for number in re.findall(r"\d+", text)]


def times(text):
    return {"once": 1, "twice": 2}.get(text) or numbers(text)[0]


def copies(text):
    """Read "red and a second blue" as [(1, 1), (3, 2)]."""
    parts = [re.fullmatch(r"(a \w+ )?(\w+)", item).groups("") for item in items(text)]
    read = [(NAMES.index(name) + 1, ORDINALS[ordinal]) for ordinal, name in parts]
    assert len(set(read)) == len(read), text
    return read


def placed(text):
    """Read "red in slot 1 and blue in slot 3" as [(1, 0), (3, 2)]."""
    pairs = (item.split(" in slot ") for item in items(text))
    return [(NAMES.index(name) + 1, int(slot) - 1) for name, slot in pairs]


def has_copies(code, members):
    return sum(code.count(colour) >= n for colour, n in members)


def has_pegs(code, members):
    return sum(code[slot] == colour for colour, slot in members)


def first_match(patterns, text):
    for pattern, reading in patterns:
        if match := re.fullmatch(pattern, text):
            return reading(*match.groups())
    raise AssertionError(f"cannot read {text!r}")
