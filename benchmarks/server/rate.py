"""The greatest rate of Racetrack moves, beside a bare relay: `python -m benchmarks.server.rate`."""

import argparse
import asyncio
import json
import subprocess
import sys
import time
from collections.abc import Awaitable, Callable
from dataclasses import replace
from statistics import median

import psutil
from aiohttp import ClientSession

from benchmarks.server.clients import (
    Game,
    fresh_server,
    machine,
    open_game,
    post_action,
    seq_of,
    session_with,
    sit_down,
)

SET_UP = {"options": {"laps": 3, "off_track": "restart"}, "clock": {"kind": "game", "seconds": 36_000}}
Move = Callable[[Game, int, dict[str, object]], Awaitable[None]]


async def by_relay(game: Game, seat: int, action: dict[str, object]) -> None:
    await game.sockets[seat].send_str(json.dumps(action))
    for socket in game.sockets:
        await socket.receive_str()


async def by_socket(game: Game, seat: int, action: dict[str, object]) -> None:
    await game.sockets[seat].send_str(json.dumps(action))
    await all_hear(game)


def by_request(session: ClientSession) -> Move:
    async def move(game: Game, seat: int, action: dict[str, object]) -> None:
        await post_action(session, game, seat, action)
        await all_hear(game)

    return move


async def all_hear(game: Game) -> None:
    for socket in game.sockets:
        while seq_of(message := await socket.receive_str()) != game.seq + 1:
            assert not message.startswith('{"type":"refused"'), message


async def burst(pid: int, games: list[Game], move: Move, moves: int) -> tuple[float, float]:
    """Moves a second, and the server's µs for one. Each table moves again once both players have the last move."""

    async def play(game: Game) -> None:
        for seat, action in game.script[game.seq : game.seq + moves]:
            await move(game, seat, {"type": "action", "seq": game.seq, "action": action, "key": f"move-{game.seq}"})
            game.seq += 1

    server, before = psutil.Process(pid), sum(game.seq for game in games)
    began, cpu = time.perf_counter(), sum(server.cpu_times()[:2])
    await asyncio.gather(*map(play, games))
    made = sum(game.seq for game in games) - before
    return made / (time.perf_counter() - began), (sum(server.cpu_times()[:2]) - cpu) / made * 1e6


async def compare(url: str, pid: int, relay_url: str, relay_pid: int, tables: int, rounds: int, moves: int) -> None:
    async with session_with(url) as session, session_with(relay_url) as relay_session:
        games = [await open_game(session, "race", 2, SET_UP, 2 * rounds * moves, seed) for seed in range(tables)]
        rooms = [replace(game) for game in games]
        for game, room in zip(games, rooms, strict=True):
            await sit_down(session, game)
            await sit_down(relay_session, room)
        contenders: dict[str, tuple[int, list[Game], Move]] = {
            "bare relay": (relay_pid, rooms, by_relay),
            "Zugwerk, over the socket": (pid, games, by_socket),
            "Zugwerk, by POST": (pid, games, by_request(session)),
        }
        # In turns, so that all meet the same moods of the machine.
        results = [{name: await burst(*how, moves) for name, how in contenders.items()} for _ in range(rounds)]
    for name in contenders:
        rate, cpu = (median(result[name][part] for result in results) for part in (0, 1))
        share = median(result[name][0] / result["bare relay"][0] for result in results)
        print(f"{name:26}{rate:6.0f} moves/s  {share:5.2f} × the relay  {cpu:5.0f} µs of CPU a move")
    print(f"{tables} tables, the median of {rounds} rounds; {machine()}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=50)
    parser.add_argument("--rounds", type=int, default=6)
    parser.add_argument("--moves", type=int, default=10, help="at each table in a round")
    with fresh_server() as server:
        command = [sys.executable, "-m", "benchmarks.server.relay", str(server.data / "relay.sqlite3")]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as relay:
            try:
                assert relay.stdout
                relay_url = f"http://127.0.0.1:{int(relay.stdout.readline())}"
                asyncio.run(compare(server.url, server.process.pid, relay_url, relay.pid, **vars(parser.parse_args())))
            finally:
                relay.kill()


if __name__ == "__main__":
    main()
