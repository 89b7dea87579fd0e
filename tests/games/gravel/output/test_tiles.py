from itertools import pairwise
from math import asinh, pi, radians, tan

import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from zugwerk.errors import InputError
from zugwerk.games.gravel.output import mvt
from zugwerk.games.gravel.output.tiles import draw_tile

TILE = shapely.box(-mvt.MARGIN, -mvt.MARGIN, mvt.EXTENT + mvt.MARGIN, mvt.EXTENT + mvt.MARGIN)
pixels = st.tuples(st.integers(-5000, 9000), st.integers(-5000, 9000))


def varints(content):
    number = shift = 0
    for byte in content:
        number, shift = number | (byte & 127) << shift, shift + 7
        if byte < 128:
            yield number
            number = shift = 0


def fields(message):
    """A protocol buffer's values by their field numbers."""
    found, rest = {}, iter(message)
    for key in varints(rest):
        value = next(varints(rest))
        found.setdefault(key >> 3, []).append(bytes(next(rest) for _ in range(value)) if key & 7 == 2 else value)
    return found


def features(tile):
    """Each feature as its layer, its tags and its first point, read as the format's specification says."""
    for layer in map(fields, fields(tile)[3]):
        for feature in map(fields, layer.get(2, [])):
            pairs = list(varints(feature[2][0]))
            tags = {
                layer[3][k].decode(): fields(layer[4][v])[1][0].decode()
                for k, v in zip(pairs[::2], pairs[1::2], strict=True)
            }
            _, *first = list(varints(feature[4][0]))[:3]
            yield layer[1][0].decode(), tags, [number >> 1 ^ -(number & 1) for number in first]


def tile_at(pack, point, zoom):
    """The features of the tile with `point`, and its pixel there."""
    x, y = (point[1] + 180) / 360 * 2**zoom, (1 - asinh(tan(radians(point[0]))) / pi) / 2 * 2**zoom
    return list(features(draw_tile(pack, zoom, int(x), int(y)))), [x % 1 * mvt.EXTENT, y % 1 * mvt.EXTENT]


@pytest.fixture
def landscape(sketch):
    sketch.way((0, 0), (100, 0), surface="gravel", name="Holzweg")
    sketch.way((0, 0), (0, 100), tags={"highway": "residential"})
    sketch.way((0, 0), (-100, 0), tags={"highway": "path", "surface": "ground"})
    sketch.area(10, 10, 900, 900, landuse="forest")
    sketch.area(-900, -900, -10, -10, natural="water")
    sketch.area(-900, 10, -10, 900, landuse="residential")
    sketch.node((5, 5), {"place": "village", "name": "Würfel & <Bach>"})
    return sketch.pack()


def test_a_tile_tells_surfaces_forest_water_and_towns_apart_and_puts_names_in_their_place(sketch, landscape):
    found, pixel = tile_at(landscape, sketch.at((5, 5)), 14)
    kinds = {(layer, tags["kind"]) for layer, tags, _ in found}
    assert kinds >= {("ways", kind) for kind in ("paved", "gravel", "trail")}
    assert kinds >= {("scenery", kind) for kind in ("forest", "water", "town")}
    named = {tags["name"]: first for _, tags, first in found if tags.get("name")}
    assert set(named) == {"Holzweg", "Würfel & <Bach>"}
    assert named["Würfel & <Bach>"] == pytest.approx(pixel, abs=1)


def test_a_tile_from_afar_keeps_the_forest_and_leaves_out_the_tracks(sketch, landscape):
    kinds = {tags["kind"] for _, tags, _ in tile_at(landscape, sketch.at((5, 5)), 9)[0]}
    assert "forest" in kinds
    assert "gravel" not in kinds


def test_a_tile_beyond_the_map_is_empty_and_one_beyond_the_world_is_refused(landscape):
    assert tile_at(landscape, (-30, 140), 12)[0] == []
    with pytest.raises(InputError, match="no tile 2/4/0"):
        draw_tile(landscape, 2, 4, 0)


@given(st.lists(pixels, min_size=2, max_size=6))
def test_a_clipped_line_is_as_long_as_the_part_of_it_on_the_tile(line):
    expected = sum(shapely.LineString(side).intersection(TILE).length for side in pairwise(line))
    assert sum(shapely.LineString(piece).length for piece in mvt.clip_line(line)) == pytest.approx(expected, abs=40)


@given(st.lists(pixels, min_size=3, max_size=3))
def test_a_clipped_area_covers_the_part_of_it_on_the_tile_and_is_wound_as_the_format_asks(corners):
    rings = [shapely.Polygon(ring) for ring in mvt.clip_polygon([corners])]
    expected = shapely.make_valid(shapely.Polygon(corners)).intersection(TILE).area
    assert sum(ring.area for ring in rings) == pytest.approx(expected, abs=4 * mvt.EXTENT)
    assert all(sum(a[0] * b[1] - b[0] * a[1] for a, b in pairwise(ring.exterior.coords)) > 0 for ring in rings)
