"""Extracts and compiles the translations. Run it to bring the .po files up to date."""

import ast
import io
import json
import re
from pathlib import Path

from babel.messages import Catalog, mofile, pofile

from codebreaker.site.blanks import explain_blanks
from codebreaker.site.formats import formats_of
from codebreaker.site.sources import PACKAGE
from codebreaker.words import LANGUAGES

LOCALES = PACKAGE / "words" / "locales"
TRANSLATED = [language for language in LANGUAGES if language != "en"]


def source_strings() -> Catalog:
    """Return every sentence that the source passes to a `say` or its `plural`, however reached."""
    # Babel's own extractor loses the plural of a call that has another call among its arguments.
    template = Catalog()
    for path in sorted(PACKAGE.rglob("*.py")):
        source = path.read_text(encoding="utf-8")
        lines = source.splitlines()
        calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            if found := re.search(r"\bsay(\.plural)?$", ast.unparse(call.func)):
                texts = tuple(map(ast.literal_eval, call.args[: 2 if found[1] else 1]))
                advice = lines[call.lineno - 2].partition("# Translators: ")[2]
                template.add(
                    texts if found[1] else texts[0],
                    locations=[(path.relative_to(PACKAGE).as_posix(), call.lineno)],
                    auto_comments=[*filter(None, [advice]), *explain_blanks(texts[-1], call)],
                )
    return template


def read_catalogue(language: str) -> Catalog:
    """Read a language's .po file."""
    with (LOCALES / f"{language}.po").open("rb") as file:
        return pofile.read_po(file, locale=language.replace("-", "_"), abort_invalid=True)


def compile_catalogues() -> list[Path]:
    """Write the files that `words` loads, of sentences and of formats, and return them."""
    files = {}
    for code, language in LANGUAGES.items():
        files[LOCALES / f"{code}.json"] = json.dumps(formats_of(language.locale)).encode()
        if code != "en":
            compiled = io.BytesIO()
            mofile.write_mo(compiled, read_catalogue(code))
            files[LOCALES / f"{code}.mo"] = compiled.getvalue()
    for path, body in files.items():
        if not path.is_file() or path.read_bytes() != body:
            path.write_bytes(body)
    return list(files)


def write_catalogue(language: str, catalogue: Catalog) -> None:
    """Write a language's .po file."""
    with (LOCALES / f"{language}.po").open("wb") as file:
        # With no line numbers, so that an edit above a sentence changes no catalogue.
        pofile.write_po(file, catalogue, width=100, include_lineno=False, ignore_obsolete=True)


def updated_catalogue(language: str) -> Catalog:
    """Return a language's catalogue, new or not, with exactly the sentences of the source."""
    if (LOCALES / f"{language}.po").exists():
        catalogue = read_catalogue(language)
    else:
        catalogue = Catalog(language.replace("-", "_"), fuzzy=False)
    catalogue.update(source_strings(), no_fuzzy_matching=True, update_creation_date=False)
    return catalogue


if __name__ == "__main__":
    for code in TRANSLATED:
        write_catalogue(code, updated_catalogue(code))
