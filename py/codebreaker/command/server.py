"""Serves a site from memory, with the headers and compression of the deployed one."""

import errno
import gzip
import hashlib
import socket
import sys
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from socketserver import TCPServer
from urllib.parse import unquote

from codebreaker.site.headers import headers_for
from codebreaker.site.sources import Site, SiteError

# Saves belong to an address, port included, so the default must be stable and seldom taken.
DEFAULT_PORT = 8642
_PORTS_TRIED = 20

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".woff2": "font/woff2",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".wasm": "application/wasm",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".jpg": "image/jpeg",
}
_COMPRESSED_ALREADY = (".png", ".jpg", ".bin", ".zip")


@lru_cache(maxsize=128)
def _gzipped(body: bytes) -> bytes:
    return gzip.compress(body, 6, mtime=0)


@lru_cache(maxsize=128)
def _etag(body: bytes) -> str:
    return f'W/"{hashlib.sha256(body).hexdigest()[:16]}"'


class SiteHandler(BaseHTTPRequestHandler):
    """Answers GET and HEAD from the server's site."""

    server: "SiteServer"

    def do_GET(self) -> None:
        """Send a file."""
        name = self.file_name()
        body = self.server.site.get(name)
        if body is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        headers = {**self.headers_of(name), "ETag": _etag(body), "Vary": "Accept-Encoding"}
        if self.headers["If-None-Match"] == headers["ETag"]:
            self.answer(HTTPStatus.NOT_MODIFIED, headers, b"")
            return
        accepted = self.headers.get("Accept-Encoding", "")
        if "gzip" in accepted and not name.endswith(_COMPRESSED_ALREADY):
            body, headers["Content-Encoding"] = _gzipped(body), "gzip"
        self.answer(HTTPStatus.OK, {**headers, "Content-Length": str(len(body))}, body)

    def do_HEAD(self) -> None:
        """Send a file's headers."""
        self.do_GET()

    def file_name(self) -> str:
        """Return the name of the file asked for."""
        return unquote(self.path.partition("?")[0]).removeprefix("/") or "index.html"

    def headers_of(self, name: str) -> dict[str, str]:
        """Return a file's headers."""
        kind = _TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
        return {"Content-Type": kind, **headers_for(f"/{name}")}

    def answer(self, status: HTTPStatus, headers: dict[str, str], body: bytes) -> None:
        """Send a response."""
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def log_message(self, *_: object) -> None:
        """Keep the terminal quiet."""


class SiteServer(ThreadingHTTPServer):
    """A server for one site."""

    # On Windows this option would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"
    request_queue_size = 64

    def __init__(
        self, site: Site, host: str, port: int, handler: type[SiteHandler] = SiteHandler
    ) -> None:
        self.site = site
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        super().__init__((host, port), handler)
        shown = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}.get(
            host, f"[{host}]" if ":" in host else host
        )
        self.url = f"http://{shown}:{self.server_address[1]}/"

    def server_bind(self) -> None:
        """Bind without HTTPServer's reverse look-up, which can take seconds."""
        TCPServer.server_bind(self)

    def handle_error(self, request: object, client_address: object) -> None:
        """Ignore a browser that hangs up, and report anything else in one line."""
        if not isinstance(error := sys.exception(), ConnectionError):
            print(f"codebreaker: a request failed: {error!r}", file=sys.stderr)


def open_server(host: str, port: int | None) -> SiteServer:
    """Listen on the port asked for or, by default, on the first free one from DEFAULT_PORT."""
    ports = range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TRIED) if port is None else [port]
    for candidate in ports:
        try:
            return SiteServer({}, host, candidate)
        except (OSError, TypeError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                raise SiteError(f"cannot listen on {host} port {candidate}: {error}") from None
    raise SiteError(f"port {ports[0]} is already in use: choose another with --port")
