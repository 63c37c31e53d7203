"""Text kept under names in storage that may be blocked, full, damaged or shared with other tabs."""

import json
from collections.abc import Callable, Iterator
from enum import StrEnum
from typing import Protocol, TypeVar

from codebreaker.saves.fields import DamagedError, Fields, NewerError, parse_json
from codebreaker.saves.scrambling import fingerprint

PREFIX = "codebreaker:"
ASIDE = "aside:"
_T = TypeVar("_T")


class Storage(Protocol):
    """The part of localStorage that the game uses. Blocked storage reads as empty."""

    def get(self, key: str) -> str | None:
        """Return a key's text."""

    def put(self, key: str, text: str) -> bool:
        """Store text, and say whether that was allowed."""

    def remove(self, key: str) -> None:
        """Delete a key."""

    def keys(self, most: int | None) -> list[str]:
        """Return every key or, without visiting the rest, at most so many."""

    def everything(self) -> dict[str, str]:
        """Return every key and its text."""


class Problem(StrEnum):
    """Something about storage that the player should be told."""

    NOT_SAVING = "not-saving"
    FULL = "storage-full"
    DAMAGED = "damaged"
    NEWER = "newer"


def compact(fields: Fields) -> str:
    """Write JSON without spaces, since storage is scarce."""
    return json.dumps(fields, separators=(",", ":"))


class SafeStorage:
    """Reads and writes the game's keys. What cannot be written is held in memory and retried."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._unsaved: dict[str, str] = {}
        # Keys whose stored text must survive: a newer version's, or one that could not be copied.
        self._spared: set[str] = set()
        # The damaged texts among those, which are set aside as soon as there is room.
        self._uncopied: dict[str, str] = {}
        self._last_seen: dict[str, str | None] = {}
        self.problems: list[Problem] = []

    @property
    def obstacle(self) -> Problem | None:
        """Why something that was written has not reached storage, for as long as it has not."""
        if not self._unsaved:
            return None
        if self._unsaved.keys() <= self._spared - self._uncopied.keys():
            return Problem.NEWER
        return Problem.FULL if self._storage.keys(1) else Problem.NOT_SAVING

    def has(self, name: str) -> bool:
        """Whether anything is kept under a name."""
        return name in self._unsaved or self._storage.get(PREFIX + name) is not None

    def changed(self, name: str) -> bool:
        """Whether another tab has written a name since this one last read or wrote it."""
        return self._storage.get(PREFIX + name) != self._last_seen.get(name)

    def read(self, name: str, reader: Callable[[object], _T]) -> _T | None:
        """Return what is kept under a name, or None if there is nothing readable."""
        stored = self._storage.get(PREFIX + name)
        if stored != self._last_seen.get(name):
            self._unsaved.pop(name, None)
            self._spared.discard(name)
            self._uncopied.pop(name, None)
        self._last_seen[name] = stored
        text = self._unsaved.get(name, stored)
        return None if text is None else self.decode(name, text, reader)

    def decode(self, name: str, text: str, reader: Callable[[object], _T]) -> _T | None:
        """Read a name's text. Damaged text is set aside, and newer text is left alone."""
        try:
            return reader(parse_json(text))
        except NewerError:
            self._spared.add(name)
            self._report(Problem.NEWER)
        except DamagedError:
            self.set_aside(name, text)
            self._report(Problem.DAMAGED)
        return None

    def write(self, name: str, fields: Fields) -> None:
        """Keep something under a name."""
        self._unsaved[name] = compact(fields)
        self.flush()

    def flush(self) -> None:
        """Store what is waiting, as far as storage allows."""
        for name in self._uncopied.keys() & self._unsaved.keys():
            if self._storage.get(PREFIX + name) == self._uncopied[name]:
                self.set_aside(name, self._uncopied[name])
        for waiting in [waiting for waiting in self._unsaved if waiting not in self._spared]:
            if self._storage.put(PREFIX + waiting, self._unsaved[waiting]):
                self._last_seen[waiting] = self._unsaved.pop(waiting)
            else:
                # In order or not at all: a new table must not replace a result that was not kept.
                break

    def put_all(self, texts: dict[str, str]) -> bool:
        """Store all of these or, if they do not fit, none."""
        replaced: dict[str, str | None] = {}
        for name, text in texts.items():
            before = self._storage.get(PREFIX + name)
            if not self._storage.put(PREFIX + name, text):
                self._restore(replaced)
                return False
            replaced[PREFIX + name] = before
        return True

    def _restore(self, texts: dict[str, str | None]) -> None:
        # Latest first, so that each old text finds the room that it had.
        for key, text in reversed(texts.items()):
            if text is None:
                self._storage.remove(key)
            else:
                self._storage.put(key, text)

    def texts(self, folder: str, most: int | None = None) -> dict[str, str]:
        """Return the texts whose names start with `folder`, among all keys or the first `most`."""
        if most is None:
            stored = self._storage.everything()
        else:
            # Another tab may remove a key once it has been listed.
            found = {key: self._storage.get(key) for key in self._storage.keys(most)}
            stored = {key: text for key, text in found.items() if text is not None}
        start = PREFIX + folder
        return {
            **{key[len(PREFIX) :]: text for key, text in stored.items() if key.startswith(start)},
            **{name: text for name, text in self._unsaved.items() if name.startswith(folder)},
        }

    def each_text(self, folder: str) -> Iterator[tuple[str, str]]:
        """Yield the names and texts in a folder, reading each only when it is asked for."""
        unsaved = {name: text for name, text in self._unsaved.items() if name.startswith(folder)}
        start = PREFIX + folder
        for key in self._storage.keys(None):
            if key.startswith(start) and (name := key[len(PREFIX) :]) not in unsaved:
                text = self._storage.get(key)
                if text is not None:
                    yield name, text
        yield from unsaved.items()

    def remove(self, name: str) -> None:
        """Delete what is kept under a name."""
        self._storage.remove(PREFIX + name)
        self._unsaved.pop(name, None)

    def erase(self) -> None:
        """Delete all of the game's keys, and no others."""
        for name in self.texts(""):
            self._storage.remove(PREFIX + name)
        self._unsaved.clear()
        self._spared.clear()
        self._uncopied.clear()
        self._last_seen.clear()

    def set_aside(self, name: str, text: str) -> None:
        """Move a name's text to a key where it does no harm or, without room, leave it for now."""
        mark = f"{len(text):x}-{fingerprint(text[:2000]):x}"
        aside = f"{PREFIX}{ASIDE}{name}:{mark}"
        while self._storage.get(aside) not in (None, text):
            aside += "+"
        if self._storage.put(aside, text):
            self._storage.remove(PREFIX + name)
            self._last_seen[name] = None
            self._spared.discard(name)
            self._uncopied.pop(name, None)
        else:
            self._spared.add(name)
            self._uncopied[name] = text

    def _report(self, problem: Problem) -> None:
        if problem not in self.problems:
            self.problems.append(problem)
