"""Text kept under names in storage that may be blocked, full, damaged or shared with other tabs."""

import json
from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import Protocol, TypeVar

from codebreaker.saves.fields import DamagedError, Fields, NewerError, parse_json
from codebreaker.saves.scrambling import fingerprint

PREFIX = "codebreaker:"
ASIDE = "aside:"
# It can be made again from the games, so it gives up its room to anything else.
LEDGER = "ledger"
_T = TypeVar("_T")
_encode = json.JSONEncoder(separators=(",", ":")).encode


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

    def keys_holding(self, part: str) -> list[str]:
        """Return the keys whose text has this in it, in less time than reading them all."""

    def joined(self, keys: list[str]) -> str:
        """Return the texts of some keys, with line breaks between. A missing one is empty."""

    def remove_all(self, keys: list[str]) -> None:
        """Delete some keys, in less time than deleting each."""

    def clear(self) -> None:
        """Delete every key, in less time still."""


class Problem(StrEnum):
    """Something about storage that the player should be told."""

    NOT_SAVING = "not-saving"
    FULL = "storage-full"
    DAMAGED = "damaged"
    NEWER = "newer"


def compact(fields: Fields) -> str:
    """Write JSON without spaces, since storage is scarce."""
    return _encode(fields)


def _names_in(folder: str, keys: list[str], unsaved: Iterable[str]) -> list[str]:
    start, cut = PREFIX + folder, len(PREFIX)
    names = [key[cut:] for key in keys if key.startswith(start)]
    return names + [name for name in unsaved if name.startswith(folder) and name not in names]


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
            if self._put(PREFIX + waiting, self._unsaved[waiting]):
                self._last_seen[waiting] = self._unsaved.pop(waiting)
            else:
                # In order or not at all: a new table must not replace a result that was not kept.
                break

    def write_now(self, name: str, text: str | None) -> bool:
        """Store a text or, for None, delete one. Say whether it fitted: it is not retried."""
        if text is None:
            self._storage.remove(PREFIX + name)
            return True
        return self._put(PREFIX + name, text)

    def _put(self, key: str, text: str) -> bool:
        if self._storage.put(key, text):
            return True
        self._storage.remove(PREFIX + LEDGER)
        return self._storage.put(key, text)

    def names(self, folder: str, most: int | None = None) -> list[str]:
        """Return the names that start with `folder`, among all keys or the first `most`."""
        return _names_in(folder, self._storage.keys(most), self._unsaved)

    def names_holding(self, folder: str, part: str) -> list[str]:
        """Return the names that start with `folder`, and whose text has `part` in it."""
        unsaved = [name for name, text in self._unsaved.items() if part in text]
        return _names_in(folder, self._storage.keys_holding(part), unsaved)

    def joined(self, names: list[str]) -> str:
        """Return what storage itself holds under some names, as `Storage.joined` does."""
        return self._storage.joined([PREFIX + name for name in names])

    def texts_of(self, names: list[str]) -> dict[str, str]:
        """Return the texts of some names. Another tab may have removed one since it was listed."""
        lines = self.joined(names).split("\n")
        # The game writes no line break and no empty text, but damage can.
        if len(lines) != len(names):
            lines = [""] * len(names)
        get = self._storage.get
        stored = [line or get(PREFIX + name) for name, line in zip(names, lines, strict=False)]
        if self._unsaved:
            stored = list(map(self._unsaved.get, names, stored))
        return {name: text for name, text in zip(names, stored, strict=True) if text is not None}

    def texts(self, folder: str, most: int | None = None) -> dict[str, str]:
        """Return the texts of `names`, all at once."""
        return self.texts_of(self.names(folder, most))

    def remove(self, names: list[str]) -> None:
        """Delete what is kept under some names."""
        self._storage.remove_all([PREFIX + name for name in names])
        for name in self._unsaved.keys() & names:
            del self._unsaved[name]

    def erase(self) -> None:
        """Delete all of the game's keys, and no others."""
        keys = self._storage.keys(None)
        ours = [key for key in keys if key.startswith(PREFIX)]
        if ours and ours == keys:
            self._storage.clear()
        else:
            self._storage.remove_all(ours)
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
        if self._put(aside, text):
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
