"""The languages, and the look-up through which all text goes."""

import re
from collections.abc import Iterable
from functools import cache
from io import BytesIO
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from gettext import GNUTranslations


class Language(NamedTuple):
    """A language's own name, the marks that its pegs start with, and whose dates it writes."""

    name: str
    marks: str
    locale: str


# By tag, such as "fr" or "pt-BR".
LANGUAGES = {
    "en": Language("English", "letters", "en-GB"),
    "el": Language("Ελληνικά", "classic", "el"),
    "fr": Language("Français", "classic", "fr"),
}


class Words:
    """One language's sentences. By convention an instance is called `say`."""

    def __init__(self, language: str, catalogue: "GNUTranslations | None", numbers: bool) -> None:
        self.language = language
        # Whether the pegs show numbers, so that sentences speak of those rather than of colours.
        self.numbers = numbers
        self._catalogue = catalogue
        self._swaps: dict[str, str] = {}
        if numbers:
            self._swaps = _words_for_numbers(self)

    def __call__(self, english: str, **values: object) -> str:
        """Translate a sentence and fill in its {fields}."""
        text = self._catalogue.gettext(english) if self._catalogue else english
        return self._swapped(text).format(**values)

    def plural(self, one: str, many: str, n: int, **values: object) -> str:
        """Translate a sentence whose grammar depends on {n}."""
        if self._catalogue:
            text = self._catalogue.ngettext(one, many, n)
        else:
            text = one if n == 1 else many
        return self._swapped(text).format(n=n, **values)

    def _swapped(self, text: str) -> str:
        if not self._swaps:
            return text
        # A {field} is matched whole, and so is left alone.
        return re.sub(r"\{\w+\}|\w+", lambda word: self._swaps.get(word[0], word[0]), text)


def _words_for_numbers(say: Words) -> dict[str, str]:
    # Translators: each form of "colour", and a word of the same gender for what numbered pegs show.
    pairs = dict(pair.split("=") for pair in say("colour=number colours=numbers").split())
    return pairs | {colour.capitalize(): number.capitalize() for colour, number in pairs.items()}


def locale_file(name: str) -> bytes:
    """Read a file that the build wrote, from a folder and from the page's pack alike."""
    data: bytes = __spec__.loader.get_data(f"{__path__[0]}/locales/{name}")  # type: ignore[union-attr]
    return data


def words_for(language: str, numbers: bool = False) -> Words:
    """Return a language's sentences, which are one object however they are asked for."""
    return _words(language, numbers)


@cache
def _words(language: str, numbers: bool) -> Words:
    if language == "en":
        return Words(language, None, numbers)
    # English is the source, so its players never wait for this module.
    from gettext import GNUTranslations

    return Words(language, GNUTranslations(BytesIO(locale_file(f"{language}.mo"))), numbers)


def first_known(tags: Iterable[str]) -> str | None:
    """Return the first language that the game speaks among tags such as "fr-CA"."""
    known = {code.lower(): code for code in LANGUAGES}
    for tag in tags:
        wanted = tag.strip().lower().replace("_", "-")
        kin = [code for code in known if code.partition("-")[0] == wanted.partition("-")[0]]
        if kin:
            return known[wanted if wanted in kin else min(kin, key=len)]
    return None
