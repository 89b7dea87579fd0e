"""What both builds of the race solver are asked. This file also runs under Pyodide."""

from dataclasses import asdict
from random import Random

from zugwerk.games.race import PRESETS, CellMap, Options, built_in_track, drivers, play, solver
from zugwerk.games.race.course import course_of
from zugwerk.games.race.solver import layout
from zugwerk.games.race.solver.table import table_of
from zugwerk.games.race.tools.daily import daily

MAZE = CellMap("", ("S....#....", "####.#.##.", ".....#.#..", ".#####.#.#", ".......#.G"))


def _solved(track, options):
    """The work and the memory used tell of every batch, so a wave that differs anywhere shows."""
    solution, memory = solver.solve(track, options), table_of(course_of(track, options)).memory
    return solution.moves, solution.path, [memory[field] for field in (layout.DEPTH, layout.WORK, layout.USED)]


def optima_of_drawn_tracks():
    cases = [(name, Options()) for name in ("oval", "figure-eight", "oil-spill", "honeycomb")]
    return [
        _solved(built_in_track(name), options) for name, options in [*cases, ("oval", Options(neighbours=4, laps=2))]
    ]


def optima_of_cell_maps():
    checkpoints = CellMap("", ("S...1....", ".###.###.", "2.......G")).scaled(3)
    return [_solved(track, Options()) for track in (MAZE, MAZE.scaled(9), checkpoints, CellMap("", ("S#G",)))]


def a_race_with_hints_and_the_coach():
    start = race = solver.set_up(built_in_track("sprint"), 2, PRESETS["classic"])
    dice, actions, hints = Random(1), [], []
    while race.to_move is not None:
        hints.append(
            [solver.moves_to_go(race, race.to_move), solver.best_line(race, race.to_move), solver.doomed(race)]
        )
        actions.append(drivers.choose(race, ("easy", "master")[race.to_move], dice))
        race = play(race, actions[-1]).state
    return actions, hints, asdict(solver.coach(start, actions, 0))


def a_search_past_its_memory():
    try:
        return solver.solve(MAZE.scaled(40), megabytes=1).moves
    except solver.SearchTooLargeError as error:
        return str(error)


def a_week_of_daily_tracks():
    return [daily({"day": f"2027-01-0{day}"}) for day in range(1, 8)]


CASES = (
    optima_of_drawn_tracks,
    optima_of_cell_maps,
    a_race_with_hints_and_the_coach,
    a_search_past_its_memory,
    a_week_of_daily_tracks,
)


def megabytes_claimed_by_more_searches():
    """Under Pyodide alone. Meanwhile Python keeps objects, as a game does."""
    memory, kept, sizes = __import__("pyodide_js")._module.memory, [], []
    for scale in range(1, 9):
        solver.best_line(solver.set_up(MAZE.scaled(scale), 1), 0)
        kept.append(bytes(2**20))
        sizes.append(memory.buffer.byteLength >> 20)
    return sizes[-1] - sizes[1]
