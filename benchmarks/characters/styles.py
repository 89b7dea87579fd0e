"""Whether every character leads on its own trait, and whether victims hit back more than chance.

python -m benchmarks.characters.styles [GAMES_EACH]
"""

import sys
from collections import defaultdict
from collections.abc import Iterator
from random import Random
from statistics import mean

from benchmarks.characters.games import Played, play_game
from zugwerk.characters.cast import NAMES
from zugwerk.games.star.board import HOME_LAYERS, layer, parse_cell
from zugwerk.games.star.game import GAME
from zugwerk.games.star.pieces import Kind
from zugwerk.games.star.position import Position
from zugwerk.table.model import Entry

ROUNDS = 20
_OPENING_ROUNDS = 10
TRAITS = {
    "flammo": "moves that go forward",
    "grumbo": "share of army at home",
    "kraki": "officers out by round 10",
    "fluffi": "moves that capture",
    "spuki": "blows on the weakest",
    "blubbo": "cells a move",
    "zappo": "checks a move",
    "sonno": "moves with no first blow",
}


def traits(game: Played) -> Iterator[tuple[int, str, float]]:
    """Each observation: a seat, whose trait it measures, and its value."""
    struck: set[tuple[int, int]] = set()
    for table, after, entry in zip(game.tables, game.tables[1:], game.entries, strict=False):
        position, seat, move = table.state.position, entry.seat, entry.effects[0]
        tip, victims = position.variant.tips[seat], GAME.victims(table.state, entry.action or "")
        army = {cell: piece.kind for cell, piece in after.state.position.board.items() if piece.seat == seat}
        yield seat, "flammo", layer(parse_cell(move["to"]), tip) > layer(parse_cell(move["from"]), tip)
        yield seat, "grumbo", mean(layer(cell, tip) <= HOME_LAYERS.stop for cell in army) if army else 0
        if (entry.seq - 1) // len(table.seats) == _OPENING_ROUNDS - 1:
            yield seat, "kraki", _officers_out(game, seat, entry)
        yield seat, "fluffi", move["captured"] is not None
        if victims and (weakest := _weakest(position, seat)) is not None:
            yield seat, "spuki", weakest in victims
        yield seat, "blubbo", len(move["path"]) - 1
        yield (
            seat,
            "zappo",
            any(effect["type"] in ("check", "mate") and effect["seat"] in victims for effect in entry.effects),
        )
        yield seat, "sonno", all((victim, seat) in struck for victim in victims)
        struck.update((seat, victim) for victim in victims)


def retaliation(game: Played) -> Iterator[tuple[int, bool, float]]:
    """For each first blow of a seat within three rounds of being hit: whether it hit back, and the odds of that."""
    attacker: dict[int, tuple[int, int]] = {}
    for table, entry in zip(game.tables, game.entries, strict=False):
        victims, rivals = GAME.victims(table.state, entry.action or ""), len(GAME.playing(table.state)) - 1
        if victims and entry.seat in attacker:
            culprit, seq = attacker.pop(entry.seat)
            if rivals > 1 and entry.seq - seq <= 3 * len(table.seats):
                yield entry.seat, culprit in victims, len(victims) / rivals
        attacker.update(dict.fromkeys(victims, (entry.seat, entry.seq)))


def _officers_out(game: Played, seat: int, until: Entry) -> int:
    """How many of the officers' starting cells have been left."""
    start = game.tables[0].state.position.board
    homes = {cell for cell, piece in start.items() if piece.seat == seat and piece.kind not in (Kind.PAWN, Kind.KING)}
    return len(
        homes & {parse_cell(entry.effects[0]["from"]) for entry in game.entries[: until.seq] if entry.seat == seat}
    )


def _weakest(position: Position, seat: int) -> int | None:
    armies = sorted((position.material(rival), rival) for rival in position.living if rival != seat)
    return armies[0][1] if armies[1:] and armies[0][0] < armies[1][0] else None


def main(games_each: int) -> None:
    seen: defaultdict[tuple[str, str], list[float]] = defaultdict(list)
    replies: defaultdict[str, list[tuple[bool, float]]] = defaultdict(list)
    betrayals: defaultdict[str, list[bool]] = defaultdict(list)
    remarks = moves = 0
    for number in range(games_each):
        order = Random(number).sample(NAMES, len(NAMES))
        for half, cast in enumerate((order[:4], order[4:])):
            game = play_game(cast, 2 * number + half, ROUNDS)
            for seat, trait, value in traits(game):
                seen[cast[seat], trait].append(value)
            for seat, hit_back, odds in retaliation(game):
                replies[cast[seat]].append((hit_back, odds))
            for pact in game.state.pacts:
                for seat in pact.sides:
                    betrayals[cast[seat]].append(pact.ending == "broken" and pact.ended_by == seat)
            remarks, moves = remarks + game.remarks, moves + len(game.entries)
    for seed in range(games_each // 4):
        replies["plain engine"] += [reply[1:] for reply in retaliation(play_game([None] * 4, seed, ROUNDS))]

    print(f"{'':26}", *(f"{name:>7}" for name in NAMES))
    for owner, trait in TRAITS.items():
        values = {name: mean(seen[name, owner]) for name in NAMES}
        verdict = "leads" if max(values, key=lambda name: values[name]) == owner else "DOES NOT LEAD"
        print(f"{trait:26}", *(f"{value:7.3f}" for value in values.values()), owner, verdict)
    print(f"{'pacts broken':26}", *(f"{sum(betrayals[name]):3}/{len(betrayals[name]):<3}" for name in NAMES))
    replies["all characters"] = [reply for name in NAMES for reply in replies[name]]
    for name, found in replies.items():
        rate, chance = (mean(column) for column in zip(*found, strict=True))
        print(f"{name:15} hit back in {rate:.0%} of {len(found)} cases; chance {chance:.0%}")
    print(f"{remarks} lines in {moves} moves")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 50)
