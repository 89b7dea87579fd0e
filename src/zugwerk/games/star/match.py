"""Matches between computer players: rotated seats, seeded openings, a journal to resume from, and the statistics."""

import json
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from math import sqrt
from pathlib import Path
from random import Random
from typing import TypeAlias

from zugwerk.errors import InputError
from zugwerk.games.star.position import Move, Position, start_position
from zugwerk.games.star.rules import legal_moves, play
from zugwerk.games.validation import Validator

Player: TypeAlias = Callable[[str, Position, int], Move]
"""Gives the move of the entrant with this name, in this position, with this seed."""

ENDINGS = ("mate", "bare-king", "material")
JOURNAL_FORMAT = 1


@dataclass(frozen=True)
class Match:
    """The terms of a match. It has one seat for each entrant."""

    entrants: tuple[str, ...]
    rules: tuple[str, ...]
    nodes: int
    seed: int

    def entrant_at(self, seat: int, game: int) -> int:
        """Which entrant has `seat` in the game with this number. They move on by one seat each game."""
        return (seat - game) % len(self.entrants)


@dataclass(frozen=True)
class Played:
    """How one game of a match ended. `winners` are seats."""

    game: int
    ending: str
    winners: tuple[int, ...]
    plies: int

    def points(self, seat: int) -> float:
        """1 for a win; a draw shares it."""
        return 1 / len(self.winners) if seat in self.winners else 0


def play_game(match: Match, game: int, player: Player) -> Played:
    """Play one game under the arbiter. Its first round is random, and the same for one full rotation of the seats."""
    seats = len(match.entrants)
    # Among equals a rotation would only repeat the opening, and the games would not be independent.
    rotation = seats if len(set(match.entrants)) > 1 else 1
    opening, chance = Random(f"{match.seed} opening {game // rotation}"), Random(f"{match.seed} game {game}")
    position, plies = start_position(seats, match.rules), 0
    while position.outcome is None:
        if plies < seats:
            move = opening.choice(legal_moves(position))
        else:
            move = player(match.entrants[match.entrant_at(position.turn, game)], position, chance.getrandbits(32))
        position, plies = play(position, move), plies + 1
    return Played(game, position.outcome.reason, position.outcome.winners, plies)


def play_match(match: Match, games: int, player: Player, journal: Path | None = None) -> Iterator[Played]:
    """Yield each game as it ends. Those already in `journal` are not played again, and new ones are added to it."""
    known = _open_journal(journal, match) if journal else {}
    for game in range(games):
        if game not in known:
            known[game] = play_game(match, game, player)
            if journal:
                with journal.open("a", encoding="utf-8") as file:
                    print(json.dumps(asdict(known[game])), file=file)
        yield known[game]


def _open_journal(journal: Path, match: Match) -> dict[int, Played]:
    terms = json.dumps({"format": JOURNAL_FORMAT, **asdict(match)})
    data = journal.read_bytes() if journal.exists() else b""
    if not data:
        journal.write_text(terms + "\n", encoding="utf-8")
        return {}
    header, *lines = map(str.strip, data.decode("utf-8-sig", errors="replace").split("\n"))
    if header != terms:
        raise InputError(f"{journal}, line 1: this is not the journal of this match; name another file.")
    if lines and not lines[-1].endswith("}"):
        lines.pop()  # Nothing, or what the last run was writing when it was killed.
        data = data[: data.rindex(b"\n")]
    games = [_read_game(line, match, f"{journal}, line {number}") for number, line in enumerate(lines, 2) if line]
    with journal.open("r+b") as file:
        file.seek(len(data))
        file.write(b"\n")
        file.truncate()
    return {played.game: played for played in games}


def _read_game(line: str, match: Match, place: str) -> Played:
    with suppress(ValueError, RecursionError):
        played = Validator(lambda it: InputError(it.complaint)).read(json.loads(line), Played)
        if played.ending in ENDINGS and played.winners and set(played.winners) <= set(range(len(match.entrants))):
            return played
    raise InputError(f"{place}: this is not the result of a game; delete the line to play that game again.")


def scores(match: Match, games: Sequence[Played]) -> list[float]:
    """Each entrant's points."""
    totals = [0.0] * len(match.entrants)
    for played in games:
        for seat in played.winners:
            totals[match.entrant_at(seat, played.game)] += played.points(seat)
    return totals


def endings(games: Sequence[Played]) -> dict[str, int]:
    """How many games ended in each way."""
    counts = Counter(played.ending for played in games)
    return {ending: counts[ending] for ending in ENDINGS}


def interval(points: float, games: int) -> tuple[float, float]:
    """The 95 % Wilson interval of the share of the points. With draws it is a little wider than it need be."""
    z = 1.96
    centre = points + z * z / 2
    spread = z * sqrt(max(points * (games - points), 0) / games + z * z / 4)
    return max((centre - spread) / (games + z * z), 0), min((centre + spread) / (games + z * z), 1)
