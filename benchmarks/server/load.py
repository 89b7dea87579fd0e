"""1,000 live tables and 2,500 sockets on one node, with and without master bots: `python -m benchmarks.server.load`."""

import argparse
import asyncio
import gc
import time
from contextlib import ExitStack
from random import Random
from statistics import quantiles
from typing import Any

import psutil
from aiohttp import ClientSession, ClientWebSocketResponse

from benchmarks.server import clients
from benchmarks.server.clients import Game
from tests.support.services import Postgres, Valkey
from zugwerk.server.run import allow_many_sockets

CLOCK = {"clock": {"kind": "game", "seconds": 36_000}}
RACE = {"options": {"off_track": "restart"}, **CLOCK}
# Working out a race takes twenty times as long as serving it.
DIFFERENT_RACES = 50
WARM_UP_SECONDS = 15
TURN_SECONDS = 10
BOT_TABLES = 10

Arrivals = dict[tuple[ClientWebSocketResponse, int | None], asyncio.Future[float]]


class Crowd:
    """Moves come at random moments that do not wait for the server: over the socket as from the web app, or by POST."""

    def __init__(self, session: ClientSession, post: bool) -> None:
        self._session, self._post, self._random = session, post, Random(8)
        self._games = asyncio.Queue[Game]()
        self._arrivals: Arrivals = {}
        self.listeners: list[asyncio.Task[None]] = []

    async def seat(self, game: Game) -> None:
        await clients.sit_down(self._session, game)
        self.listeners += [asyncio.create_task(self._listen(socket)) for socket in game.sockets]
        self._games.put_nowait(game)

    async def play(self, rate: float, seconds: float) -> list[float]:
        """For each move, the seconds from when it was due until the last of the other players had it."""
        moves, due = [], time.perf_counter()
        for _ in range(round(rate * seconds)):
            due += self._random.expovariate(rate)
            await asyncio.sleep(due - time.perf_counter())
            moves.append(asyncio.create_task(self._move(due)))
        return await asyncio.gather(*moves)

    async def _move(self, due: float) -> float:
        game = await self._games.get()
        seat, action = game.script[game.seq]
        body = {"type": "action", "seq": game.seq, "action": action, "key": f"move-{game.seq}"}
        game.seq += 1
        others: Arrivals = {
            (socket, game.seq): asyncio.Future[float]() for socket in game.sockets if socket is not game.sockets[seat]
        }
        self._arrivals.update(others)
        if self._post:
            await clients.post_action(self._session, game, seat, body)
        else:
            await game.sockets[seat].send_json(body)
        arrived = max([await arrival for arrival in others.values()])
        if game.seq < len(game.script):
            self._games.put_nowait(game)
        return arrived - due

    async def _listen(self, socket: ClientWebSocketResponse) -> None:
        async for message in socket:
            assert not message.data.startswith('{"type":"refused"'), message.data
            if arrival := self._arrivals.pop((socket, clients.seq_of(message.data)), None):
                arrival.set_result(time.perf_counter())


async def measure(crowd: Crowd, server: psutil.Process, rate: float, seconds: float) -> None:
    """In turns with the bots' process stopped and running, so that both meet the same moods of the machine."""
    turns = {"people alone": psutil.Process.suspend, "with ten masters": psutil.Process.resume}
    delays, cpu = {name: list[float]() for name in turns}, dict.fromkeys(turns, 0.0)
    for _ in range(round(seconds / TURN_SECONDS)):
        for name, switch in turns.items():
            for worker in server.children():
                switch(worker)
            cpu[name] -= sum(server.cpu_times()[:2])
            delays[name] += await crowd.play(rate, TURN_SECONDS)
            cpu[name] += sum(server.cpu_times()[:2])
    centiles = {name: [delay * 1000 for delay in quantiles(delays[name], n=100)] for name in turns}
    for name, times in centiles.items():
        print(
            f"{name:18}{len(delays[name])} moves: median {times[49]:.1f} ms, 99 % within {times[98]:.1f} ms, "
            f"all within {max(delays[name]) * 1000:.0f} ms; {cpu[name] / len(delays[name]) * 1e3:.2f} ms of CPU a move"
        )
    alone, beside_bots = (times[98] for times in centiles.values())
    print(f"With the bots, the 99th percentile is {beside_bots / alone:.2f} × as long.")
    own, workers = (sum(it.memory_info().rss for it in group) / 1e6 for group in ([server], server.children()))
    print(f"{own:.0f} MB, and {workers:.0f} MB in workers; {clients.machine()}")


async def with_bots(session: ClientSession) -> list[tuple[str, dict[str, str]]]:
    """Tables of master bots, each with a host of its own, so that ten moves are always queued."""
    tables = []
    for _ in range(BOT_TABLES):
        host, seats = await clients.new_player(session), [{"kind": "bot", "level": "master"}] * 2
        tables.append(((await clients.post(session, "tables", {"game": "star", "seats": seats}, host))["id"], host))
    return tables


async def bot_moves(session: ClientSession, tables: list[tuple[str, dict[str, str]]]) -> int:
    return sum([(await (await session.get(f"/api/tables/{it}", headers=host)).json())["seq"] for it, host in tables])


async def gather_crowd(session: ClientSession, tables: int, moves: int, post: bool) -> Crowd:
    """Half of the tables race and half play Sternschach, each with `moves` to come."""
    crowd, doors = Crowd(session, post), asyncio.Semaphore(8)

    async def arrive(game: str, players: int, set_up: dict[str, Any], seed: int) -> None:
        async with doors:
            await crowd.seat(await clients.open_game(session, game, players, set_up, moves, seed))

    async with asyncio.TaskGroup() as arrivals:
        for number in range(tables // 2):
            arrivals.create_task(arrive("race", 3, RACE, number % DIFFERENT_RACES))
            arrivals.create_task(arrive("star", 2, CLOCK, number))
    return crowd


async def run(url: str, server: psutil.Process, tables: int, rate: float, seconds: float, post: bool) -> None:
    moves = round(rate * (WARM_UP_SECONDS + 2 * seconds) / tables) + 3
    async with clients.session_with(url) as session:
        crowd = await gather_crowd(session, tables, moves, post)
        print(f"{tables} tables, {len(crowd.listeners)} sockets, {rate:g} moves a second", flush=True)
        bots = await with_bots(session)
        while not (before := await bot_moves(session, bots)):  # noqa: ASYNC110
            await asyncio.sleep(1)
        # A pause of this process would count against the server.
        gc.disable()
        await crowd.play(rate, WARM_UP_SECONDS)
        await measure(crowd, server, rate, seconds)
        print(f"The bots made {await bot_moves(session, bots) - before} moves meanwhile.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--rate", type=float, default=200)
    parser.add_argument("--seconds", type=float, default=90, help="without the bots, and as long with them")
    parser.add_argument("--post", action="store_true", help="send each move as a request")
    parser.add_argument("--shared", action="store_true", help="as one of several nodes, on PostgreSQL and Valkey")
    arguments = vars(parser.parse_args())
    allow_many_sockets()
    with ExitStack() as stack:
        settings = {}
        if arguments.pop("shared"):
            postgres, valkey = stack.enter_context(Postgres()), stack.enter_context(Valkey())
            settings = {"database_url": postgres.new_database(), "redis_url": valkey.url}
        server = stack.enter_context(clients.fresh_server(workers=1, **settings))
        asyncio.run(run(server.url, psutil.Process(server.process.pid), **arguments))


if __name__ == "__main__":
    main()
