"""Codebreaker Master. The public API is `codebreaker.rules`; the other packages are internal."""

__all__: list[str] = []
