"""A real server on a thread of the test's own process: quick to start, and its time can be moved."""

import asyncio
import json
import socket
import threading
import time
from contextlib import suppress

from sqlalchemy import select, update

from tests.support.server import Player, eventually
from tests.support.waiting import SERVER_TIMEOUT
from zugwerk.host.node import Node
from zugwerk.host.settings import Settings
from zugwerk.server.run import HttpServer
from zugwerk.store.schema import metadata, uptime
from zugwerk.table.clock import Clock
from zugwerk.table.seating import challenge_seats


class Site:
    """Keyword arguments are settings."""

    def __init__(self, data, **settings):
        self.node = Node(Settings(data=data, **{"warm_up": False, "computer_pause": 0, **settings}))
        self._listener = socket.create_server(("127.0.0.1", 0))
        # As `zugwerk serve` does. A refusal that is still held back when the connection closes would be lost.
        self._listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.port = self._listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self._server = HttpServer(self.node)
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve()), daemon=True)

    async def _serve(self):
        self._loop = asyncio.get_running_loop()
        await self._server.serve([self._listener])

    def __enter__(self):
        self._thread.start()
        eventually(lambda: self._server.started or not self._thread.is_alive())
        return self

    def __exit__(self, *_):
        self._server.should_exit = True
        self._thread.join()

    def player(self, name="Ada"):
        return Player(self, name)

    def bot(self, name, game):
        return Player(self, name, bot=game)

    def operator(self):
        player = self.player("Operator")
        player.ok("POST", "players/me/operator", {"code": self.node.operator_key})
        return player

    def run(self, coroutine):
        """The result of `coroutine`, on the server's event loop."""
        return self.start(coroutine).result(SERVER_TIMEOUT)

    def start(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop)

    def execute(self, statement):
        self.run(self.node.database.write(lambda connection: connection.execute(statement).close()))

    def everything_stored(self):
        """Every row of the database, as one text."""

        def dump(connection):
            return str([connection.execute(select(table)).all() for table in metadata.sorted_tables])

        return self.run(self.node.database.read(dump))

    def let_pass(self, seconds):
        """As if the server had been running for `seconds` more."""
        before = self.node.uptime.estimate()
        self.execute(update(uptime).values(lost=uptime.c.lost - seconds))
        eventually(lambda: self.node.uptime.estimate() >= before + seconds)


def heard(socket, kind, wanted=lambda message: True):
    """The next message of a `kind` on `socket` that is `wanted`."""
    __tracebackhide__ = True
    # One deadline for all messages, since the server's pings would put off a timeout for each of them for ever.
    deadline, others = time.monotonic() + SERVER_TIMEOUT, []
    with suppress(TimeoutError):
        while (left := deadline - time.monotonic()) > 0:
            if (message := json.loads(socket.recv(left)))["type"] == kind and wanted(message):
                return message
            others.append(message["type"])
    raise AssertionError(f"Waited {SERVER_TIMEOUT:g} s for a wanted message of the type {kind!r}, and got {others}")


def seated(site, *more_seats, game="star", **more):
    """Ada and Bob, and the view of a table that she hosts and he has joined."""
    ada, bob = site.player("Ada"), site.player("Bob")
    table = ada.open(game, "local", "invite", *more_seats, **more)
    bob.join(table)
    return ada, bob, ada.view(table)


def challenge(site, challenger, opponent):
    one, other = (site.run(site.node.players.by_token(player.token)) for player in (challenger, opponent))
    seats = challenge_seats(one.id, one.name, other.id, other.name)
    return {"id": site.run(site.node.seating.open(one, "star", {}, seats, Clock())).id}


def problem(response):
    """The status and the code of a refusal."""
    return response.status_code, response.json().get("code")
