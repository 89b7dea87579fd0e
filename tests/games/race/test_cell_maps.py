from fractions import Fraction
from random import Random

import pytest

from tests.games.race.support import after, cells, outcomes, random_cells, under_way
from zugwerk.games.race import Options, moves
from zugwerk.games.race.course import course_of
from zugwerk.games.race.solver import solve


@pytest.mark.parametrize(
    ("rows", "fewest"),
    [
        pytest.param("S.G#", 2, id="crossing the goal finishes"),
        pytest.param("S#/.G", 1, id="a corner may be touched"),
        pytest.param("S#/#G", None, id="a squeeze is a wall"),
        pytest.param("S..#G", None, id="no wall is jumped"),
        *((rows, 3) for rows in ("S...G", "G...S", "S/./././G", "G/./././S")),
    ],
)
def test_small_maps_take_as_many_moves_as_the_rules_say(rows, fewest):
    assert solve(cells(rows)).moves == fewest


def test_karopapier_allows_the_squeeze():
    assert solve(cells("S#/#G", squeeze=True)).moves == 1


def test_a_move_finishes_on_entering_the_goal_whatever_comes_after():
    found = outcomes(under_way(cells("S.G#."), ((1, 0), (3, 0))))
    assert {found[target] for target in ("3,0", "4,0", "5,0")} == {"finish"}


def test_a_wall_or_the_edge_of_the_map_is_never_safe():
    found = outcomes(under_way(cells("S..#./....G"), ((1, 0), (2, 0))))
    assert {target for target, outcome in found.items() if outcome == "safe"} == {"2,0", "2,1", "3,1"}


def test_until_all_checkpoints_are_passed_the_finish_is_road():
    race = after(under_way(cells("SG21."), ((0, 0), (0, 0))), "1,0", "3,0", "4,0", "4,0", "3,0")
    assert race.ending is None
    assert after(race, "1,0").ending == "finish"


def test_within_one_move_the_checkpoint_must_come_before_the_finish():
    assert outcomes(under_way(cells("S1G."), ((0, 0), (3, 0))))["3,0"] == "finish"
    assert outcomes(under_way(cells("SG1."), ((0, 0), (3, 0))))["3,0"] == "safe"


def test_a_hit_before_the_goal_decides_and_one_beyond_it_does_not():
    track = cells("S.G.S")
    assert moves(under_way(track, ((0, 0), (3, 0)), ((1, 0), (0, 0))))[0].outcome == "blocked"
    assert moves(under_way(track, ((0, 0), (3, 0)), ((3, 0), (0, 0))))[0].outcome == "finish"


def sampled_outcome(track, point, velocity):
    """Walk the move in steps so fine that none skips a cell, and none lands between two."""
    count, last = 4 * (abs(velocity[0]) or 1) * (abs(velocity[1]) or 1), point
    for step in range(1, count, 2):
        x, y = (round(at + Fraction(speed * step, count)) for at, speed in zip(point, velocity, strict=True))
        diagonal = x != last[0] and y != last[1]
        squeezed = diagonal and not track.squeeze and track.cell(x, last[1]) == track.cell(last[0], y) == "#"
        if squeezed or track.cell(x, y) in "#G":
            return "off" if squeezed or track.cell(x, y) == "#" else "finish"
        last = x, y
    return "safe"


@pytest.mark.parametrize("seed", range(6))
def test_the_cells_that_a_move_enters_are_those_found_by_walking_it(seed):
    dice = Random(seed)
    track = random_cells(dice, 8, 8)
    course = course_of(track, Options())
    for point in track.points_of("."):
        for _ in range(8):
            velocity = dice.randint(-5, 5), dice.randint(-5, 5)
            _, leaves, finishes = course.trace(point, velocity, 0)
            assert ("off" if leaves else "finish" if finishes else "safe") == sampled_outcome(track, point, velocity)
