"""Extracts and compiles the translations. Run it to bring the .po files up to date."""

import ast
import io
from pathlib import Path

from babel.messages import Catalog, mofile, pofile

from codebreaker.site.sources import PACKAGE
from codebreaker.words import LANGUAGES

LOCALES = PACKAGE / "words" / "locales"
TRANSLATED = [language for language in LANGUAGES if language != "en"]


def source_strings() -> Catalog:
    """Return every sentence that the source passes to `say` or `say.plural`."""
    # Babel's own extractor loses the plural of a call that has another call among its arguments.
    template = Catalog()
    for path in sorted(PACKAGE.rglob("*.py")):
        source = path.read_text(encoding="utf-8")
        lines = source.splitlines()
        calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            name = ast.unparse(call.func).removeprefix("look.")
            if forms := {"say": 1, "say.plural": 2}.get(name):
                texts = tuple(ast.literal_eval(argument) for argument in call.args[:forms])
                advice = lines[call.lineno - 2].partition("# Translators: ")[2]
                template.add(
                    texts if forms > 1 else texts[0], auto_comments=[advice] if advice else []
                )
    return template


def read_catalogue(language: str) -> Catalog:
    """Read a language's .po file."""
    with (LOCALES / f"{language}.po").open("rb") as file:
        return pofile.read_po(file, locale=language, abort_invalid=True)


def compile_catalogues() -> list[Path]:
    """Write the .mo files that `words` loads, and return them."""
    paths = []
    for language in TRANSLATED:
        catalogue, compiled = read_catalogue(language), io.BytesIO()
        mofile.write_mo(compiled, catalogue)
        path = LOCALES / f"{language}.mo"
        if not path.is_file() or path.read_bytes() != compiled.getvalue():
            path.write_bytes(compiled.getvalue())
        paths.append(path)
    return paths


def write_catalogue(language: str, catalogue: Catalog) -> None:
    """Write a language's .po file."""
    with (LOCALES / f"{language}.po").open("wb") as file:
        pofile.write_po(file, catalogue, width=100, no_location=True, ignore_obsolete=True)


if __name__ == "__main__":
    for code in TRANSLATED:
        is_new = not (LOCALES / f"{code}.po").exists()
        updated = Catalog(code, fuzzy=False) if is_new else read_catalogue(code)
        updated.update(source_strings(), no_fuzzy_matching=True, update_creation_date=False)
        write_catalogue(code, updated)
