"""Static hosts for the tests: the game's own server, made to behave as other hosts do."""

import threading

from codebreaker.command.server import SiteHandler, SiteServer


class Handler(SiteHandler):
    def file_name(self):
        path = self.path.partition("?")[0]
        folder = self.server.folder
        if path == folder[:-1]:
            return "index.html"
        return (path.removeprefix(folder) or "index.html") if path.startswith(folder) else ""

    def headers_of(self, name):
        return self.server.edit_headers(name, super().headers_of(name))

    def do_GET(self):
        if not self.server.intercept(self):
            super().do_GET()

    def answer(self, status, headers, body):
        self.server.sent.append((self.file_name(), len(body)))
        super().answer(status, headers, body)


class Host(SiteServer):
    """Serves `site` under `folder` on a free port of this machine, until stopped."""

    def __init__(self, site, folder="/", port=0):
        super().__init__(dict(site), "127.0.0.1", port, Handler)
        self.folder = folder
        self.url += folder[1:]
        # The name and body size of every answer; a 304 has size 0.
        self.sent = []
        self.edit_headers = lambda name, headers: headers
        # Given a handler; returns True if it has dealt with the request.
        self.intercept = lambda handler: False
        self.released = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def hold(self, suffix):
        """Keep files with this suffix back until `released` is set."""

        def wait(handler):
            if handler.file_name().endswith(suffix):
                self.released.wait(60)

        self.intercept = wait

    def stop(self):
        self.released.set()
        self.shutdown()
        self.server_close()
