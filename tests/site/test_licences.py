import json
import re

import pytest

from codebreaker.site.sources import CHECKOUT


@pytest.fixture(scope="module")
def sections(site):
    parts = site["licences.txt"].decode().split(f"{'=' * 80}\n")
    return dict(part.split("\n\n", 1) for part in parts)


def section(sections, name):
    return next(text for title, text in sections.items() if name in title)


@pytest.mark.parametrize(
    ("name", "holder"),
    [
        ("@pyscript/core", "PyScript Development Team"),
        ("polyscript 0", "PyScript Development Team"),
        ("codedent", "Andrea Giammarchi"),
        ("to-json-callback", "Andrea Giammarchi"),
        ("Python,", "Python Software Foundation"),
        ("Emscripten", "Emscripten authors"),
        ("libffi", "Anthony Green"),
        ("zstd", "Meta Platforms"),
        ("libmpdec", "Stefan Krah"),
        ("Expat", "Clark Cooper"),
        ("hiwire", "Hood Chatham"),
        ("bzip2", "Seward"),
        ("lzma", "Lasse Collin"),
        ("SQLite", "public domain"),
        ("musl", "Rich Felker"),
        ("HACL*", "INRIA"),
        ("ErrorStackParser", "Eric Wendelin"),
        ("zlib", "Mark Adler"),
    ],
)
def test_what_ships_is_credited_to_its_holder(sections, name, holder):
    assert holder in section(sections, name)


def test_a_package_that_carries_its_licence_is_quoted(sections):
    assert "Permission to use, copy, modify" in section(sections, "idiomorph")


def test_every_licence_that_is_named_has_its_terms(sections):
    named = set(re.findall(r"^Licence: ([^ ,]+)", "".join(sections.values()), re.MULTILINE))
    assert named >= {"MIT", "MPL-2.0", "Python-2.0.1"}
    assert [name for name in named if len(sections[f"The terms of {name}"]) < 400] == []


def test_no_template_is_left_blank_or_with_its_sample_holder(site):
    blanks = r"<year>|<owner>|<copyright|\[yyyy\]|YEAR by|Internet S\w+ Consortium|ISC DISCLAIMS"
    assert re.findall(blanks, site["licences.txt"].decode()) == []


def test_the_source_of_our_changes_to_the_runtime_ships_but_is_not_downloaded(site, sections):
    (name,) = re.findall(r"[\w-]+\.txt", section(sections, "The browser runtime"))
    changing = ["web/tools/wasm.js", "web/tools/exports.js", "web/runtime/fetch.js"]
    for path in (*changing, "py/codebreaker/site/stand_ins.py", "package.json"):
        assert (CHECKOUT / path).read_text(encoding="utf-8") in site[name].decode()
    assert name not in json.loads(site["build.json"])["files"]
