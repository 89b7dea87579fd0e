"""The search with its lower bounds, against the whole wave, which has none and which `test_par` holds to the rules."""

import subprocess
import sys
from random import Random

import pytest

from benchmarks.race import open_ground
from tests.games.race.support import after, cells, drawn, drive_path, random_cells, random_drawn, random_options
from zugwerk.games.race import Options, built_in_track
from zugwerk.games.race.course import course_of
from zugwerk.games.race.geometry import REST
from zugwerk.games.race.paper import PAPERS
from zugwerk.games.race.solver import SearchTooLargeError, best_line, coach, search, set_up, solve, table


def random_course(dice, kind):
    if kind in PAPERS:
        track = random_drawn(dice, dice.choice((10, 20, 35)), kind)
    else:
        track = random_cells(dice, dice.randint(4, 14), dice.randint(4, 10), dice.choice((0, 0, 1, 3)))
        track = track.scaled(dice.choice((1, 3, 6)))
    return course_of(track, random_options(dice, track))


def assert_as_short_as_the_whole_wave(course, cars, megabytes=64):
    whole = table.table_of(course)
    assert whole.is_complete
    fewest = min(filter(None, (whole.moves_from(*car) for car in cars)), default=-1)
    assert len(search.shortest(course, cars, megabytes)) - 1 == fewest


def grid(course):
    return [(point, REST, course.first_stage(point)) for point in course.start_points]


@pytest.mark.parametrize("kind", [*PAPERS, "cells"])
@pytest.mark.parametrize("seed", range(15))
def test_the_bounds_cut_off_no_shortest_race_from_the_grid_or_from_under_way(seed, kind):
    dice = Random(seed)
    course = random_course(dice, kind)
    assert_as_short_as_the_whole_wave(course, grid(course))
    point, velocity, stage = dice.choice(grid(course))
    for _ in range(12):
        changed = dice.choice(course.velocities(point, velocity))
        trace = course.trace(point, changed, stage)
        if trace.leaves is None and trace.finishes is None and trace.stage >= -1:
            point, velocity, stage = (point[0] + changed[0], point[1] + changed[1]), changed, trace.stage
    assert_as_short_as_the_whole_wave(course, [(point, velocity, stage)])


@pytest.mark.parametrize("kind", [*PAPERS, "cells"])
@pytest.mark.parametrize(("setting", "value"), [("_TOO_WIDE", 20), ("_BOUNDS_EFFORT", 0), ("_GROWTH", 1000)])
def test_thinning_overshooting_and_doing_without_bounds_change_no_optimum(setting, value, kind, monkeypatch):
    monkeypatch.setattr(search, setting, value)
    for seed in range(100, 104):
        course = random_course(Random(seed), kind)
        assert_as_short_as_the_whole_wave(course, grid(course))


@pytest.mark.slow("solves tracks of the largest size")
@pytest.mark.parametrize(
    ("name", "fewest"), [("side to side", 44), ("corner to corner", 44), ("hex, side to side", 44)]
)
def test_the_largest_open_track_takes_the_moves_of_flat_out_acceleration(name, fewest):
    """43 moves cover at most 946 squares, and 44 cover 990."""
    track = drawn(open_ground.TRACKS[name])
    solution = solve(track, megabytes=200)
    assert solution.moves == drive_path(track, Options(), solution.path).cars[0].moves == fewest


@pytest.fixture
def small_tables(monkeypatch):
    monkeypatch.setattr(table, "KEPT_MEGABYTES", 2)
    table.table_of.cache_clear()
    yield
    table.table_of.cache_clear()


def test_a_hint_is_exact_where_the_kept_table_does_not_reach_and_the_coach_declines(small_tables):
    start = set_up(cells("/".join(["S" + "." * 199, *["." * 200] * 198, "." * 199 + "G"])), 1)
    race = after(start, "0,0", "1,0", "3,0")
    assert table.table_of(race.course).is_full
    line = best_line(race, 0)
    # Down the map the car is still at rest, and 199 rows take 20 moves.
    assert len(line) - 1 == 20
    assert after(race, *(f"{x},{y}" for x, y in line[1:])).ending == "finish"
    with pytest.raises(SearchTooLargeError):
        coach(start, ["0,0"], 0)


def test_a_search_reads_nothing_that_it_has_not_written(monkeypatch):
    """In a browser, its memory has been used before."""
    fresh = table.native.new_block

    def used(size):
        block, memory = fresh(size)
        memory.cast("B")[:] = b"\x55" * memory.nbytes
        return block, memory

    monkeypatch.setattr(table.native, "new_block", used)
    assert solve(built_in_track("oil-spill"), megabytes=16).moves == 35


def test_but_for_its_kernels_the_solver_needs_only_the_standard_library():
    script = """
import sys, unittest.mock
sys.modules.update(dict.fromkeys(["numpy", "numba", "llvmlite", "shapely", "scipy"]))
sys.modules["zugwerk.games.race.solver.native"] = unittest.mock.MagicMock(Block=int)
import zugwerk.games.race.computer, zugwerk.games.race.solver
"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
