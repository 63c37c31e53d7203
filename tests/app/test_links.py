import json
import random
import subprocess
from pathlib import Path
from urllib.parse import quote

import pytest

from codebreaker.app.address import language_in, message_in, without_language
from codebreaker.app.links import Link, read_link, read_parameter
from tests.support import Tab, saved

CHALLENGE = "1-46a1-5e1f3-eldb-2275d730"
LINKS = {
    "level=hard": Link("level", "hard"),
    "level=past-daily": Link("level", "past-daily"),
    "daily": Link("daily"),
    "lesson=3": Link("lesson", "3"),
    "puzzle=4242": Link("puzzle", "4242"),
    f"challenge={CHALLENGE}": Link("challenge", CHALLENGE),
}
ADDED = [
    *".,;:!?)]}>'\"*_~`/|\\-= \n\xa0\u200b…»。🙂",
    *(
        "...",
        ").",
        "&utm_source=chat",
        "?fbclid=1",
        "&amp;x=1",
        " try it",
        " 3 rows",
        "\n12:30",
        ",1",
        "—try it",
        " 4/10",
        "](x)",
        "#",
        ":~:text=a",
    ),
]
SPELLINGS = [
    str,
    str.upper,
    quote,
    lambda text: quote(quote(text)),
    lambda text: text.replace("-", "\u2011"),
    lambda text: f"{text[:3]}\xad{text[3:]}",
    lambda text: f"/{text}",
]
LEADING_NOWHERE = [
    *("#level=harder", "#level=", "#level", "#level=custom", "#hard", "#dail", "#daily=7x", "#%"),
    *("#puzzle=", "#puzzle=4,242", "#puzzle=42%2042", "#puzzle=-5", "#puzzle=42x", "#puzzle=1.5"),
    *("#challenge=", f"#challenge={CHALLENGE[:-1]}", "#καλημέρα", "#erase", "#" + "a" * 10**6),
]
GREEK = ["?lang=el", "?LANG=EL.", "?a=1&amp;lang=el_GR", "?lang%3Del%20", "?lang=el-GR)?x=1"]


def spelt(text):
    return [f"#{spell(text + added)}" for spell in SPELLINGS for added in ["", *ADDED]]


@pytest.mark.parametrize("text", LINKS)
def test_a_link_survives_what_programs_do_to_it(text):
    assert [one for one in spelt(text) if read_link(one) != LINKS[text]] == []


@pytest.mark.parametrize("fragment", ["#puzzle 4242", "#puzzle/4242", "#puzzle:4242"])
def test_a_number_typed_without_its_sign_is_understood(fragment):
    assert read_link(fragment) == Link("puzzle", "4242")


@pytest.mark.parametrize("fragment", ["", "#", "#_=_", "#%20", "#:~:text=peg"])
def test_an_empty_fragment_asks_for_nothing(fragment):
    assert message_in(fragment) is None


@pytest.mark.parametrize("storage", [{}, saved("medium", ["12345"])], ids=["new", "returning"])
@pytest.mark.parametrize("fragment", LEADING_NOWHERE, ids=lambda text: text[:20])
def test_a_link_that_leads_nowhere_says_so_and_opens_nothing(storage, fragment):
    tab = Tab(storage)
    before = tab.model.table
    tab.send(message_in(fragment))
    assert "This link is damaged" in tab.shown()
    assert tab.model.table == before
    assert tab.model.request is None


@pytest.mark.parametrize("query", GREEK)
def test_a_language_is_read_as_forgivingly_and_can_be_dropped(query):
    assert language_in(query) == "el"
    assert language_in(without_language(query)) is None


def test_another_parameter_is_not_the_language():
    assert language_in("?slang=el") is None


def test_the_loader_reads_every_address_as_python_does(node):
    chance = random.Random(0)
    pieces = [*LINKS, *ADDED, *GREEK, *"%0123abcDEF=İ\u212a", "%25", "%e2%80", "%8b", "%ff", "lang"]
    addresses = [one for text in LINKS for one in spelt(text)] + LEADING_NOWHERE + GREEK
    addresses += ["".join(chance.choices(pieces, k=chance.randrange(9))) for _ in range(20_000)]
    script = Path(__file__).with_name("read_links.js")
    answers = subprocess.check_output([node, script], input=json.dumps(addresses).encode())
    for address, (link, language) in zip(addresses, json.loads(answers), strict=True):
        assert read_link(address) == (link and Link(**link)), address
        assert read_parameter(address, "lang") == language, address
