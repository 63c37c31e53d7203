import doctest
import re

import pytest

from codebreaker import coach, rules
from codebreaker.app.registry import MODES
from codebreaker.features.learn.lessons import LESSONS
from codebreaker.saves.settings import Settings
from codebreaker.site.sources import CHECKOUT
from codebreaker.words import words_for

MANUAL = sorted((CHECKOUT / "docs").glob("*.md"))
PAGES = [CHECKOUT / "README.md", CHECKOUT / "CHANGELOG.md", *MANUAL]


@pytest.mark.parametrize(
    "page", [page for page in PAGES if ">>>" in page.read_text("utf-8")], ids=lambda page: page.name
)
def test_python_examples(page):
    assert doctest.testfile(str(page), module_relative=False, encoding="utf-8").failed == 0


def test_links_lead_somewhere():
    links = [
        (page, link)
        for page in PAGES
        for link in re.findall(r"]\(([^):#]+)[)#]", page.read_text("utf-8"))
    ]
    assert links
    assert [link for page, link in links if not (page.parent / link).exists()] == []


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.+)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_to_sections_find_their_headings(page):
    links = re.findall(r"]\(([^):#]*)#([^)]+)\)", page.read_text("utf-8"))
    lost = [link for link in links if link[1] not in anchors(page.parent / (link[0] or page.name))]
    assert lost == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in MANUAL if f"](docs/{page.name}) |" not in readme] == []


def test_the_source_files_that_are_named_exist():
    folders = ("bench", "e2e", "py", "tests", "web")
    paths = [path for folder in folders for path in (CHECKOUT / folder).rglob("*.*")]
    known = "".join(f"{path.as_posix()}\n" for path in [*paths, *CHECKOUT.glob("*.py")])
    text = "".join(page.read_text("utf-8") for page in PAGES)
    named = set(re.findall(r"`([\w/]+\.(?:py|js|css))`", text)) - {"pyscript/__init__.py"}
    assert named
    assert [name for name in sorted(named) if f"/{name}\n" not in known] == []


def test_the_rules_list_the_lessons():
    listed = re.findall(r"(?m)^(\d+)\. (.+)", (CHECKOUT / "docs" / "rules.md").read_text("utf-8"))
    assert listed == [(str(n), lesson.title(words_for("en"))) for n, lesson in LESSONS.items()]


def test_the_stored_format_names_every_setting_and_mode():
    named = re.findall(r"`([\w-]+)`", (CHECKOUT / "docs" / "stored-format.md").read_text("utf-8"))
    assert {*Settings._fields, *MODES} - set(named) == set()


@pytest.mark.parametrize("package", [rules, coach])
def test_the_stable_names_are_the_packages_own(package):
    page = (CHECKOUT / "docs" / "stable.md").read_text("utf-8")
    line = next(line for line in page.splitlines() if f"[`{package.__name__}`]" in line)
    assert re.findall(r"`(\w+)`", line) == package.__all__
