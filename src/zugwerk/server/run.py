"""Starts the server, and tells its operator where it is."""

import gc
import signal
import socket
import sys
import webbrowser
from contextlib import ExitStack, suppress
from threading import Thread

import segno
import uvicorn

from zugwerk.errors import InputError
from zugwerk.host.monitoring.logs import start_logging
from zugwerk.host.node import Node
from zugwerk.host.settings import Settings
from zugwerk.server.app import create_app
from zugwerk.server.collector import Collector
from zugwerk.server.tunnel import tunnel

_EVERYWHERE = ("0.0.0.0", "::")
_SOCKET_MESSAGE_LIMIT = 64_000
_NEEDS_HTTPS = (
    "Playing works at this address. Browsers allow installing the app, notifications, the GPS and offline rides only\n"
    "over HTTPS: start with --tunnel for those."
)


def serve(settings: Settings) -> None:
    """Run until stopped."""
    start_logging(settings.log_level, settings.log_details)
    # Uvicorn raises the signal again once it has stopped; as an exit, it lets the tunnel be closed.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    allow_many_sockets()
    bound_to = listening_address(settings)
    with ExitStack() as stack, suppress(KeyboardInterrupt):
        listener = stack.enter_context(_listen(bound_to, settings.port))
        port = listener.getsockname()[1]
        name = "127.0.0.1" if bound_to in _EVERYWHERE else f"[{bound_to}]" if ":" in bound_to else bound_to
        node = Node(settings)
        if settings.tunnel:
            node.public_url = stack.enter_context(tunnel(port))
        elif settings.lan:
            node.public_url = node.public_url or f"http://{lan_address() if bound_to in _EVERYWHERE else name}:{port}"
        _announce(node, f"http://{name}:{port}")
        while True:
            server = HttpServer(node)
            _tune_interpreter()
            server.run([listener.dup()])
            if not node.restored.is_set():
                return
            # Starting afresh leaves nothing in memory of the data that a restore has replaced.
            public_url, node = node.public_url, Node(settings)
            node.public_url = public_url


class HttpServer(uvicorn.Server):
    """Uvicorn, set up for `node`. It stops when asked to, or when a backup has been restored under it."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._collector = Collector()
        config = uvicorn.Config(
            create_app(node),
            log_config=None,
            access_log=False,
            server_header=False,
            forwarded_allow_ips=node.settings.trusted_proxies,
            ws_max_size=_SOCKET_MESSAGE_LIMIT,
            ws_per_message_deflate=False,
            # Longer than a proxy or a browser keeps an idle connection, so it is never closed under a request.
            timeout_keep_alive=130,
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)

    async def on_tick(self, counter: int) -> bool:
        if not gc.isenabled():
            self._collector.tick()
        return await super().on_tick(counter) or self._node.restored.is_set()


def listening_address(settings: Settings) -> str:
    """`--lan` opens the server on every network, unless one address is named."""
    return "0.0.0.0" if settings.lan and "host" not in settings.model_fields_set else settings.host


def allow_many_sockets() -> None:
    """Linux and macOS start a program with room for 1,024 or 256 open files, and let it ask for more."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (65_536, 10_240, most):
            with suppress(ValueError, OSError):
                return resource.setrlimit(resource.RLIMIT_NOFILE, (max(now, wanted), most))
    return None


def lan_address() -> str:
    """This machine's address in the room's network."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            # For UDP this only looks up the route. Nothing is sent, and the address is one reserved for examples.
            probe.connect(("192.0.2.1", 9))
            return str(probe.getsockname()[0])
        except OSError:
            return socket.gethostname()


def _tune_interpreter() -> None:
    # `HttpServer` collects the garbage from here on, and need not look at the program itself.
    gc.freeze()
    gc.disable()
    # The writing thread waits this long for a busy event loop after every statement; by default it is 5 ms.
    sys.setswitchinterval(0.001)


def _listen(address: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in address else socket.AF_INET
        listener = socket.create_server((address, port), family=family, backlog=2048)
    except (OSError, TypeError) as error:
        why = str(getattr(error, "strerror", error)).partition(" (")[0]
        raise InputError(f"Cannot listen on {address}:{port}: {why}. Choose another --port or --host.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _announce(node: Node, own_url: str) -> None:
    settings = node.settings
    operator_link = f"{own_url}/#/operator/{node.operator_key}"
    print(f"Zugwerk is at {own_url}, with its data in {settings.data}. Ctrl+C stops it.")
    # Where the key is a setting, this output is a service's log, and no place for it.
    shown = f"{node.public_url or own_url}/#/operator/ and your key" if settings.operator_key else operator_link
    print(f"To add maps and change settings, open this once, and keep it to yourself: {shown}")
    if node.public_url:
        print(f"Others join at {node.public_url}")
    if node.public_url and (settings.lan or settings.tunnel):
        with suppress(UnicodeEncodeError):
            segno.make(node.public_url, micro=False).terminal(compact=True)
        if not node.public_url.startswith("https:"):
            print(_NEEDS_HTTPS)
    sys.stdout.flush()
    if not settings.no_browser:
        Thread(target=webbrowser.open, args=(operator_link,), daemon=True).start()
