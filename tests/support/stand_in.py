"""The HTTP server on loopback behind a stand-in for a service on the internet."""

from http.server import ThreadingHTTPServer
from threading import Thread


class StandIn:
    """It serves while its `with` block lasts. The `handler` finds it as `self.server.stand_in`."""

    def __init__(self, handler, path=""):
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
        self._server.stand_in = self
        self.url = f"http://127.0.0.1:{self._server.server_port}{path}"

    def __enter__(self):
        Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()
