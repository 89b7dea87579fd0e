"""Whether more or longer games slow anything down: `python -m benchmarks.server.growth`."""

import json
import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from statistics import median
from typing import Any

from benchmarks.server.clients import fresh_server, machine, script_for
from zugwerk.host.codes import new_id
from zugwerk.store import players, tables
from zugwerk.store.engines import alone, open_engine

STORED_GAMES = 1000
SHORT_GAME = 30
SAMPLES = 120
GAMES = 4
RACE = {"laps": 10, "off_track": "restart", "first_order": [0, 1]}


def fill(server: Any, player: Any, count: int) -> None:
    """Store `count` copies of a finished game of thirty moves, of which one in fifty is `player`'s."""
    view = player.open("star", "local", "local")
    for _, action in script_for("star", "{}", 2, SHORT_GAME, 0):
        view = player.act(view, action).json()
    player.act(view, "resign")
    server.kill()
    engine = open_engine(f"sqlite:///{server.data / 'zugwerk.sqlite3'}")
    with alone(engine) as connection:
        table = tables.load(connection, view["id"])
        assert table
        history = tables.history_of(connection, table.id, table.seq)
        for number in range(count):
            owner = table.owner if number % 50 == 0 else new_id()
            if owner != table.owner:
                players.create(connection, players.Player(owner, "Past", False, 0), owner)
            seats = tuple(replace(seat, player=owner) for seat in table.seats)
            tables.create(connection, replace(table, id=new_id(), owner=owner, seats=seats), history)
    engine.dispose()
    server.start()


def mover(player: Any, game: str, length: int) -> Callable[[], object]:
    """Makes the next move in one of a few games that have had `length` moves."""
    turns, options = [], RACE if game == "race" else {}
    more = SAMPLES // GAMES
    scripts = (script_for(game, json.dumps(options), 2, length + more, seed) for seed in range(1000))
    script = next(script for script in scripts if len(script) == length + more)
    for _ in range(GAMES):
        view = player.open(game, "local", "local", options=options)
        actions = [partial(act, player, view["id"], seq, action) for seq, (_, action) in enumerate(script)]
        for action_so_far in actions[:length]:
            action_so_far()
        turns += actions[length:]
    return lambda: turns.pop(0)()


def act(player: Any, table_id: str, seq: int, action: str) -> None:
    player.ok("POST", f"tables/{table_id}/actions", {"seq": seq, "action": action})


def compare(name: str, small: Callable[[], object], large: Callable[[], object]) -> None:
    """Time the two in turns."""
    seconds: tuple[list[float], list[float]] = ([], [])
    for _ in range(SAMPLES):
        for request, taken in zip((small, large), seconds, strict=True):
            began = time.perf_counter()
            request()
            taken.append(time.perf_counter() - began)
    before, after = (median(taken) * 1000 for taken in seconds)
    print(f"{name:48}{before:6.2f} ms {after:6.2f} ms  {after / before:.2f} ×", flush=True)


def main() -> None:
    with ExitStack() as stack:
        servers = [stack.enter_context(fresh_server(limit_offers=20, limit_requests=10**6)) for _ in range(2)]
        small, large = (server.player() for server in servers)
        for server, player, count in zip(servers, (small, large), (STORED_GAMES, 10 * STORED_GAMES), strict=True):
            fill(server, player, count)
            del player.http.headers["Connection"]
            for _ in range(20):
                player.open("star", "local", "invite", listed=True)
        stored = f"{STORED_GAMES:,} and {10 * STORED_GAMES:,} stored games"
        for name, path in (("the lobby", "lobby"), ("My games", "tables")):
            compare(f"{stored}: {name}", partial(small.call, "GET", path), partial(large.call, "GET", path))
        compare(f"{stored}: a move", mover(small, "star", 0), mover(large, "star", 0))
        short, long = (servers[0].player() for _ in range(2))
        for player in (short, long):
            del player.http.headers["Connection"]
        lengths = f"after {SHORT_GAME} and {10 * SHORT_GAME} moves"
        for game in ("race", "star"):
            compare(f"{lengths}: a move in {game}", mover(short, game, SHORT_GAME), mover(long, game, 10 * SHORT_GAME))
        compare(f"{lengths}: My games", partial(short.call, "GET", "tables"), partial(long.call, "GET", "tables"))
    print(machine())


if __name__ == "__main__":
    main()
