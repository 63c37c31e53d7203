import doctest
import re

import pytest

from codebreaker import coach, rules
from codebreaker.site.sources import CHECKOUT

PAGES = [CHECKOUT / "README.md", *sorted((CHECKOUT / "docs").glob("*.md"))]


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


@pytest.mark.parametrize("package", [rules, coach])
def test_the_stable_names_are_the_packages_own(package):
    page = (CHECKOUT / "docs" / "stable.md").read_text("utf-8")
    line = next(line for line in page.splitlines() if f"[`{package.__name__}`]" in line)
    assert re.findall(r"`(\w+)`", line) == package.__all__
