"""Small tracks, races with the cars put where a test wants them, and random tracks."""

from cmath import pi, rect
from dataclasses import replace

from zugwerk.errors import InputError
from zugwerk.games.race import Car, CellMap, Options, moves, new_race, play
from zugwerk.games.race.course import course_of
from zugwerk.games.race.formats import track_from_json
from zugwerk.games.race.geometry import REST, plus
from zugwerk.games.race.options import CHOICES


def box(left, bottom, right, top):
    return [[left, bottom], [right, bottom], [right, top], [left, top]]


def drawn(keys, **changes):
    return track_from_json({"format": "zugwerk-track/1", "name": "Test", **keys, **changes})


def cells(rows, squeeze=False):
    return CellMap("Test", tuple(rows.split("/")), squeeze)


HEX = {"format": "zugwerk-track/2", "paper": "hex"}
# Both are driven to the right from the start line.
STRAIGHT_KEYS = {"outline": box(0, 0, 40, 8), "start": [[2, 8], [2, 0]], "finish": [[34, 8], [34, 0]]}
RING_KEYS = {"outline": box(0, 0, 20, 14), "holes": [box(5, 5, 15, 9)], "start": [[10, 5], [10, 0]]}
STRAIGHT, RING = drawn(STRAIGHT_KEYS), drawn(RING_KEYS)
# Out along the bottom and back along the top, with a divider a fifth of a square thick between.
HAIRPIN = drawn(
    {
        "outline": [[0, 0], [24, 0], [24, 9], [0, 9], [0, 4.3], [19, 4.3], [19, 4.1], [0, 4.1]],
        "start": [[2, 4.1], [2, 0]],
        "finish": [[3, 4.3], [3, 9]],
    }
)


def under_way(track, *cars, **options):
    """A race in its first round. Each car is a point, a velocity and, if it is not 0, a stage."""
    race = new_race(track, len(cars), Options(**options))
    return replace(race, cars=tuple(Car(*car) for car in cars), round=1, queue=race.order)


def after(race, *actions):
    for action in actions:
        race = play(race, action).state
    return race


def outcomes(race):
    return {move.action: move.outcome for move in moves(race)}


def plain_search(course, start=None):
    """The fewest moves by breadth-first search over the rules, from the grid or from one position."""
    layer = {start} if start else {(at, REST, course.first_stage(at)) for at in course.start_points}
    seen, depth = set(layer), 0
    while layer:
        depth, following = depth + 1, set()
        for point, velocity, stage in layer:
            for changed in course.velocities(point, velocity):
                trace = course.trace(point, changed, stage)
                if trace.finishes is not None:
                    return depth
                # Without a floor, a circuit that can only be driven backwards would never be exhausted.
                if trace.leaves is None and trace.stage >= -2 * course.last_stage - 2:
                    following.add((plus(point, changed), changed, trace.stage))
        layer = following - seen
        seen |= layer
    return None


def drive_path(track, options, path):
    """The race after a lone car has driven a path by the rules."""
    return after(new_race(track, 1, replace(options, max_rounds=len(path))), *(f"{x},{y}" for x, y in path))


def random_cells(dice, width, height, checkpoints=0):
    walls = dice.choice((0.1, 0.25, 0.4))
    flat = ["#" if dice.random() < walls else "." for _ in range(width * height)]
    marks = "SSGG" + "123"[:checkpoints] + "1"[:checkpoints]
    for mark, index in zip(marks, dice.sample(range(len(flat)), len(marks)), strict=True):
        flat[index] = mark
    return CellMap("Random", tuple("".join(flat[y * width :][:width]) for y in range(height)), dice.random() < 0.5)


def random_drawn(dice, radius=7, paper=None):
    """A jagged ring, at times open, with gates, oil and entrances. Coarse corners make moves graze the border."""
    on_paper = HEX if (paper or dice.choice(("square", "hex"))) == "hex" else {}
    while True:
        try:
            track = drawn(_jagged_ring(dice, radius), **on_paper)
        except InputError:
            continue
        if len(course_of(track, Options()).start_points) >= 3:
            return track


def _jagged_ring(dice, radius):
    grain, spokes = dice.choice((1, 1, 2, 1000)), dice.randint(6, 12)
    centre = complex(dice.randint(-70, 70), dice.randint(-20, 20))

    def place(spoke, distance):
        at = centre + rect(distance * radius, 2 * pi * spoke / spokes)
        return [round(at.real * grain) / grain, round(at.imag * grain) / grain]

    outline = [place(k, dice.uniform(0.7, 1.1)) for k in range(spokes)]
    hole = [place(k, dice.uniform(0.15, 0.45)) for k in range(spokes)]
    lines = [[hole[k], outline[k]] for k in range(spokes)]
    keys = {"outline": outline[:: dice.choice((1, -1))], "holes": [hole], "start": lines[0]}
    keys["gates"] = [lines[k] for k in sorted(dice.sample(range(1, spokes - 2), dice.choice((0, 0, 1, 2))))]
    keys["entrances"] = [[ring[k - 1], ring[k]] for ring in (outline, hole) for k in range(0, spokes, 2)]
    if dice.random() < 0.5:
        spoke = dice.randrange(spokes)
        keys["oil"] = [[place(spoke, 0.2), place(spoke + 0.5, 1.1), place(spoke + 1.5, 0.9)]]
    if dice.random() < 0.3:
        keys["finish"] = lines[-2]
    return keys


SWITCHES = [name for name, value in vars(Options()).items() if isinstance(value, bool)]


def random_options(dice, track, **fixed):
    """Any mix of options that may be played on a track."""
    while True:
        values = {name: dice.choice(choices) for name, choices in CHOICES.items()}
        values |= {name: dice.choice((False, True)) for name in SWITCHES}
        values |= {"laps": dice.choice((1, 1, 2)), "defer": dice.choice((0, 2)), "max_damage": dice.choice((3, 10))}
        try:
            options = Options(**values | fixed)
            options.check_fits(track)
        except InputError:
            continue
        return options
