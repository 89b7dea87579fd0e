from itertools import permutations, product

import numpy as np
import pytest

from zugwerk.errors import InputError
from zugwerk.games import star
from zugwerk.games.star.board import CELLS, CORNERS, layer


def test_a_cell_is_named_by_its_octant_and_its_distances_from_that_tip():
    assert star.cell_name(star.cell_at(6, 5, 3)) == "S2.123"


def test_every_cell_has_a_name_of_its_own_that_reads_back():
    assert [star.parse_cell(star.cell_name(cell)) for cell in CELLS] == list(CELLS)


@pytest.mark.parametrize("name", ["S2.123", "S2·123", "s2.123"])
def test_a_name_takes_either_dot_and_either_case(name):
    assert star.coordinates(star.parse_cell(name)) == (6, 5, 3)


@pytest.mark.parametrize("name", ["", "S9.000", "S0.000", "S1.004", "S1.00", "S1.0000", "S1,000", "S1.٠٠٠", "S1.000\n"])
def test_other_names_are_refused(name):
    with pytest.raises(InputError, match="is not a cell"):
        star.parse_cell(name)


def test_each_tip_lies_opposite_the_one_four_further_on():
    assert all(layer(star.cell_at(*CORNERS[tip]), tip + 4) == 21 for tip in range(1, 5))


def test_the_fold_keeps_the_corners_and_pulls_the_edges_in():
    assert star.fold(0, 0, 0) == (-1, -1, -1)
    assert star.fold(8, 4, 4) == (1, 0, 0)
    assert star.fold(8, 8, 4) == (0.5, 0.5, 0)
    assert star.fold(4, 4, 4) == (0, 0, 0)


def test_the_surface_of_the_cube_folds_onto_that_of_the_two_tetrahedra():
    normals = [np.array([way for way in product((-1, 1), repeat=3) if np.prod(way) == sign]) for sign in (-1, 1)]
    for point in product(range(9), repeat=3):
        depth = min(max(faces @ star.fold(*point)) for faces in normals)
        assert (depth == 1) == bool({0, 8} & set(point))
        assert depth <= 1


def test_all_cells_have_the_same_volume():
    for cell in CELLS:
        # The fold is linear on the six tetrahedra around the diagonal that points away from the centre.
        corners, inner = (
            np.array(star.cell_corners(cell)),
            sum(bit for bit, part in zip((4, 2, 1), star.coordinates(cell), strict=True) if part < 4),
        )
        ways = [corners[[inner ^ a, inner ^ a ^ b, inner ^ 7]] - corners[inner] for a, b in permutations((4, 2, 1), 2)]
        assert np.abs(np.linalg.det(ways)).sum() / 6 == pytest.approx(4 / 512)
