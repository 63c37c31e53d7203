"""The languages, and the look-up through which all text goes."""

from collections.abc import Iterable
from functools import cache
from io import BytesIO
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from gettext import GNUTranslations


class Language(NamedTuple):
    """A language's own name, and the marks that its pegs start with."""

    name: str
    marks: str


LANGUAGES = {
    "en": Language("English", "letters"),
    "el": Language("Ελληνικά", "classic"),
    "fr": Language("Français", "classic"),
}


class Words:
    """One language's sentences. By convention an instance is called `say`."""

    def __init__(self, language: str, catalogue: "GNUTranslations | None") -> None:
        self.language = language
        self._catalogue = catalogue

    def __call__(self, english: str, **values: object) -> str:
        """Translate a sentence and fill in its {fields}."""
        return (self._catalogue.gettext(english) if self._catalogue else english).format(**values)

    def plural(self, one: str, many: str, n: int, **values: object) -> str:
        """Translate a sentence whose grammar depends on {n}."""
        if self._catalogue:
            return self._catalogue.ngettext(one, many, n).format(n=n, **values)
        return (one if n == 1 else many).format(n=n, **values)


@cache
def words_for(language: str) -> Words:
    """Load a language. English is the source, and needs neither a catalogue nor gettext."""
    if language == "en":
        return Words(language, None)
    from gettext import GNUTranslations

    # The loader reads from a folder and from the page's zip alike.
    compiled = __spec__.loader.get_data(f"{__path__[0]}/locales/{language}.mo")  # type: ignore[union-attr]
    return Words(language, GNUTranslations(BytesIO(compiled)))


def first_known(tags: Iterable[str]) -> str | None:
    """Return the first language that the game speaks among tags such as "fr-CA"."""
    codes = (tag.strip().lower().replace("_", "-").partition("-")[0] for tag in tags)
    return next((code for code in codes if code in LANGUAGES), None)
