"""A slow connection. It is made at the server, where it holds back a service worker too."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedIOBase
from typing import Any

from e2e.hosts import Handler, Host

_LATENCY_SECONDS = 0.15
_CHUNK = 16_384


class _Line:
    """Bandwidth that all of a host's connections share."""

    def __init__(self, bits_per_second: int) -> None:
        self._seconds_per_byte = 8 / bits_per_second
        self._free_at = 0.0
        self._lock = threading.Lock()

    def carry(self, size: int) -> None:
        with self._lock:
            self._free_at = max(self._free_at, time.monotonic()) + size * self._seconds_per_byte
            arrival = self._free_at
        time.sleep(max(0, arrival - time.monotonic()))


class _SlowWriter(BufferedIOBase):
    def __init__(self, output: BufferedIOBase, line: _Line) -> None:
        self._output, self._line = output, line

    def write(self, data: Any) -> int:
        for start in range(0, len(data), _CHUNK):
            chunk = data[start : start + _CHUNK]
            self._line.carry(len(chunk))
            self._output.write(chunk)
        return len(data)


@contextmanager
def limited(host: Host, bits_per_second: int | None) -> Iterator[None]:
    """Slow a host down meanwhile, unless the rate is None."""
    usual = host.intercept
    if bits_per_second:
        line = _Line(bits_per_second)

        def slow_down(handler: Handler) -> bool:
            time.sleep(_LATENCY_SECONDS)
            handler.wfile = _SlowWriter(handler.wfile, line)
            return False

        host.intercept = slow_down
    try:
        yield
    finally:
        host.intercept = usual
