"""Extracts and compiles the translations. Run it to bring the .po files up to date."""

import io
from pathlib import Path

from babel.messages import Catalog, extract, mofile, pofile

from codebreaker.site.sources import PACKAGE
from codebreaker.words import LANGUAGES

LOCALES = PACKAGE / "words" / "locales"
TRANSLATED = [language for language in LANGUAGES if language != "en"]


def source_strings() -> Catalog:
    """Return every sentence that the source passes to `say` or `say.plural`."""
    template = Catalog()
    found = extract.extract_from_dir(
        PACKAGE,
        keywords={"say": None, "plural": (1, 2)},
        comment_tags=["Translators:"],
        strip_comment_tags=True,
    )
    for _file, _line, message, comments, _context in found:
        template.add(message, auto_comments=comments)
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
        updated = read_catalogue(code)
        updated.update(source_strings(), no_fuzzy_matching=True, update_creation_date=False)
        write_catalogue(code, updated)
