import doctest
from importlib import import_module

import pytest


@pytest.mark.parametrize(
    "module", ["bitsets", "checking", "factbits", "insights", "trials", "techniques.limits"]
)
def test_the_worked_examples_are_true(module):
    results = doctest.testmod(import_module(f"codebreaker.coach.{module}"))
    assert results.attempted
    assert not results.failed
