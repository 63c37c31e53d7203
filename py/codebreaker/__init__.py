"""Codebreaker Master. The public API is `rules` and `coach`; the other packages are internal."""

__all__: list[str] = []
