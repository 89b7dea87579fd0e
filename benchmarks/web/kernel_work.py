"""What `kernels.py` times. This file runs both there and under Pyodide."""

from zugwerk.games.race import CellMap, Options, Track, parse_track, solver
from zugwerk.games.race.course import course_of
from zugwerk.games.race.solver.table import table_of
from zugwerk.games.star import parse_position
from zugwerk.games.star.computer import engine


def search(positions: list[str], nodes: int) -> list[tuple[str, int]]:
    found = [engine().search(parse_position(position), nodes=nodes) for position in positions]
    return [(str(it.move), it.nodes) for it in found]


def overrun(positions: list[str], seconds: float) -> float:
    return max(engine().search(parse_position(it), seconds=seconds).seconds for it in positions) - seconds


def par(text: str, scale: int) -> int | None:
    """As a table works it out; None if that needs too much memory."""
    return solver.set_up(_track(text, scale), 1).options.par


def has_all_hints(text: str, scale: int) -> bool:
    return table_of(course_of(_track(text, scale), Options())).is_complete


def _track(text: str, scale: int) -> Track:
    track = parse_track(text)
    return track.scaled(scale) if isinstance(track, CellMap) else track


def heap_megabytes() -> int:
    """Under Pyodide, all the memory that it has ever claimed."""
    return int(__import__("pyodide_js")._module.memory.buffer.byteLength) >> 20
