"""`zugwerk race`."""

from collections import Counter
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from zugwerk.bots.seats import SECONDS, is_outside, outside_seats
from zugwerk.cli.output import JsonFlag, SecondsOption, progress, report
from zugwerk.errors import InputError
from zugwerk.games.validation import naming

if TYPE_CHECKING:
    from zugwerk.games.race import Options, Track
    from zugwerk.games.race.drivers import Driver

app = typer.Typer(no_args_is_help=True, help="Racetrack: the pen-and-paper vector race.")

_TRACK_HELP = "A track file of any format, or the name of a built-in track."
Tracks = Annotated[list[str], typer.Argument(metavar="TRACK...", help=_TRACK_HELP)]
Output = Annotated[Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write here, not to the screen.")]


@app.command()
def solve(
    tracks: Tracks,
    neighbours: Annotated[int, typer.Option(help="8 (six on hexagons), or 4 to change one component.")] = 8,
    touch: Annotated[bool, typer.Option("--touch", help="Moves may touch the border.")] = False,
    laps: Annotated[int, typer.Option(help="On a circuit.")] = 1,
    oil: Annotated[str, typer.Option(help="On oil: hold, or four.")] = "hold",
    shortcuts: Annotated[bool, typer.Option("--shortcuts", help="Moves may cross the border twice.")] = False,
    svg: Annotated[Path | None, typer.Option(metavar="FILE", help="Draw the track and the path.")] = None,
    memory: Annotated[int, typer.Option(metavar="MB", min=1, max=2**20, help="The search's limit.")] = 1024,
    as_json: JsonFlag = False,
) -> None:
    """Find the fewest moves in which one car can finish."""
    from zugwerk.games.race import Options, track_svg

    driving = {"neighbours": neighbours, "touch": touch, "laps": laps, "oil": oil, "shortcuts": shortcuts}
    options = Options.from_json(driving)
    if svg and len(tracks) > 1:
        raise InputError(f"--svg draws one track, and {len(tracks)} are named; solve them one at a time.")
    loaded = [_track(name, options) for name in tracks]
    from zugwerk.games.race import solver

    for name, track in zip(tracks, loaded, strict=True):
        with progress(name), naming(name, advice=" Raise it with --memory."):
            solution = solver.solve(track, options, memory)
        if svg:
            svg.write_text(track_svg(track, solution.path, options), encoding="utf-8")
        path = " ".join(f"{x},{y}" for x, y in solution.path)
        moves = "1 move" if solution.moves == 1 else f"{solution.moves} moves"
        text = f"{name}: {moves}: {path}" if solution.moves else f"{name}: cannot be finished"
        report(as_json, {"track": name, **asdict(solution)}, text)


@app.command()
def check(tracks: Tracks, as_json: JsonFlag = False) -> None:
    """Check tracks as the editor does. It gives par, start points and narrow places."""
    loaded = [_track(name) for name in tracks]
    from zugwerk.games.race.solver import inspect

    for name, track in zip(tracks, loaded, strict=True):
        with naming(name):
            found = inspect(track)
        verdict = f"par {found.par}" if found.par else "cannot be finished"
        lines = [f"{name}: {verdict}, {len(found.start_points)} start points"]
        lines += [f"  only {it.width:.2f} squares wide at ({it.x:.1f}, {it.y:.1f})" for it in found.narrow]
        if found.finish_near_start:
            lines.append("  warning: the finish is near the start, so nobody has to drive round; add checkpoints")
        report(as_json, {"track": name, **asdict(found)}, "\n".join(lines))


@app.command("tracks")
def list_tracks(as_json: JsonFlag = False) -> None:
    """List the built-in tracks."""
    from zugwerk.games.race import BUILT_IN_TRACKS, built_in_track

    for name in BUILT_IN_TRACKS:
        track = built_in_track(name)
        text = f"{name:<14}{track.name}, {'a circuit' if track.is_circuit else 'an open track'}"
        facts = {"track": name, "name": track.name, "circuit": track.is_circuit, "paper": track.paper.name}
        report(as_json, facts, f"{text} on {track.paper.name} paper")


@app.command()
def generate(
    seed: Annotated[int, typer.Option(help="The same seed gives the same track.")] = 1,
    size: Annotated[str, typer.Option(help="small, medium or large.")] = "medium",
    difficulty: Annotated[str, typer.Option(help="easy, medium or hard.")] = "medium",
    paper: Annotated[str, typer.Option(help="square or hex.")] = "square",
    output: Output = None,
) -> None:
    """Make up a circuit, and write it as a track file."""
    from zugwerk.games.race import generate_track, track_to_text

    _write(track_to_text(generate_track(seed, size, difficulty, paper)), output)


@app.command()
def export(
    track: Annotated[str, typer.Argument(help=_TRACK_HELP)],
    paper: Annotated[bool, typer.Option("--paper", help="Write an SVG with a 5 mm grid, to print.")] = False,
    output: Output = None,
) -> None:
    """Write a track as a file, or as a sheet to play on."""
    from zugwerk.games.race import track_svg, track_to_text

    _write(track_svg(_track(track)) if paper else track_to_text(_track(track)), output)


@app.command()
def match(
    levels: Annotated[list[str], typer.Argument(metavar="LEVEL...", help="easy, medium, strong or master; one a car.")],
    races: Annotated[int, typer.Option("--races", "--games", min=1)] = 100,
    track: Annotated[list[str] | None, typer.Option(help=f"{_TRACK_HELP} Default: all built-in tracks.")] = None,
    preset: Annotated[str, typer.Option(help="The rules.")] = "classic",
    seed: int = 1,
    seconds: SecondsOption = SECONDS,
    as_json: JsonFlag = False,
) -> None:
    """Race computer drivers against each other. Grid and order rotate; a win is 1, and equals share it.

    A car may also be driven by random, or by exec:COMMAND: a program that reads a line and answers a line.
    """
    from zugwerk.games.game import LEVELS
    from zugwerk.games.race import BUILT_IN_TRACKS, Options, built_in_track, result

    for level in levels:
        if level not in LEVELS and not is_outside(level):
            raise InputError(f"There is no level {level!r}; choose from {', '.join(LEVELS)}, random or exec:COMMAND.")
    options = Options.from_json({"preset": preset})
    tracks = [_track(name, options) for name in track] if track else [built_in_track(it) for it in BUILT_IN_TRACKS]
    from zugwerk.games.race.drivers import match as run_match

    scores, endings = [0.0] * len(levels), Counter[str]()
    with outside_seats("race", levels, seconds) as outside, progress("Racing") as advance:
        built_in: dict[str, Driver] = {level: level for level in LEVELS}
        drivers = [built_in.get(level) or partial(outside.choose, level) for level in levels]
        for outcome in filter(None, map(result, run_match(tracks, drivers, options, races, seed))):
            endings[outcome.reason] += 1
            for seat in outcome.winners:
                scores[seat] += 1 / len(outcome.winners)
            advance(endings.total() / races)
    text = ", ".join(f"{level} {score:g}" for level, score in zip(levels, scores, strict=True))
    report(as_json, {"levels": levels, "scores": scores, "endings": endings}, text)


def _track(name: str, options: "Options | None" = None) -> "Track":
    from zugwerk.games.race import BUILT_IN_TRACKS, built_in_track, read_track

    track = built_in_track(name) if name in BUILT_IN_TRACKS and not Path(name).is_file() else read_track(name)
    if options:
        with naming(name):
            options.check_fits(track)
    return track


def _write(text: str, output: Path | None) -> None:
    if output:
        output.write_text(text, encoding="utf-8")
    else:
        typer.echo(text.encode(), nl=False)
