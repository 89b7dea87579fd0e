"""The planner: what rides of the wished length are like from here. It plays some hundred to find out."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from math import ceil
from random import Random
from statistics import fmean, median, quantiles
from typing import Annotated, Any, TypedDict

from zugwerk.games.gravel import geo, hills
from zugwerk.games.gravel.garbage import collector_paused
from zugwerk.games.gravel.geo import Point
from zugwerk.games.gravel.inputs import validator
from zugwerk.games.gravel.pack.model import Pack
from zugwerk.games.gravel.pack.scenery import KINDS
from zugwerk.games.gravel.planning.trials import DiceLeg, DiceLegRules, Progress, Trial, play_to_cutoff, play_to_median
from zugwerk.games.gravel.routing.course import Course, Step
from zugwerk.games.gravel.routing.zones import Area
from zugwerk.games.gravel.settings import MOST_MOVES, PRESETS, Settings, Zone
from zugwerk.games.validation import Range

RIDES = 200
RIDES_UNTIL_LENGTH = 100
"""Their length is given, and the rest is known well enough from fewer."""
RIDES_TO_COMPARE = 30
"""The other presets are only shown beside the chosen one, so fewer rides do."""
QUICK_RIDES = 20
"""Enough to tell a start that is no good."""
LONGEST_WISH_KM = 400
PLANNED_REACH = 2
"""Some of the planner's rides come out longer than the wish, so it needs the map for a longer ride."""
SAFETY_NET = 1.1
"""The safety net as a multiple of the wish: it cuts the long rides short, and leaves the typical one alone."""

BOOK_DICE_SHARE, BOOK_KM_A_MOVE = 0.6, 3.5
NEAR_EDGE_METRES = 400
WARNING_SHARE = 0.2
REPEAT_WARNING_SHARE = 0.5
LAP_PASSES, LAP_WARNING_SHARE = 5, 1 / 3
EDGE_POINTS = 12
CELL_METRES = 200

Cell = tuple[int, int]


class PresetPlan(TypedDict):
    """What the dice legs are like under one preset."""

    moves: int
    stops: int
    repeated_share: float
    busy_share: float
    laps: bool


def book_moves(km: float) -> int:
    """The original's estimate, which assumes a junction every kilometre."""
    return max(1, round(BOOK_DICE_SHARE * km / BOOK_KM_A_MOVE))


def plan_ride(
    pack: Pack,
    settings: object,
    km: float,
    seed: int = 0,
    progress: Progress | None = None,
    heat_map: bool = False,
    until_length: bool = False,
    quick: bool = False,
) -> dict[str, Any]:
    """The moves for a ride of `km` in all, way home included, under `settings`, of whose budgets only the climb holds.

    With `until_length`, the rides throw until `km` are used up, as with the budget `total_km`.
    A `quick` plan is for its warnings: it plays few rides, and none under the other presets.
    `progress` is called with the share that is done. The same seed gives the same plan.
    """
    validator("The plan").read(km, Annotated[float, Range(1, LONGEST_WISH_KM)], "km")
    total_km = km if until_length else None
    agreed = replace(Settings.parse(settings), moves=MOST_MOVES, km=None, total_km=total_km, riders=(), rollers=())
    course, random = Course(pack.network, agreed), Random(seed)
    counts = {agreed.preset: QUICK_RIDES if quick else RIDES_UNTIL_LENGTH if until_length else RIDES}
    counts |= {preset: RIDES_TO_COMPARE for preset in PRESETS if preset != agreed.preset and not quick}
    played: dict[str, tuple[int, list[DiceLeg]]] = {}

    def report(share: float) -> None:
        if progress:
            sizes = list(counts.values())
            progress((sum(sizes[: len(played)]) + share * sizes[len(played)]) / sum(sizes))

    for preset, count in counts.items():
        rules = DiceLegRules(agreed, course.under(preset))
        trials = [Trial(rules, random) for _ in range(count)]
        # Collections would take a quarter of the time.
        with collector_paused():
            played[preset] = (
                play_to_cutoff(trials, report) if until_length else play_to_median(trials, km * 1000, report)
            )

    presets = {preset: _character(*result) for preset, result in played.items()}
    (moves, legs), chosen = played[agreed.preset], presets[agreed.preset]
    rules = DiceLegRules(agreed, course)
    ways_home = [rules.arms_home(leg.end) for leg in legs]
    homes = [course.ways.measure(arms) for arms in ways_home]
    climbs = [
        leg.end.climb + hills.climbed(leg.end.level, pack.network.heights(arms))[0]
        for leg, arms in zip(legs, ways_home, strict=True)
    ]
    totals = [leg.end.metres + metres for leg, (metres, _, _) in zip(legs, homes, strict=True)]
    unpaved = sum(leg.end.unpaved for leg in legs) + sum(metres for _, metres, _ in homes)
    rides = [leg.steps for leg in legs]
    stuck = fmean(leg.end.cutoff == "stuck" for leg in legs)
    too_steep = fmean(leg.end.cutoff == "climb" for leg in legs)
    edge = _edge_warning(pack, course, rides)
    warnings = {
        "map-edge": edge["share"] >= WARNING_SHARE,
        "stuck": stuck >= WARNING_SHARE,
        "laps": chosen["laps"],
        "climb": too_steep >= WARNING_SHARE,
    }
    return {
        "moves": moves,
        "total_km": _spread([metres / 1000 for metres in totals], 1),
        "climb_m": _spread(climbs, -1) if rules.has_heights else None,
        "book_moves": book_moves(km),
        "safety_net_km": ceil(round(km * SAFETY_NET, 6)),
        "dice_km": round(fmean(leg.end.metres for leg in legs) / 1000, 1),
        "unpaved_share": round(unpaved / (sum(totals) or 1), 2),
        "presets": presets,
        "preset": agreed.preset,
        "start": geo.rounded(pack.network.position(course.start)),
        "rides": len(legs),
        "stuck_share": round(stuck, 2),
        "climb_share": round(too_steep, 2),
        "repeated_share": chosen["repeated_share"],
        "busy_share": chosen["busy_share"],
        "edge": edge,
        "warnings": [warning for warning, applies in warnings.items() if applies],
        "heat_map": _heat_map(course, rides) if heat_map else None,
    }


def _spread(values: Sequence[float], digits: int) -> dict[str, float]:
    deciles = quantiles(values, n=10, method="inclusive")
    return {f"p{tenths}0": round(deciles[tenths - 1], digits) for tenths in (1, 5, 9)}


def _character(moves: int, legs: list[DiceLeg]) -> PresetPlan:
    repeated = median(leg.repeated_share for leg in legs)
    lapping = fmean(leg.most_passes >= LAP_PASSES for leg in legs)
    return {
        "moves": moves,
        "stops": round(fmean(leg.stops for leg in legs)),
        "repeated_share": round(repeated, 2),
        "busy_share": round(sum(leg.busy_metres for leg in legs) / (sum(leg.end.metres for leg in legs) or 1), 2),
        "laps": repeated >= REPEAT_WARNING_SHARE or lapping >= LAP_WARNING_SHARE,
    }


def _edge_warning(pack: Pack, course: Course, rides: Sequence[Sequence[Step]]) -> dict[str, Any]:
    """The share of the rides that come close to where the map ends, and the places where most of them do."""
    scenery = pack.scenery
    outlines = (shape for shape, kind in enumerate(scenery.kind) if KINDS[kind] == "outline")
    rings = tuple(tuple(ring) for shape in outlines for ring in scenery.rings(shape))
    ground = Area(Zone(rings=rings)) if rings else None
    around = [(north * NEAR_EDGE_METRES, east * NEAR_EDGE_METRES) for north, east in ((1, 0), (-1, 0), (0, 1), (0, -1))]
    near_edge = {
        vertex
        for vertex in {step.end for ride in rides for step in ride}
        if ground and not all(ground.holds(geo.shifted(pack.network.position(vertex), *away)) for away in around)
    }
    met = [{step.end for step in ride if step.end in near_edge or step.dead_end == "map-edge"} for ride in rides]
    places: list[Point] = []
    for vertex, _ in Counter(vertex for vertices in met for vertex in sorted(vertices)).most_common():
        point = course.network.position(vertex)
        if len(places) < EDGE_POINTS and all(geo.distance(point, other) > 1500 for other in places):
            places.append(point)
    return {"share": round(fmean(map(bool, met)), 2), "points": [geo.rounded(point) for point in places]}


def _heat_map(course: Course, rides: Sequence[Sequence[Step]]) -> dict[str, Any]:
    """For each square of ground, `[lat, lon, share]`: the share of the rides whose dice lead through it."""
    origin = course.network.position(course.start)
    per_latitude, per_longitude = (metres / CELL_METRES for metres in geo.metres_per_degree(origin[0]))

    def cells_of(step: Step) -> set[Cell]:
        cells = set()
        for a, b in pairwise(course.line(step)):
            samples = ceil(2 * geo.distance(a, b) / CELL_METRES)
            for lat, lon in (geo.between(a, b, sample / samples) for sample in range(samples)):
                cells.add((round((lat - origin[0]) * per_latitude), round((lon - origin[1]) * per_longitude)))
        return cells

    crossed = {arm: cells_of(step) for arm, step in {step.link.arm: step for ride in rides for step in ride}.items()}
    heat = Counter(cell for ride in rides for cell in {cell for step in ride for cell in crossed[step.link.arm]})
    cells = [
        [
            round(origin[0] + row / per_latitude, 5),
            round(origin[1] + column / per_longitude, 5),
            round(count / len(rides), 3),
        ]
        for (row, column), count in sorted(heat.items())
    ]
    return {"cell_metres": CELL_METRES, "cells": cells}
