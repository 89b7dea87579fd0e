"""Light clients. Each game's moves are worked out beforehand, so that the measuring process has little to do."""

import json
import os
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import psutil
from aiohttp import ClientSession, ClientTimeout, ClientWebSocketResponse, TCPConnector

from tests.support.server import Server
from zugwerk.games.game import JsonObject
from zugwerk.games.registry import computer_of, rules_of

Script = list[tuple[int, str]]


@dataclass
class Game:
    """A table with a player and a socket for each seat, and the seat and action of each move to come."""

    id: str
    headers: list[dict[str, str]]
    script: Script
    sockets: list[ClientWebSocketResponse] = field(default_factory=list)
    seq: int = 0


@contextmanager
def fresh_server(**settings: object) -> Iterator[Any]:
    """`zugwerk serve` on a new SQLite file, beside this folder, since the system's temporary one may be in memory."""
    (runs := Path(__file__).parents[1] / "runs").mkdir(exist_ok=True)
    with TemporaryDirectory(dir=runs) as folder, Server(Path(folder, "data"), **settings) as server:
        yield server


@asynccontextmanager
async def session_with(url: str) -> AsyncIterator[ClientSession]:
    async with ClientSession(url, connector=TCPConnector(limit=0), timeout=ClientTimeout()) as session:
        yield session


async def post(session: ClientSession, path: str, body: JsonObject, headers: dict[str, str] | None = None) -> Any:
    async with session.post(f"/api/{path}", json=body, headers=headers) as response:
        assert response.ok, await response.text()
        return await response.json()


async def post_action(session: ClientSession, game: Game, seat: int, action: JsonObject) -> None:
    """`post`, without the cost of parsing the answer."""
    async with session.post(f"/api/tables/{game.id}/actions", json=action, headers=game.headers[seat]) as response:
        assert response.ok, await response.text()
        await response.read()


async def new_player(session: ClientSession) -> dict[str, str]:
    return {"Authorization": f"Bearer {(await post(session, 'players', {'name': 'Load'}))['token']}"}


@cache
def script_for(game: str, options: str, players: int, moves: int, seed: int) -> Script:
    """Races are driven by the easy computer driver, since random cars crash at once. Sternschach is random.

    `options` are JSON text.
    """
    rules, random, script = rules_of(game), Random(seed), Script()
    state = rules.start(json.loads(options), players)
    while len(script) < moves and (seat := rules.to_move(state)) is not None:
        action = computer_of(game).choose(state, "easy", seed, 1) if game == "race" else None
        script.append((seat, action or random.choice(rules.legal(state))))
        state = rules.apply(state, script[-1][1]).state
    return script


async def open_game(session: ClientSession, game: str, players: int, set_up: JsonObject, moves: int, seed: int) -> Game:
    """A table that everyone has joined."""
    headers = [await new_player(session) for _ in range(players)]
    seats = [{"kind": "local"}] + [{"kind": "invite"}] * (players - 1)
    view = await post(session, "tables", {"game": game, "seats": seats, **set_up}, headers[0])
    for guest, invite in zip(headers[1:], view["invites"], strict=True):
        await post(session, f"tables/{view['id']}/join", {"invite": invite}, guest)
    script = script_for(game, json.dumps(view["options"]), players, moves, seed)
    return Game(view["id"], headers, script)


async def sit_down(session: ClientSession, game: Game) -> None:
    path = f"/api/tables/{game.id}/live?after={game.seq}"
    game.sockets = [await session.ws_connect(path, headers=headers) for headers in game.headers]


def seq_of(message: str) -> int | None:
    """The number in a `table` message, without the cost of parsing its view."""
    head = '{"type":"table","seq":'
    return int(message[len(head) : message.index(",", len(head))]) if message.startswith(head) else None


def machine() -> str:
    """What else went on, which the figures depend on."""
    return f"{os.cpu_count()} cores, load average {psutil.getloadavg()[0]:.1f}"
