"""localStorage, which a browser may refuse at any moment."""

import json
from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window


class LocalStorage:
    """A `Storage`. Where site data is blocked, it holds nothing and takes nothing."""

    def __init__(self) -> None:
        self._storage = None
        with suppress(JsException, AttributeError):
            storage = window.localStorage
            # Looked up once: each look-up across the bridge costs more than the call itself.
            self._get_item, self._set_item = storage.getItem, storage.setItem
            self._storage = storage

    def get(self, key: str) -> str | None:
        """Return a key's text."""
        try:
            text = None if self._storage is None else self._get_item(key)
        except JsException:
            return None
        return text if isinstance(text, str) else None

    def put(self, key: str, text: str) -> bool:
        """Store text, and say whether that was allowed."""
        if self._storage is None:
            return False
        try:
            self._set_item(key, text)
        except JsException:
            return False
        return True

    def remove(self, key: str) -> None:
        """Delete a key."""
        if self._storage is not None:
            with suppress(JsException):
                self._storage.removeItem(key)

    def keys(self, most: int | None) -> list[str]:
        """Return every key or, without visiting the rest, at most so many."""
        if self._storage is not None:
            with suppress(JsException):
                if most is None:
                    # As one text, they cross the bridge once rather than once a key.
                    names = window.Object.getOwnPropertyNames(self._storage)
                    return list(json.loads(window.JSON.stringify(names)))
                keys = [self._storage.key(i) for i in range(min(most, self._storage.length))]
                return [key for key in keys if isinstance(key, str)]
        return []


def ask_to_persist() -> None:
    """Ask the browser not to evict the site's data. It may decline, and plain HTTP cannot ask."""
    with suppress(JsException, AttributeError):
        window.navigator.storage.persist().catch(lambda _: None)
