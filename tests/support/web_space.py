"""A plain file server, as any web space is one."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests.support.server import eventually

IS_SAVED = "async () => !!navigator.serviceWorker.controller && !!(await caches.match('saved-whole'))"


class _Files(SimpleHTTPRequestHandler):
    def guess_type(self, path):
        return (
            "application/octet-stream" if path.endswith(self.server.space.unknown_types) else super().guess_type(path)
        )

    def do_GET(self):
        space = self.server.space
        space.asked.append(self.path)
        if not space.drops(self.path):
            super().do_GET()

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, *_):
        """Browsers hang up on what they no longer need."""


class WebSpace:
    """Serves `root`. The site's files belong in `folder`, a sub-path, and are then at `url`.

    `asked` lists the paths of all requests. One for which `drops(path)` holds loses its connection. Files
    with an ending in `unknown_types` are served as plain bytes.
    """

    def __init__(self, root, path="club"):
        self.root, self.folder, self.asked, self.drops = root, root / path, [], lambda path: False
        self.unknown_types, self._path, self._port = (), path, 0

    def start(self):
        """After `stop`, at the same address."""
        self._server = _Server(("127.0.0.1", self._port), partial(_Files, directory=self.root))
        self._server.space, self._port = self, self._server.server_port
        self.origin = f"http://127.0.0.1:{self._port}"
        self.url = f"{self.origin}/{self._path}"
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    __enter__ = start

    def __exit__(self, *_):
        self.stop()


def wait_until_saved(page):
    """Until the app on a Playwright `page` works with no network."""
    eventually(lambda: page.evaluate(IS_SAVED))
