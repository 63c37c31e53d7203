"""What is added in one place must be complete in the few others that know of it."""

from collections import Counter

import pytest

from codebreaker.coach.openings import OPENINGS
from codebreaker.coach.suggestions import board_of
from codebreaker.modes.statistics import COACH_AVERAGE, GROUPS
from codebreaker.rules.levels import BOARDS, page_rules
from codebreaker.saves.format import write_rules
from codebreaker.saves.modes import MODES, TABLES
from codebreaker.ui import coach_jobs, coaching, drafting, keys, menus, modes, noting, playing
from codebreaker.ui.update import HANDLERS
from codebreaker.ui.views.dialogs import DIALOGS
from codebreaker.ui.views.help import key_list
from codebreaker.words import words_for
from codebreaker.words.game import table_title

ENGLISH = words_for("en")


@pytest.mark.parametrize(("name", "rules"), BOARDS.items())
def test_a_board_fits_the_page_and_has_the_coachs_opening_and_average(name, rules):
    assert page_rules(*write_rules(rules)) == rules
    assert board_of(rules) in OPENINGS, "run python -m bench.openings"
    assert name in COACH_AVERAGE, "run python -m bench.strength"


def test_each_table_has_a_title_and_each_mode_can_be_saved():
    titles = [table_title(ENGLISH, name) for name in {*TABLES, *GROUPS}]
    assert len(set(titles)) == len(titles)
    assert {name for feature in modes.FEATURES for name in feature.modes} <= MODES.keys()


def test_no_name_hides_another():
    board = [module.HANDLERS for module in (coaching, drafting, menus, noting, playing)]
    for kind, own in {"handlers": board, "dialogs": [DIALOGS], "jobs": [coach_jobs.JOBS]}.items():
        tables = [*own, *[getattr(feature, kind) for feature in modes.FEATURES]]
        names = Counter(name for table in tables for name in table)
        assert [name for name, uses in names.items() if uses > 1] == []


@pytest.mark.parametrize(("letter", "action"), keys.LETTERS.items())
def test_a_letter_key_does_something_and_is_listed(letter, action):
    assert action in HANDLERS
    assert any(f"{letter.upper()}{end}" in key_list(ENGLISH).markup for end in ("</kbd>", ", "))
