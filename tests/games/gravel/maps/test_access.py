from datetime import date

import pytest

from tests.support.osm import Sketch
from zugwerk.games.gravel import describe
from zugwerk.games.gravel.maps import access
from zugwerk.games.gravel.pack.network import BACKWARD, BARRIER, CLOSED_AT_TIMES, FORWARD, ROUGH, SURFACES, WATER

BOTH = FORWARD | BACKWARD


def tags(text):
    return dict(pair.split("=") for pair in text.split())


def directions(text):
    return access.way_flags(tags(text)) & BOTH


def is_an_option(sketch, way, **settings):
    """Whether a way with these tags is offered beside three plain tracks."""
    sketch.star((-200, 0), (200, 0), (0, -200)).way((0, 0), (0, 200), tags=way)
    return (0, 200) in sketch.options(sketch.ride(**settings))


@pytest.mark.parametrize(
    "kind",
    [
        *("secondary", "secondary_link", "tertiary", "tertiary_link", "unclassified", "residential"),
        *("living_street", "road", "track", "cycleway", "path", "service"),
    ],
)
def test_minor_roads_tracks_and_paths_are_open(kind):
    assert directions(f"highway={kind}") == BOTH


@pytest.mark.parametrize("kind", ["footway", "pedestrian", "bridleway"])
def test_ways_for_walkers_and_horses_are_open_only_if_signed_for_bicycles(kind):
    assert [directions(f"highway={kind} bicycle={sign}") for sign in ("yes", "designated", "permissive")] == [BOTH] * 3
    assert not any(directions(f"highway={kind} {more}") for more in ("", "access=yes", "bicycle=destination"))


@pytest.mark.parametrize(
    "way",
    [
        *(f"highway={kind}{link}" for kind in ("motorway", "trunk", "primary") for link in ("", "_link")),
        *(f"highway={kind}" for kind in ("steps", "construction", "proposed", "path;steps", "raceway")),
        *(f"highway=service service={kind}" for kind in ("driveway", "parking_aisle", "drive-through")),
        *(f"highway=path mtb:scale={scale}" for scale in ("2", "2+", "3", "6", "1;2")),
        "highway=secondary motorroad=yes",
        "highway=pedestrian area=yes",
        "highway=path sac_scale=mountain_hiking",
        "highway=path sac_scale=difficult_alpine_hiking",
        "highway=track ford=yes",
    ],
)
def test_some_ways_are_never_open_whatever_their_signs_say(way):
    assert not directions(f"{way} bicycle=yes")


@pytest.mark.parametrize(
    "more", ["sac_scale=hiking", "mtb:scale=1", "mtb:scale=1+", "service=alley", "area=no", "motorroad=no", "ford=no"]
)
def test_milder_values_of_the_same_tags_leave_a_way_open(more):
    assert directions(f"highway=path {more}") == BOTH


@pytest.mark.parametrize(
    ("ref", "is_open"),
    [("B 45", False), ("B45", False), ("L 3001;B 486", False), ("B 27a", False), ("BT 14", True), ("KB 3", True)],
)
def test_a_road_whose_ref_holds_a_b_number_is_closed(sketch, ref, is_open):
    assert is_an_option(sketch, {"highway": "secondary", "ref": ref}) == is_open


@pytest.mark.parametrize(
    ("origin", "is_open"), [((48.2, 16.37), False), ((54.3, 10.1), False), ((52.2, -1.5), True), ((41.6, 2.0), True)]
)
def test_a_b_number_closes_a_road_only_in_germany_and_austria(tmp_path, origin, is_open):
    assert is_an_option(Sketch(tmp_path, origin), {"highway": "secondary", "ref": "B 4100"}) == is_open


def test_a_cycleway_beside_a_federal_road_is_open_even_with_its_number(sketch):
    assert is_an_option(sketch, {"highway": "cycleway", "ref": "B 45"})


@pytest.mark.parametrize(
    "ground",
    ["tracktype=grade5", "surface=mud", "surface=gravel;sand", "smoothness=horrible", "smoothness=impassable"],
)
def test_rough_ways_are_closed_unless_the_group_wants_them(sketch, ground):
    assert not is_an_option(sketch, tags(f"highway=track {ground}"))
    assert (0, 200) in sketch.options(sketch.ride(rough=True))


def test_a_very_bad_track_is_not_yet_rough():
    assert not access.way_flags(tags("highway=track tracktype=grade4 smoothness=very_bad")) & ROUGH


@pytest.mark.parametrize("key", ["bicycle", "vehicle", "access"])
@pytest.mark.parametrize("value", ["no", "private", "permit", "customers", "military", "dismount", "use_sidepath"])
def test_a_closing_value_closes_ways_and_nodes_under_any_of_the_three_keys(key, value):
    assert not directions(f"highway=track {key}={value}")
    assert access.node_flags({key: value}) == BARRIER


@pytest.mark.parametrize(
    ("signs", "is_open"),
    [
        ("access=no bicycle=yes", True),
        ("access=private vehicle=yes", True),
        ("vehicle=no bicycle=designated", True),
        ("access=yes vehicle=no", False),
        ("vehicle=yes bicycle=no", False),
        ("access=agricultural", True),
        ("access=forestry", True),
        ("motor_vehicle=no", True),
        ("access=destination", True),
        ("vehicle=agricultural", False),
        ("vehicle=destination;forestry", False),
        ("bicycle=forestry", False),
    ],
)
def test_the_most_specific_access_tag_decides(signs, is_open):
    assert bool(directions(f"highway=track {signs}")) == is_open


@pytest.mark.parametrize(
    ("signs", "allowed"),
    [
        ("oneway=yes", FORWARD),
        ("oneway=-1", BACKWARD),
        ("junction=roundabout", FORWARD),
        ("junction=circular", FORWARD),
        ("oneway=yes oneway:bicycle=no", BOTH),
        ("junction=roundabout oneway:bicycle=no", BOTH),
        ("oneway:bicycle=yes", FORWARD),
        ("oneway=yes oneway:bicycle=-1", BACKWARD),
        ("oneway=yes cycleway=opposite", BOTH),
        ("oneway=-1 cycleway:left=opposite_lane", BOTH),
        ("oneway=yes cycleway=opposite oneway:bicycle=yes", FORWARD),
        ("oneway=yes cycleway:left=track", FORWARD),
    ],
)
def test_one_ways_hold_for_bicycles_unless_a_tag_lifts_them(signs, allowed):
    assert directions(f"highway=residential {signs}") == allowed


@pytest.mark.parametrize(
    ("node", "blocks"),
    [
        ("barrier=gate", 0),
        ("barrier=bollard", 0),
        ("barrier=gate locked=yes bicycle=yes", 0),
        ("barrier=fence bicycle=yes", 0),
        ("barrier=gate access=private bicycle=yes", 0),
        ("barrier=gate access=forestry", 0),
        ("barrier=gate bicycle=no", BARRIER),
        ("bicycle=permit", BARRIER),
        ("barrier=gate locked=yes", BARRIER),
        ("barrier=fence", BARRIER),
        ("barrier=gate;wall", BARRIER),
        ("ford=yes", WATER),
        ("ford=yes bicycle=yes", WATER),
    ],
)
def test_a_node_blocks_by_access_as_a_fence_or_when_locked(sketch, node, blocks):
    assert access.node_flags(tags(node)) == blocks
    sketch.grid(3).node((0, 400), tags(node))
    ride = sketch.ride()
    sketch.head_for(ride, (0, 400), 1)
    assert sketch.advance(ride) == ([(0, 400), (0, 0)] if blocks else [(0, 400)])


def test_paths_can_be_closed_unless_they_are_signed_for_bicycles(sketch):
    assert not is_an_option(sketch, {"highway": "path"}, paths=False)
    sketch.way((0, 0), (200, 200), tags={"highway": "path", "bicycle": "designated"})
    assert (200, 200) in sketch.options(sketch.ride(paths=False))
    assert (0, 200) in sketch.options(sketch.ride())


@pytest.mark.parametrize(
    ("way", "surface"),
    [
        ("highway=residential", "paved"),
        ("highway=track tracktype=grade1", "paved"),
        ("highway=path bicycle=designated", "paved"),
        ("highway=track", "gravel"),
        ("highway=unclassified surface=compacted", "gravel"),
        ("highway=path surface=fine_gravel", "gravel"),
        ("highway=path surface=ground", "trail"),
        ("route=ferry", "ferry"),
    ],
)
def test_surfaces_are_told_apart_and_guessed_where_unmapped(way, surface):
    assert SURFACES[access.surface(tags(way))] == surface


@pytest.mark.parametrize(
    ("way", "expected"),
    [
        ("access=emergency", 0),
        ("vehicle=delivery", 0),
        ("via_ferrata_scale=0", 0),
        ("bicycle:backward=use_sidepath", FORWARD),
        ("vehicle:forward=no", BACKWARD),
        ("vehicle:forward=no bicycle=yes", BOTH),
        ("bicycle=no bicycle:forward=yes", FORWARD),
        ("oneway=yes access:forward=no", 0),
        ("oneway=yes cycleway:left=lane cycleway:left:oneway=-1", BOTH),
        ("oneway=yes cycleway:right=track cycleway:right:oneway=no", BOTH),
        ("oneway=yes cycleway:right=track cycleway:right:oneway=yes", FORWARD),
        ("oneway=yes cycleway:left=separate cycleway:left:oneway=no", FORWARD),
    ],
)
def test_access_may_differ_by_direction(way, expected):
    assert directions(f"highway=residential {way}") == expected


@pytest.mark.parametrize(
    ("node", "flags"),
    [
        *((f"barrier={kind}", BARRIER) for kind in ("stile", "kissing_gate", "turnstile")),
        ("barrier=kissing_gate bicycle=yes", 0),
        ("barrier=cycle_barrier", 0),
        ("highway=crossing bicycle=no", 0),
        ("highway=crossing bicycle=no barrier=gate", BARRIER),
        ("barrier=gate access:conditional=no@(Jan-Dec)", BARRIER),
    ],
)
def test_stiles_block_and_crossings_do_not(node, flags):
    assert access.node_flags(tags(node)) == flags


def on_new_years_eve(condition, **more):
    return access.way_flags({"highway": "track", "vehicle:conditional": condition, **more}, date(2026, 12, 31))


@pytest.mark.parametrize(
    "dates",
    [
        *("(2020 Jan 01-2035 Dec 31)", "Nov-Mar", "(Nov 1 - Mar 31)", "(Dec 24-31)", "(2026 Oct 01-Feb 28)", "2026"),
        *("(2026-12-01 - 2027-01-15)", "(Apr-May, Dec)", "(2026 Jun 01+)", "wet; private @ (Dec 31)"),
    ],
)
def test_a_closure_by_dates_that_include_the_day_closes_the_way(dates):
    assert on_new_years_eve(f"no @ {dates}") == 0
    assert on_new_years_eve(f"no @ {dates}", bicycle="yes") == BOTH
    assert on_new_years_eve(f"yes @ {dates}".partition(";")[0]) == BOTH


@pytest.mark.parametrize(
    "condition", ["(Mar-Oct)", "(2027 Jan 01-2027 Dec 31)", "(22:00-06:00)", "(Nov-Mar Sa,Su)", "(Dec AND wet)", "()"]
)
def test_any_other_closure_is_a_warning(condition):
    assert on_new_years_eve(f"no @ {condition}") == BOTH | CLOSED_AT_TIMES


def test_the_import_reads_directions_and_conditions_and_the_leg_warns(sketch):
    sketch.way((0, 0), (100, -200), tags=tags("highway=track bicycle:forward=no"))
    sketch.way((0, 0), (-100, -200), tags={"highway": "track", "access:conditional": "no @ (2020 Jan 01-2999 Dec 31)"})
    sketch.star((-200, 0), (200, 0)).way((0, 0), (0, 200), tags=tags("highway=track bicycle:conditional=no@wet"))
    ride = sketch.ride()
    assert sketch.options(ride) == [(-200, 0), (0, 200), (200, 0)]
    sketch.head_for(ride, (0, 200), 1)
    assert describe(ride)["leg"][0]["closed_at_times"]
