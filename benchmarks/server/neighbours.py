"""What one player's heavy use costs the others: `python -m benchmarks.server.neighbours`.

The crowd of `load` plays on, in turns alone and beside one case at a time. The case happens once in each of its
turns. The medians of the turns are compared, since a shared machine stalls now and then by itself.
"""

import argparse
import asyncio
import gc
import math
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import count
from statistics import median, quantiles
from typing import Any

import psutil
from aiohttp import ClientSession, ClientWebSocketResponse

from benchmarks.server import clients, load
from benchmarks.server.clients import new_player, post
from zugwerk.server.run import allow_many_sockets

# Sets the scene, and gives what is done once in each turn.
Deed = Callable[[], Awaitable[object]]
Case = Callable[[ClientSession], AsyncIterator[Deed]]

ALONE, TWO = [{"kind": "local"}], [{"kind": "local"}] * 2
_numbers = count()


def large_map() -> dict[str, Any]:
    """1000 × 1000 cells of road, which no cache has seen."""
    rows = ["SS" + "." * 8 + "G" + "." * 989, *["." * 1000] * 999]
    return {"track": {"format": "zugwerk-cells/1", "name": f"Plain {next(_numbers)}", "rows": rows, "squeeze": False}}


def many_corners() -> dict[str, Any]:
    def circle(radius: float) -> list[list[float]]:
        turns = (2 * math.pi * k / 10_000 for k in range(10_000))
        return [[round(40 + radius * math.cos(it), 3), round(40 + radius * math.sin(it), 3)] for it in turns]

    shape = {"outline": circle(40), "holes": [circle(30)], "start": [[40, 11], [40, -1]]}
    return {"track": {"format": "zugwerk-track/1", "name": f"Ring {next(_numbers)}", **shape}}


async def act(session: ClientSession, view: Any, player: dict[str, str], action: str | None = None) -> Any:
    body = {"seq": view["seq"], "action": action or view["legal"][0]}
    return await post(session, f"tables/{view['id']}/actions", body, player)


@asynccontextmanager
async def watching(session: ClientSession, path: str, sockets: int) -> AsyncIterator[None]:
    async def read(socket: ClientWebSocketResponse) -> None:
        async for _ in socket:
            pass

    async with AsyncExitStack() as stack:
        for _ in range(sockets):
            opening = session.ws_connect(f"/api/{path}", headers=await new_player(session), max_msg_size=0)
            stack.callback(asyncio.create_task(read(await stack.enter_async_context(opening))).cancel)
        yield


async def resigning(session: ClientSession) -> AsyncIterator[Deed]:
    """A race on a new 1000 × 1000 map is opened and resigned"""

    async def deed() -> None:
        player = await new_player(session)
        view = await post(session, "tables", {"game": "race", "seats": TWO, "options": large_map()}, player)
        await act(session, view, player, "resign")

    yield deed


async def ranking(session: ClientSession) -> AsyncIterator[Deed]:
    """30 watch a ranking of 300 runs, while 6 more are driven"""
    pupils = [await new_player(session) for _ in range(30)]
    trial = await post(session, "trials", {"game": "race", "options": {"track": "SOOOOOOOF"}}, pupils[0])

    async def run(pupil: dict[str, str]) -> None:
        view = await post(session, f"trials/{trial['id']}/runs", {}, pupil)
        while not view["result"]:
            choices = [choice for choice in view["state"]["choices"] if choice["outcome"] != "off"]
            view = await act(session, view, pupil, max(choices, key=lambda it: it["to"])["action"] if choices else None)

    for pupil in pupils * 10:
        await run(pupil)
    async with watching(session, f"trials/{trial['id']}/live", 30):
        yield lambda: asyncio.gather(*map(run, pupils[:6]))


async def runs(session: ClientSession) -> AsyncIterator[Deed]:
    """20 runs on a 1000 × 1000 map are started and resigned"""
    player = await new_player(session)
    trial = await post(session, "trials", {"game": "race", "options": large_map()}, player)

    async def deed() -> None:
        for _ in range(20):
            await act(session, await post(session, f"trials/{trial['id']}/runs", {}, player), player, "resign")

    yield deed


async def lobby(session: ClientSession) -> AsyncIterator[Deed]:
    """30 watch a lobby with five offers on large maps, and one more is made"""
    offer = {"game": "race", "seats": [{"kind": "local"}, {"kind": "invite"}], "listed": True}

    async def deed() -> None:
        await post(session, "tables", {**offer, "options": large_map()}, await new_player(session))

    for _ in range(5):
        await deed()
    async with watching(session, "lobby/live", 30):
        yield deed


async def chat(session: ClientSession) -> AsyncIterator[Deed]:
    """A message is added to a chat of 200, with 100 spectators"""
    view = await post(session, "tables", {"game": "star", "seats": TWO, "watchable": True}, await new_player(session))

    async def deed() -> None:
        await post(session, f"tables/{view['id']}/chat", {"text": "Well played! " * 4}, await new_player(session))

    for _ in range(200):
        await deed()
    async with watching(session, f"tables/{view['id']}/live", 100):
        yield deed


async def move_list(session: ClientSession) -> AsyncIterator[Deed]:
    """The move list is fetched after 2,500 takebacks"""
    player = await new_player(session)
    view = await post(session, "tables", {"game": "race", "seats": ALONE}, player)
    for _ in range(2500):
        await act(session, view, player)
        view = await post(session, f"tables/{view['id']}/proposal", {"kind": "takeback"}, player)

    async def deed() -> None:
        async with session.get(f"/api/tables/{view['id']}/moves", headers=player, raise_for_status=True) as response:
            await response.read()

    yield deed


async def trial(session: ClientSession) -> AsyncIterator[Deed]:
    """A time trial is set up on a new track of 20,000 corners"""
    player = await new_player(session)
    # Made beforehand, since this process also takes the time.
    bodies = [{"game": "race", "options": many_corners()} for _ in range(10)]
    yield lambda: post(session, "trials", bodies.pop(), player)


CASES: dict[str, Case] = {case.__name__: case for case in (resigning, ranking, runs, lobby, chat, move_list, trial)}


def slowest(delays: list[float]) -> float:
    """The 99th percentile, in milliseconds."""
    return quantiles(delays, n=100)[98] * 1000


async def run(url: str, server: psutil.Process, cases: list[str], tables: int, rate: float, turns: int) -> None:
    seconds = load.WARM_UP_SECONDS + 2 * len(cases) * turns * load.TURN_SECONDS
    async with clients.session_with(url) as session:
        crowd = await load.gather_crowd(session, tables, round(rate * seconds / tables) + 3, post=False)
        gc.disable()
        await crowd.play(rate, load.WARM_UP_SECONDS)
        for name in cases:
            alone, beside = list[float](), list[float]()
            async with asynccontextmanager(CASES[name])(session) as deed:
                for _ in range(turns):
                    alone.append(slowest(await crowd.play(rate, load.TURN_SECONDS)))
                    beside.append(slowest((await asyncio.gather(crowd.play(rate, load.TURN_SECONDS), deed()))[0]))
            without, with_it = median(alone), median(beside)
            print(
                f"{CASES[name].__doc__:72} 99 % within {with_it:3.0f} ms, against {without:3.0f}: "
                f"{with_it - without:+4.0f} ms; {server.memory_info().rss / 1e6:.0f} MB",
                flush=True,
            )
        print(clients.machine())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", nargs="+", choices=CASES, default=list(CASES))
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--rate", type=float, default=200)
    parser.add_argument("--turns", type=int, choices=range(1, 11), default=3, help="of ten seconds, for each case")
    arguments = vars(parser.parse_args())
    allow_many_sockets()
    limits = {"limit_requests": 10**6, "limit_new_players": 10**6}
    with clients.fresh_server(workers=1, **limits) as server:
        asyncio.run(run(server.url, psutil.Process(server.process.pid), **arguments))


if __name__ == "__main__":
    main()
