import csv
from random import Random

import pytest

from tests.games.race.support import (
    RING,
    RING_KEYS,
    STRAIGHT_KEYS,
    box,
    cells,
    drawn,
    drive_path,
    plain_search,
    random_cells,
    random_drawn,
    random_options,
)
from tests.support import CASES
from zugwerk.errors import InputError
from zugwerk.games.race import CellMap, Options, built_in_track, read_track
from zugwerk.games.race.course import course_of
from zugwerk.games.race.paper import PAPERS
from zugwerk.games.race.solver import SearchTooLargeError, set_up, solve
from zugwerk.games.race.solver.table import Table, table_of


def cases(name):
    with (CASES / "race" / name).open(encoding="utf-8") as file:
        return [pytest.param(row, id=" ".join(row.values())) for row in csv.DictReader(file, delimiter="\t")]


def assert_optimum(track, options, fewest, **limit):
    solution = solve(track, options, **limit)
    assert solution.moves == fewest
    if fewest is None:
        assert solution.path == ()
    else:
        car = drive_path(track, options, solution.path).cars[0]
        assert (car.status, car.moves) == ("finished", fewest)


@pytest.mark.parametrize("case", cases("optima.tsv"))
def test_drawn_tracks_have_their_known_optima(case):
    options = Options(neighbours=int(case["neighbours"]), touch=case["touch"] == "yes", laps=int(case["laps"]))
    assert_optimum(read_track(CASES / "race" / case["file"]), options, int(case["moves"]))


@pytest.mark.parametrize("case", cases("hex-optima.tsv"))
def test_so_have_those_on_hexagons(case):
    assert_optimum(read_track(CASES / "race" / case["file"]), Options(), int(case["moves"]))


@pytest.mark.parametrize("case", cases("cell-optima.tsv"))
def test_the_planning_benchmarks_have_their_known_optima(case, shared_data):
    track = read_track(shared_data / "tracks" / case["file"])
    for neighbours in (8, 4):
        assert_optimum(track, Options(neighbours=neighbours), int(case[f"neighbours_{neighbours}"]))


@pytest.mark.parametrize(
    ("name", "scale", "fewest"),
    [("barto-big", 10, 60), ("hansen-bigger", 6, 95), ("ring-6", 3, 42), ("momba-maze", 10, 66)],
)
def test_so_have_the_enlarged_ones(name, scale, fewest, shared_data):
    assert_optimum(read_track(shared_data / "tracks" / f"{name}.track").scaled(scale), Options(), fewest)


@pytest.mark.parametrize("seed", range(60))
def test_on_random_cell_maps_the_solver_agrees_with_a_plain_search(seed):
    dice = Random(seed)
    track = random_cells(dice, *dice.choice([(7, 7), (10, 5), (4, 19), (70, 3)]), checkpoints=seed % 4)
    options = Options(neighbours=dice.choice((8, 4)))
    assert_optimum(track, options, plain_search(course_of(track, options)))


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("seed", range(30))
def test_on_random_drawn_tracks_the_solver_agrees_with_a_plain_search(seed, paper):
    dice = Random(seed)
    track = random_drawn(dice, radius=5, paper=paper)
    options = random_options(dice, track, off_track="out", off_track_pace="free")
    assert_optimum(track, options, plain_search(course_of(track, options)))


@pytest.mark.parametrize("kind", [*PAPERS, "cells"])
@pytest.mark.parametrize("seed", range(8))
def test_the_table_agrees_with_the_rules_on_any_move(seed, kind):
    """If each move is worth one more than the best that can follow it, then every count is exact."""
    dice = Random(seed)
    track = random_drawn(dice, dice.choice((8, 40)), kind) if kind in PAPERS else random_cells(dice, 80, 20, seed % 3)
    course = course_of(track, random_options(dice, track))
    table = table_of(course)
    for _ in range(600):
        point = tuple(dice.randint(low, high) for low, high in zip(course.low, course.high, strict=True))
        velocity = dice.randint(-3, 3), dice.randint(-3, 3)
        stage = dice.randrange(course.last_stage + isinstance(track, CellMap))
        if course.is_on_track(point):
            after, leaves, finishes = course.trace(point, velocity, stage)
            target = point[0] + velocity[0], point[1] + velocity[1]
            onward = (
                0 if finishes is not None else None if leaves is not None else table.moves_from(target, velocity, after)
            )
            assert table.moves_by(point, velocity, stage) == (None if onward is None else onward + 1)


def test_the_optimum_may_need_a_great_speed():
    assert_optimum(cells("S" + "." * 998 + "G"), Options(), 45)


def test_the_optimum_may_begin_with_a_run_up_backwards():
    oil = [box(20, -1, 98, 3)]
    keys = {"outline": box(0, 0, 100, 2), "start": [[19, 2], [19, 0]], "finish": [[90, 2], [90, 0]], "grid": [[19, 1]]}
    track = drawn(keys, oil=oil)
    assert solve(track).path[1] == (18, 1)
    assert_optimum(track, Options(), plain_search(course_of(track, Options())))


def test_a_track_that_can_be_walked_but_not_driven_is_refused():
    # The gate is in a pocket that is all oil, so a car that drives in can never brake.
    track = drawn(STRAIGHT_KEYS, oil=[box(20, -1, 41, 9)], gates=[[[30, 8], [30, 0]], [[25, 0], [25, 8]]])
    assert solve(track).moves is None
    with pytest.raises(InputError, match="cannot be finished"):
        set_up(track)


def test_lines_may_lie_on_the_border():
    track = drawn(STRAIGHT_KEYS, start=[[0, 8], [0, 0]], finish=[[40, 8], [40, 0]])
    assert_optimum(track, Options(touch=True), 9)
    assert_optimum(track, Options(), None)


@pytest.mark.parametrize("gate", [[[10, 5], [10, 0]], [[12, 5], [8, 0]]], ids=["on the line", "across the line"])
def test_a_move_through_the_point_where_all_lines_meet_crosses_each_once(gate):
    track, options = drawn(RING_KEYS, gates=[gate]), Options(laps=3)
    assert solve(track, options).moves == plain_search(course_of(track, options))


def test_many_laps_are_no_obstacle():
    one, two, many = (solve(RING, Options(laps=laps)).moves for laps in (1, 2, 50))
    assert one < two < many <= one + 49 * (two - one + 1)


def test_a_search_that_would_pass_its_memory_limit_says_so_and_stops():
    with pytest.raises(SearchTooLargeError, match="memory limit of 1 MB"):
        solve(built_in_track("grand-prix"), Options(laps=9), megabytes=1)


def test_open_ground_is_solved_exactly_in_less_memory_than_the_whole_wave_takes():
    track = cells("/".join(["S" + "." * 199, *["." * 200] * 198, "." * 199 + "G"]))
    whole = Table(course_of(track, Options()), 4)
    whole.begin()
    while whole.grow():
        pass
    assert whole.is_full
    assert whole.moves_from((0, 0), (0, 0), 0) is None
    assert_optimum(track, Options(), 20, megabytes=4)
