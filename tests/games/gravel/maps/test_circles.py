import numpy as np
import pytest
import shapely

from zugwerk.games.gravel.maps.circles import joined_circles


def scattered(random):
    return random.uniform(0, random.choice([1, 300, 900]), (random.integers(1, 70), 2)) + 200_000


def on_a_grid(random):
    """With these spacings, outlines touch, or cross at their corners."""
    return random.integers(0, 8, (random.integers(2, 25), 2)) * random.choice([30.0, 40, 60])


def round_an_island(random):
    rings = [radius * np.exp(2j * np.pi * np.arange(40) / 40) for radius in (0, 200, 500)]
    return np.concatenate(rings).view(float).reshape(-1, 2) + random.uniform(0, 5, (120, 2))


@pytest.mark.parametrize("layout", [scattered, on_a_grid, round_an_island])
def test_joined_circles_are_shapelys_union_of_them(layout):
    random = np.random.default_rng(1)
    for _ in range(25):
        centres = layout(random)
        joined = shapely.MultiPolygon(list(joined_circles(*centres.T, 60)))
        expected = shapely.union_all(shapely.buffer(shapely.points(centres), 60, quad_segs=5))
        assert joined.is_valid
        assert shapely.get_num_geometries(joined) == shapely.get_num_geometries(expected)
        assert joined.symmetric_difference(expected).area < 0.001
