"""Pairs the words of two translations of the same markup, for web/loader/language.js."""

from html.parser import HTMLParser

# The attributes that hold words.
_SPOKEN = ("aria-label", "title")


def glossary(english: str, translated: str) -> dict[str, str]:
    """Return each English text that differs, with its translation."""
    pairs: dict[str, str] = {}
    for source, translation in zip(_Texts(english).found, _Texts(translated).found, strict=True):
        if pairs.setdefault(source, translation) != translation:
            raise ValueError(f"{source!r} has two translations on the first screen")
    return {source: translation for source, translation in pairs.items() if source != translation}


class _Texts(HTMLParser):
    def __init__(self, markup: str) -> None:
        super().__init__()
        self.found: list[str] = []
        self.feed(markup)

    def handle_starttag(self, _tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.found += [value or "" for name, value in attrs if name in _SPOKEN]

    def handle_data(self, data: str) -> None:
        self.found.append(data)
