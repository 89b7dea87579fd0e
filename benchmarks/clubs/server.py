"""Pairing a large round, and a club's pages as its past grows: `python -m benchmarks.clubs.server`."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

from benchmarks.server.clients import fresh_server, machine
from benchmarks.server.growth import compare
from tests.support.clubs import Club

LARGE_FIELD, ROUNDS = 200, 3
MEMBERS, ROUNDS_AN_EVENT, EVENTS = 14, 13, 2


def club_of(server: Any, members: int) -> Any:
    club = Club(server, 1)
    for number in range(1, members):
        club.add(f"Member {number}")
    for player in club.players.values():
        del player.http.headers["Connection"]
    return club


def pair_large_rounds(server: Any) -> None:
    """From the request to its answer, with all tables stored. Meanwhile another client asks as fast as it can."""
    club = club_of(server, LARGE_FIELD)
    other = club["Member 1"]
    for event_format in ("league", "swiss"):
        event = club.event(format=event_format, seats=4, rounds=2 * ROUNDS)
        for number in range(1, ROUNDS + 1):
            with ThreadPoolExecutor(1) as pool:
                began, waits = time.perf_counter(), [0.0]
                pairing = pool.submit(club.pair, event)
                while not pairing.done():
                    asked = time.perf_counter()
                    other.ok("GET", "players/me")
                    waits.append(time.perf_counter() - asked)
                    time.sleep(0.01)
            seconds = time.perf_counter() - began
            print(f"{event_format} round {number}: {seconds:.2f} s; others waited up to {max(waits) * 1000:.0f} ms")
            club.play_out(pairing.result())


def with_a_past(server: Any, events: int) -> tuple[Any, str]:
    """A club that has played so many round robins, and the last of them."""
    club = club_of(server, MEMBERS)
    for _ in range(events):
        event = club.event(rounds=ROUNDS_AN_EVENT)
        for _ in range(ROUNDS_AN_EVENT):
            club.play_out(club.pair(event))
    return club, event


def compare_pages(servers: list[Any]) -> None:
    clubs = [with_a_past(server, events) for server, events in zip(servers, (EVENTS, 10 * EVENTS), strict=True)]
    games = EVENTS * ROUNDS_AN_EVENT * MEMBERS // 2
    pages: dict[str, Callable[[Any, str], str]] = {
        "the club": lambda club, event: club.path,
        "the ratings": lambda club, event: f"{club.path}/ratings",
        "a profile": lambda club, event: f"{club.path}/members/{club.ids['Ada']}",
        "an event": lambda club, event: event,
    }
    for name, path in pages.items():
        small, large = (partial(club.organiser.call, "GET", path(club, event)) for club, event in clubs)
        compare(f"{games:,} and {10 * games:,} games: {name}", small, large)


def main() -> None:
    with fresh_server(limit_requests=10**6) as one, fresh_server(limit_requests=10**6) as other:
        compare_pages([one, other])
    with fresh_server(limit_requests=10**6) as server:
        pair_large_rounds(server)
    print(machine())


if __name__ == "__main__":
    main()
