"""Text kept under names in storage that may be blocked, full, damaged or shared with other tabs."""

import json
from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import Protocol, TypeVar

from codebreaker.saves.fields import DamagedError, Fields, NewerError, parse_json
from codebreaker.saves.scrambling import fingerprint

PREFIX = "codebreaker:"
ASIDE = "aside:"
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


class Problem(StrEnum):
    """Something about storage that the player should be told."""

    NOT_SAVING = "not-saving"
    FULL = "storage-full"
    DAMAGED = "damaged"
    NEWER = "newer"


def compact(fields: Fields) -> str:
    """Write JSON without spaces, since storage is scarce."""
    return _encode(fields)


class SafeStorage:
    """Reads and writes the game's keys. What cannot be written is held in memory and retried."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        # None is a deletion that is waiting.
        self._unsaved: dict[str, str | None] = {}
        # Keys whose stored text must survive: a newer version's, or one that could not be copied.
        self._spared: set[str] = set()
        # The damaged texts among those, which are set aside as soon as there is room.
        self._uncopied: dict[str, str] = {}
        self._last_seen: dict[str, str | None] = {}
        self.problems: list[Problem] = []

    @property
    def obstacle(self) -> Problem | None:
        """Why something that was written has not reached storage, for as long as it has not."""
        if not (waiting := self._writes_waiting()):
            return None
        if waiting.keys() <= self._spared - self._uncopied.keys():
            return Problem.NEWER
        return Problem.FULL if self._storage.keys(1) else Problem.NOT_SAVING

    def text(self, name: str) -> str | None:
        """Return the text kept under a name, whether or not it has reached storage."""
        return self._unsaved[name] if name in self._unsaved else self._storage.get(PREFIX + name)

    def has(self, name: str) -> bool:
        """Whether anything is kept under a name."""
        return self.text(name) is not None

    def changed(self, name: str) -> bool:
        """Whether another tab has written a name since this one last watched or wrote it."""
        return self._storage.get(PREFIX + name) != self._last_seen.get(name)

    def watch(self, name: str) -> None:
        """Accept what storage now has under a name. Another tab's text beats an unsaved one."""
        stored = self._storage.get(PREFIX + name)
        if stored != self._last_seen.get(name, stored):
            self._unsaved.pop(name, None)
            self._spared.discard(name)
            self._uncopied.pop(name, None)
        self._last_seen[name] = stored

    def read(self, name: str, reader: Callable[[object], _T]) -> _T | None:
        """Return what is kept under a name. Damage is set aside, and newer text left alone."""
        if (text := self.text(name)) is None:
            return None
        try:
            return reader(parse_json(text))
        except NewerError:
            self._spared.add(name)
            self._last_seen[name] = text
            self._report(Problem.NEWER)
        except DamagedError:
            self.set_aside(name, text)
            self._report(Problem.DAMAGED)
        return None

    def write(self, name: str, fields: Fields | None) -> None:
        """Keep something under a name or, for None, delete what is there."""
        if name not in self._last_seen:
            self.watch(name)
        self._unsaved[name] = None if fields is None else compact(fields)
        self.flush()

    def flush(self) -> None:
        """Store what is waiting, as far as storage allows."""
        for name in self._uncopied.keys() & self._unsaved.keys():
            if self._storage.get(PREFIX + name) == self._uncopied[name]:
                self.set_aside(name, self._uncopied[name])
        for name, text in self._writes_waiting().items():
            if name not in self._spared:
                # In order or not at all: a bookmark must not point to a game that was not kept.
                if not self._storage.put(PREFIX + name, text):
                    return
                self._last_seen[name] = self._unsaved.pop(name)
        # Deletions come last, since the text that one deletes may be the only copy until then.
        if self._unsaved and not self._writes_waiting():
            self.remove([n for n in self._unsaved if n not in self._spared and not self.changed(n)])
            self._unsaved.clear()

    def _writes_waiting(self) -> dict[str, str]:
        return {name: text for name, text in self._unsaved.items() if text is not None}

    def write_now(self, name: str, text: str | None) -> bool:
        """Store a text or, for None, delete one. Say whether that was done: it is not retried."""
        if name in self._spared:
            return False
        if text is None:
            self._storage.remove(PREFIX + name)
            return True
        return self._storage.put(PREFIX + name, text)

    def names(self, folder: str, most: int | None = None) -> list[str]:
        """Return the names that start with `folder`, among all keys or the first `most`."""
        start, cut = PREFIX + folder, len(PREFIX)
        stored = [key[cut:] for key in self._storage.keys(most) if key.startswith(start)]
        waiting = [name for name in self._writes_waiting() if name.startswith(folder)]
        return [name for name in stored if name not in self._unsaved] + waiting

    def remove(self, names: Iterable[str]) -> None:
        """Delete what is kept under some names, at once."""
        for name in names:
            self._storage.remove(PREFIX + name)
            self._unsaved.pop(name, None)
            self._last_seen[name] = None

    def erase(self) -> None:
        """Delete all of the game's keys, and no others."""
        self._unsaved.clear()
        self._spared.clear()
        self._uncopied.clear()
        self.remove(self.names(""))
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
