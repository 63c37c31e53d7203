import doctest
from importlib import import_module

import pytest

MODULES = ["codes.bitsets", "choosing.trials", "factbits"]
MODULES += [f"reasoning.{name}" for name in ("counts", "settling", "hints", "proofs")]


@pytest.mark.parametrize("name", MODULES)
def test_the_worked_examples_are_true(name):
    results = doctest.testmod(import_module(f"codebreaker.coach.{name}"))
    assert results.attempted
    assert not results.failed
