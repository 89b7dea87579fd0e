"""`zugwerk star`."""

import math
import sys
import time
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from random import Random
from statistics import median
from typing import TYPE_CHECKING, Annotated

import typer

from zugwerk.bots.seats import SECONDS, is_outside, is_program, outside_seats
from zugwerk.cli.output import JsonFlag, SecondsOption, progress, report
from zugwerk.errors import InputError
from zugwerk.games import star
from zugwerk.games.adapting import STRONGEST, Estimate, corrected
from zugwerk.games.game import LEVELS, Level
from zugwerk.games.star import computer
from zugwerk.games.star.match import Match, endings, interval, play_match, scores
from zugwerk.games.star.notation import parse_rules
from zugwerk.games.star.puzzles import collection
from zugwerk.games.star.puzzles.selection import Selection
from zugwerk.games.star.schema import THEMES
from zugwerk.games.star.state import State
from zugwerk.games.star.variant import RULES
from zugwerk.games.validation import naming
from zugwerk.text import decode

if TYPE_CHECKING:
    from zugwerk.games.star.engine import Engine

LARGEST_FILE = 32 << 20
DEEPEST = 12
ADAPTIVE = "adaptive"
_LEVELS = f"{', '.join(LEVELS)}, or a strength from 0 for easy to {STRONGEST} for master"

app = typer.Typer(no_args_is_help=True, help="Sternschach: chess for 2–8 on a cube folded into a star.")

Players = Annotated[int | None, typer.Option(metavar="N", help="Take the start position for 2 to 8.  [default: 2]")]
Rules = Annotated[str | None, typer.Option(metavar="A,B", help=f"Optional rules, from {', '.join(RULES)}.")]
Positions = Annotated[Path | None, typer.Option(metavar="FILE", help="Positions, one a line; - is standard input.")]
Seed = Annotated[int, typer.Option(metavar="N", help="The seed of all chance.")]


@app.command()
def moves(players: Players = None, rules: Rules = None, positions: Positions = None, as_json: JsonFlag = False) -> None:
    """List the legal moves."""
    for position in _positions(players, rules, positions):
        legal = sorted(map(str, star.legal_moves(position)))
        report(as_json, {"moves": legal}, " ".join(legal))


@app.command()
def perft(
    depth: Annotated[int, typer.Option(metavar="D", help="How many moves a sequence has.")],
    arbiter: Annotated[bool, typer.Option("--arbiter", help="Count by the plain rules, not by the engine.")] = False,
    players: Players = None,
    rules: Rules = None,
    positions: Positions = None,
    as_json: JsonFlag = False,
) -> None:
    """Count the sequences of legal moves."""
    if not 0 <= depth <= DEEPEST:
        raise InputError(f"--depth must be from 0 to {DEEPEST}, not {depth}.")
    starts = _positions(players, rules, positions)
    count = star.perft if arbiter else _engine().perft
    for position in starts:
        started = time.perf_counter()
        nodes = count(position, depth)
        report(as_json, {"nodes": nodes, "seconds": time.perf_counter() - started}, str(nodes))


@app.command()
def best(
    level: Annotated[str, typer.Option(metavar="L", help=f"One of {_LEVELS}.")] = "master",
    seconds: Annotated[float | None, typer.Option(metavar="S", help="The time to think.  [default: 1]")] = None,
    nodes: Annotated[int | None, typer.Option(metavar="N", help="The moves that the master may try instead.")] = None,
    seed: Seed = 0,
    players: Players = None,
    rules: Rules = None,
    positions: Positions = None,
    as_json: JsonFlag = False,
) -> None:
    """Find the engine's move."""
    if level.lower() == ADAPTIVE:
        raise InputError(f"The level {ADAPTIVE} learns from whole games. For one move, give a strength such as 1.5.")
    strength = _level(level)
    if seconds is not None and nodes is not None:
        raise InputError("Give --seconds or --nodes, not both.")
    _require_positive(seconds=seconds, nodes=nodes)
    starts = _positions(players, rules, positions)
    engine = _engine()
    for position in starts:
        found = engine.search(position, strength, seconds=seconds, nodes=nodes, seed=seed)
        move, score = found.ranking[0]
        fields = {"move": str(move), "score": score, "depth": found.depth, "nodes": found.nodes}
        report(as_json, fields | {"seconds": found.seconds}, str(move))


@app.command()
def match(
    levels: Annotated[list[str], typer.Argument(metavar="LEVEL LEVEL...", help="One level for each of 2 to 8 seats.")],
    games: Annotated[int, typer.Option(metavar="N", help="How many games to play.")],
    rules: Rules = None,
    nodes: Annotated[int, typer.Option(metavar="N", help="The master's nodes a move; others get a share.")] = 20_000,
    seed: Seed = 0,
    journal: Annotated[Path | None, typer.Option(metavar="FILE", help="Keep results here, and resume from it.")] = None,
    seconds: SecondsOption = SECONDS,
    as_json: JsonFlag = False,
) -> None:
    """Play levels against each other. Seats rotate, and openings are random.

    The level adaptive follows the strength of the first other level, from game to game. A seat may also be random,
    or exec:COMMAND: a program that reads a line and answers a line.
    """
    _require_positive(games=games, nodes=nodes)
    variant = star.Variant(len(levels), parse_rules(rules or ""))
    names = tuple(name if is_program(name) else name.lower() for name in levels)
    others = [name for name in names if name != ADAPTIVE]
    fixed = {name: _level(name, ", or random or exec:COMMAND") for name in others if not is_outside(name)}
    if not others:
        raise InputError(f"The level {ADAPTIVE} needs another level to adapt to.")
    terms, followed = Match(names, tuple(sorted(variant.rules)), nodes, seed), names.index(others[0])
    engine, estimate = None if all(map(is_outside, names)) else _engine(), Estimate()

    def player(level: str, position: star.Position, chance: int) -> star.Move:
        if engine is None or is_outside(level):
            return star.parse_move(outside.choose(level, State(position), Random(chance)))
        return engine.search(position, fixed.get(level, estimate.strength), nodes=nodes, seed=chance).move

    played = []
    with outside_seats("star", names, seconds) as outside, progress("Playing") as advance:
        for game in play_match(terms, games, player, journal):
            played.append(game)
            places = {terms.entrant_at(seat, game.game): 2 - (seat in game.winners) for seat in range(len(names))}
            adapting = [place for entrant, place in places.items() if names[entrant] == ADAPTIVE]
            estimate = corrected(estimate, [places[followed]], adapting)
            advance(len(played) / games)
    points, ends, plies = scores(terms, played), endings(played), median(game.plies for game in played)
    intervals = [interval(score, games) for score in points]
    lines = [
        f"{level:<{max(7, *map(len, names))}}{score:7.1f} {score / games:5.0%}  (95 %: {low:.0%} to {high:.0%})"
        for level, score, (low, high) in zip(terms.entrants, points, intervals, strict=True)
    ]
    lines.append(f"{', '.join(f'{count} {ending}' for ending, count in ends.items())}; median {plies:g} plies")
    fields = {"scores": points, "endings": ends, "games": games, "intervals": intervals, "median_plies": plies}
    if ADAPTIVE in names:
        fields["strength"] = estimate.strength
        lines.append(f"{ADAPTIVE} has come to the strength {estimate.strength:.1f}")
    report(as_json, fields, "\n".join(lines))


@app.command()
def puzzles(
    theme: Annotated[str | None, typer.Option(metavar="T", help=f"Only those of one of {', '.join(THEMES)}.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """List the puzzles that come with the game."""
    for puzzle in collection.of_theme(None if theme is None else _theme(theme)):
        columns = puzzle.id, str(puzzle.rating), ",".join(puzzle.themes), " ".join(puzzle.solution), puzzle.position
        report(as_json, asdict(puzzle), "\t".join(columns))


@app.command()
def mine(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Add the puzzles to this file, one JSON object a line.")],
    count: Annotated[int, typer.Option(metavar="N", help="Go on until the file has so many.")],
    themes: Annotated[
        list[str] | None, typer.Option("--theme", metavar="T", help="Add only those of this theme. May be repeated.")
    ] = None,
    seed: Seed = 0,
) -> None:
    """Find new puzzles in self-play. It can be stopped, and goes on from what the file holds."""
    _require_positive(count=count)
    wanted = [_theme(name) for name in themes or ()]
    text = _read_text(file) if file.exists() else ""
    with naming(str(file)):
        kept = collection.read_puzzles(text)
    with file.open("a", encoding="utf-8") as stream:
        engine = _engine()
        from zugwerk.games.star.puzzles import mining

        stream.write("\n" if text[-1:] not in "\n" else "")
        selection = Selection(count, kept, wanted)
        with progress("Mining") as advance:
            for puzzle in mining.mine(engine, selection, seed):
                print(puzzle.as_json(), file=stream, flush=True)
                advance(len(selection.puzzles) / count)
    print(f"{file} has {len(selection.puzzles)} puzzles, {len(selection.puzzles) - len(kept)} of them new.")


def _engine() -> "Engine":
    with progress("Loading the engine; the first time, this takes a minute"):
        return computer.engine()


def _theme(name: str) -> str:
    if name not in THEMES:
        raise InputError(f"There is no theme {name[:20]!r}; choose one of {', '.join(THEMES)}.")
    return name


def _level(name: str, further_choices: str = "") -> Level | float:
    for level in LEVELS:
        if level == name.lower():
            return level
    with suppress(ValueError):
        if 0 <= (strength := float(name)) <= STRONGEST:
            return strength
    raise InputError(f"There is no level {name[:20]!r}; choose one of {_LEVELS}{further_choices}.")


def _require_positive(**options: float | None) -> None:
    for name, value in options.items():
        if value is not None and not 0 < value < math.inf:
            raise InputError(f"--{name} must be a number above 0, not {value}.")


def _positions(players: int | None, rules: str | None, file: Path | None) -> list[star.Position]:
    """All positions are read first, so that a bad line stops the command before it prints anything."""
    if file is None:
        return [star.start_position(2 if players is None else players, parse_rules(rules or ""))]
    if players is not None or rules is not None:
        raise InputError("Each line of --positions names its players and rules; leave out --players and --rules.")
    positions = []
    for number, line in enumerate(_read_text(file).splitlines(), 1):
        if line.strip() and not line.lstrip().startswith("#"):
            with naming(f"{file}, line {number}"):
                positions.append(star.parse_position(line.strip().strip('"')))
    if not positions:
        raise InputError(f"{file}: there is no position in it; write one a line.")
    return positions


def _read_text(file: Path) -> str:
    with sys.stdin.buffer if str(file) == "-" else file.open("rb") as stream:
        data = stream.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise InputError(f"{file}: it is larger than {LARGEST_FILE >> 20} MB; split it.")
    if "\0" in (text := decode(data)):
        raise InputError(f"{file}: this is not a text file; write one position a line.")
    return text
