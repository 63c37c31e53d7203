"""Fuzz a parser with Atheris: `python -m tests.fuzz TARGET SECONDS`. See targets.py."""

import json
import random
import sys
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["codebreaker"], exclude=["codebreaker.board.views"]):
    from tests.fuzz import targets
from tests.support import places_in

ODD_VALUES = [None, True, "", [], {}, -1, 0, 1, 2, 3, 8, 9, 10, 20, 21, 36, 100, 2**36 - 1, 1e999]
ODD_VALUES += ["daily-0", "daily--1", "daily-99999999", "puzzle", "history", "8,8", "\ud800"]


def edit_a_field(data, longest, seed):
    """Mostly keep JSON well formed, since changed bytes seldom get past its parser."""
    chance = random.Random(seed)
    head, brace, rest = data.partition(b"{")
    try:
        value = json.loads(brace + rest)
        places = list(places_in(value))
        parent, name = chance.choice(places)
    except (ValueError, IndexError, RecursionError):
        return atheris.Mutate(data, longest)
    old, how = parent[name], chance.randrange(6)
    if how == 0:
        return atheris.Mutate(data, longest)
    if how == 1:
        del parent[name]
    elif how == 2 and isinstance(old, str):
        parent[name] = atheris.Mutate(old.encode(errors="replace"), 64).decode(errors="replace")
    elif how == 3 and (kin := [one[key] for one, key in SAMPLE_PLACES if key == name]):
        parent[name] = chance.choice(kin)
    else:
        alike = [odd for odd in ODD_VALUES if type(odd) is type(old)]
        parent[name] = chance.choice(alike if alike and how == 4 else ODD_VALUES)
    return (head + json.dumps(value).encode())[:longest]


SAMPLE_PLACES = list(places_in(json.loads(targets.SEEDS[targets.imports][0])))

if __name__ == "__main__":
    name, seconds = sys.argv[1:]
    target, corpus = getattr(targets, name), Path(".cache", "fuzz", name)
    corpus.mkdir(parents=True, exist_ok=True)
    for number, data in enumerate(targets.SEEDS[target]):
        (corpus / f"seed-{number}").write_bytes(data)
    options = [f"-max_total_time={seconds}", "-timeout=20", f"-artifact_prefix={corpus}-"]
    atheris.Setup([name, *options, str(corpus)], target, custom_mutator=edit_a_field)
    atheris.Fuzz()
