"""What a spec promises, its feature must answer; and the shared code knows no feature."""

import ast
import graphlib
import re
from collections import Counter

import grimp
import pytest

from codebreaker.app.registry import BOOKMARKS, ENTRANCES, FEATURES, MODES, SPECS, feature
from codebreaker.coach.choosing.openings import OPENINGS
from codebreaker.coach.choosing.suggestions import board_of
from codebreaker.features.how_to_play.keys import key_list
from codebreaker.rules.levels import BOARDS, COACH_AVERAGE, page_rules
from codebreaker.saves.format import write_rules
from codebreaker.site.sources import CHECKOUT, PACKAGE
from codebreaker.words import words_for

ENGLISH = words_for("en")


def sources(*packages):
    return [path for package in packages for path in sorted((PACKAGE / package).rglob("*.py"))]


@pytest.mark.parametrize(("name", "rules"), BOARDS.items())
def test_a_board_fits_the_page_and_has_the_coachs_opening_and_average(name, rules):
    assert page_rules(*write_rules(rules)) == rules
    assert board_of(rules) in OPENINGS, "run python -m bench.openings"
    assert name in COACH_AVERAGE, "run python -m bench.strength"
    assert f"| {COACH_AVERAGE[name]:.3f}" in (CHECKOUT / "docs/coach-strength.md").read_text()


def test_every_folder_is_in_the_registry():
    folders = [path.parent.name for path in (PACKAGE / "features").glob("*/__init__.py")]
    assert sorted(folders) == sorted(FEATURES)


@pytest.mark.parametrize(("name", "spec"), SPECS.items(), ids=SPECS)
def test_a_feature_answers_all_that_its_spec_promises(name, spec):
    assert feature(name).entrances.keys() == set(spec.entrances)
    assert feature(name).referees.keys() == set(spec.modes)
    assert feature(name).links.keys() == set(spec.links)


def test_no_name_hides_another():
    names = Counter()
    for spec in SPECS.values():
        names.update(("table", one.name) for one in spec.bookmarks)
        names.update(("title", one.title(ENGLISH)) for one in spec.bookmarks)
        names.update(("mode", one.name) for one in spec.modes)
        names.update(("link", one) for one in spec.links)
    assert [name for name, uses in names.items() if uses > 1] == []


@pytest.mark.parametrize("key", [one.key for one in ENTRANCES if one.key])
def test_a_features_key_is_listed(key):
    assert f"{key.upper()}</kbd>" in key_list(ENGLISH).markup


def test_shared_code_and_the_loader_name_no_mode():
    # "level" is also the word of released addresses, and "custom" that of a board's size.
    names = {*MODES, *BOOKMARKS} - {*BOARDS, "level", "custom", "history"}
    quoted = re.compile("|".join(f'"{name}"' for name in names))
    paths = [*sources("app", "board", "browser", "saves"), *(CHECKOUT / "web/loader").iterdir()]
    naming = [path.name for path in paths if quoted.search(path.read_text("utf-8"))]
    assert naming == ["registry.py", "version_1.py"]


def test_no_module_imports_itself_however_indirectly():
    graph = grimp.build_graph("codebreaker", cache_dir=None)
    imports = {one: graph.find_modules_directly_imported_by(one) for one in graph.modules}
    graphlib.TopologicalSorter(imports).prepare()


def test_only_the_registry_imports_the_games_modules_late():
    late = []
    for path in sources("app", "board", "browser", "coach", "features", "saves", "words"):
        text = path.read_text("utf-8")
        imports = [one for one in ast.walk(ast.parse(text)) if isinstance(one, ast.ImportFrom)]
        indented = [one for one in imports if one.col_offset and "codebreaker" in one.module]
        late += [path.name] if indented or "import_module" in text else []
    assert late == ["registry.py"]


def test_no_types_name_means_two_things():
    names = Counter()
    for path in PACKAGE.rglob("*.py"):
        names.update(
            re.findall(r"^(?:class |(?=\w+ = ))([A-Z][a-z]\w*)", path.read_text("utf-8"), re.M)
        )
    assert [name for name, count in names.items() if count > 1] == []
