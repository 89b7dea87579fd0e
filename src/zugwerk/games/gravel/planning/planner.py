"""The planner: how many moves make a ride of the wished length from here. It plays some hundred rides to find out."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise
from math import ceil
from random import Random
from statistics import fmean, median, quantiles
from typing import Annotated, Any

from zugwerk.games.gravel import geo
from zugwerk.games.gravel.geo import Point
from zugwerk.games.gravel.inputs import validator
from zugwerk.games.gravel.pack.model import Pack
from zugwerk.games.gravel.pack.scenery import KINDS
from zugwerk.games.gravel.routing.course import Course, Step
from zugwerk.games.gravel.routing.zones import Area
from zugwerk.games.gravel.rules.on_map import MapRules, position_of
from zugwerk.games.gravel.settings import MOST_MOVES, PRESETS, Settings, Zone
from zugwerk.games.validation import Range

RIDES = 200
RIDES_TO_COMPARE = 30
"""The other preset is only shown beside the chosen one, so fewer rides do."""
LONGEST_WISH_KM = 400
PLANNED_REACH = 2
"""Some of the planner's rides come out longer than the wish, so it needs the map for a longer ride."""
SAFETY_NET = 1.1
"""The safety net as a multiple of the wish: it cuts the long rides short, and leaves the typical one alone."""

BOOK_DICE_SHARE, BOOK_KM_A_MOVE = 0.6, 3.5
NEAR_EDGE_METRES = 400
EDGE_WARNING_SHARE = 0.2
REPEAT_WARNING_SHARE = 0.7
EDGE_POINTS = 12
CELL_METRES = 200

Cell = tuple[int, int]


def book_moves(km: float) -> int:
    """The original's estimate, which assumes a junction every kilometre."""
    return max(1, round(BOOK_DICE_SHARE * km / BOOK_KM_A_MOVE))


def plan_ride(
    pack: Pack,
    settings: object,
    km: float,
    seed: int = 0,
    progress: Callable[[float], None] | None = None,
    heat_map: bool = False,
) -> dict[str, Any]:
    """The budget for a ride of `km` in all, way home included, under `settings`, whose own budgets are ignored.

    `progress` is called with the share that is done. The same seed gives the same plan.
    """
    validator("The plan").read(km, Annotated[float, Range(1, LONGEST_WISH_KM)], "km")
    agreed = replace(Settings.parse(settings), moves=MOST_MOVES, km=None, total_km=None, riders=(), rollers=())
    course, random = Course(pack.network, agreed), Random(seed)
    trials: dict[str, list[_Trial]] = {}
    moves: dict[str, int] = {}
    everything = RIDES + RIDES_TO_COMPARE * (len(PRESETS) - 1)
    for preset in sorted(PRESETS, key=lambda name: name != agreed.preset):
        rules, done = MapRules(agreed, course.under(preset)), sum(map(len, trials.values()))
        trials[preset] = [_Trial(rules, random) for _ in range(RIDES if preset == agreed.preset else RIDES_TO_COMPARE)]
        stage = (done / everything, len(trials[preset]) / everything)
        moves[preset] = _moves_for(trials[preset], km * 1000, progress, stage)

    chosen, count = trials[agreed.preset], moves[agreed.preset]
    deciles = quantiles((trial.totals[count] / 1000 for trial in chosen), n=10, method="inclusive")
    rides = [trial.steps[: trial.ends[count]] for trial in chosen]
    steps = [step for ride in rides for step in ride]
    dice_metres = sum(step.metres for step in steps)
    stuck = fmean(trial.state.cutoff == "stuck" for trial in chosen)
    edge = _edge_warning(pack, course, rides)
    repeated = median(map(_repeated_share, rides))
    warnings = {
        "map-edge": edge["share"] >= EDGE_WARNING_SHARE,
        "stuck": stuck >= EDGE_WARNING_SHARE,
        "laps": repeated >= REPEAT_WARNING_SHARE,
    }
    return {
        "moves": count,
        "total_km": {"p10": round(deciles[0], 1), "p50": round(deciles[4], 1), "p90": round(deciles[8], 1)},
        "book_moves": book_moves(km),
        "safety_net_km": ceil(round(km * SAFETY_NET, 6)),
        "dice_km": round(dice_metres / len(rides) / 1000, 1),
        "unpaved_share": round(_unpaved_share(chosen, count), 2),
        "presets": {
            preset: {"moves": moves[preset], "stops": round(fmean(trial.stops[moves[preset]] for trial in tried))}
            for preset, tried in trials.items()
        },
        "preset": agreed.preset,
        "start": geo.rounded(pack.network.position(course.start)),
        "rides": len(rides),
        "stuck_share": round(stuck, 2),
        "repeated_share": round(repeated, 2),
        "edge": edge,
        "warnings": [warning for warning, applies in warnings.items() if applies],
        "heat_map": _heat_map(course, rides) if heat_map else None,
    }


class _Trial:
    """One ride on random dice. Its lists say how things stood after no move, after one, after two, and so on."""

    def __init__(self, rules: MapRules, random: Random) -> None:
        self.rules, self._random = rules, random
        self.state = rules.start()
        self.steps: list[Step] = []
        self.ends, self.totals, self.stops = [0], [0.0], [0]

    def play_move(self) -> float:
        """Play on to the end of the next move, and return the metres of a ride that heads home there."""
        rules, state, stops = self.rules, self.state, self.stops[-1]
        while not state.cutoff and (state.moves < len(self.ends) or state.to_go):
            if state.phase == "riding":
                self.steps.append(position_of(state).ahead[0])
                state = rules.ride_step(state)
            else:
                due = rules.due(state)
                assert due
                state = rules.throw(state, self._random.randint(1, due.sides))
                stops += state.phase == "riding"
        self.state = state
        self.ends.append(len(self.steps))
        self.totals.append(state.metres + rules.metres_home(state))
        self.stops.append(stops)
        return self.totals[-1]


def _moves_for(
    trials: list[_Trial], metres: float, progress: Callable[[float], None] | None, stage: tuple[float, float]
) -> int:
    """Play all rides a move at a time, until the median is past `metres`; then take the nearer of the last two."""
    medians = [0.0]
    while medians[-1] < metres and len(medians) <= MOST_MOVES:
        medians.append(median(trial.play_move() for trial in trials))
        if progress:
            progress(stage[0] + stage[1] * min(1, medians[-1] / metres))
        if 2 * sum(trial.state.cutoff is not None for trial in trials) > len(trials):
            break
    return min(range(1, len(medians)), key=lambda moves: abs(medians[moves] - metres))


def _unpaved_share(trials: list[_Trial], moves: int) -> float:
    """Of the dice legs and the ways home together."""
    unpaved = 0.0
    for trial in trials:
        course, steps = trial.rules.course, trial.steps[: trial.ends[moves]]
        home = course.routes.home(steps[-1].end) if steps else []
        unpaved += sum(step.unpaved for step in steps) + course.ways.measure(home)[1]
    return unpaved / (sum(trial.totals[moves] for trial in trials) or 1)


def _repeated_share(ride: list[Step]) -> float:
    """How much of a dice leg is on links that it has ridden before, in either direction."""
    fresh = {min(step.link.arm, step.link.back): step.metres for step in ride}
    total = sum(step.metres for step in ride)
    return 1 - sum(fresh.values()) / total if total else 0


def _edge_warning(pack: Pack, course: Course, rides: list[list[Step]]) -> dict[str, Any]:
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


def _heat_map(course: Course, rides: list[list[Step]]) -> dict[str, Any]:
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
