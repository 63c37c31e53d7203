"""The fuzzers' targets, on their seeds and on each input that has made one fail."""

import pytest

from tests.fuzz import targets
from tests.fuzz.targets import SEEDS, imports, saves


@pytest.mark.parametrize("target", SEEDS, ids=lambda target: target.__name__)
def test_seeds(target):
    for data in SEEDS[target]:
        target(data)


@pytest.mark.parametrize("sizes", ["[5,8,36,1]", "[5,8,12,100]"])
def test_a_board_too_large_for_a_link_is_not_loaded(sizes):
    key = "codebreaker:table:daily"
    text = targets.STORAGE[key].replace("[5,8,12,1]", sizes)
    assert saves(f"{key}\n{text}".encode()) == "damaged"
    assert "damaged" in imports(SEEDS[imports][0].replace(b"[5,8,12,1]", sizes.encode()))
