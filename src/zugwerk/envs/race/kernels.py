"""Driving and looking, for many lone cars. Whether a move stays on a drawn track is the solver's own test.

Points count from the corner of their sheet. Distances are in tenths of a square, as the rules have them.
"""

from itertools import accumulate
from typing import Any, TypeAlias
from zlib import crc32

import numpy as np

from zugwerk.envs.batch import Array
from zugwerk.games.kernels import inline, kernel
from zugwerk.games.race.course.walkways import FAR, SQUARE
from zugwerk.games.race.solver import drawn_kernels
from zugwerk.games.race.solver.drawn_kernels import advance, note_crossings, stays_on_track
from zugwerk.games.race.solver.layout import CHECKPOINTS, GOALS, HIGHEST, OIL, PLAIN, PLANE_SIZE, ROAD, SQUEEZE
from zugwerk.games.race.solver.sheet import Segment, has, next_cell

# A kernel is cached under its module's whole numbers, so this one has them compiled anew whenever the solver is.
SOLVER_VERSION = crc32(drawn_kernels.drive.__qualname__.encode())

RAYS, WAYPOINTS = 16, 4
_FIRST_WAYPOINT = 3
"""So many steps along the way; each further one is twice as far."""
_SIGHT = 48
_HALF = 8
"""The length that an observation shows as one half."""

# Where the parts of an observation begin, and the numbers that it has for each action.
VELOCITY, WALLS, SLICKS, WAY, MOVES = accumulate((2, RAYS, RAYS, 2 * WAYPOINTS), initial=0)
SAFE, GAIN, ROOM, OILY, MOVE_SIZE = range(5)

RACING, FINISHED, CRASHED = range(3)
DISTANCE, ONWARD = range(2)
"""The columns of the routes: how far the finish is, and the row that is a step nearer, or 0 until that is known."""
UNKNOWN = FAR // 2
"""No walk to the finish is as long as this."""
_OFF = -FAR

Memory: TypeAlias = Any
"""A track's words, as the solver lays them out."""
Sheet: TypeAlias = Any
SHEET = np.dtype(
    [
        ("memory", np.int64),  # Where its words begin,
        ("routes", np.int64),  # and its routes: a row for each point at each stage from `lowest` to `home`.
        ("width", np.int64),
        ("height", np.int64),
        ("lowest", np.int64),
        ("home", np.int64),  # The stage of a car that has finished.
        ("goals", np.int64),
        ("lap", np.int64),
        ("has_walls", np.bool_),
        ("has_oil", np.bool_),
        ("y_axis", np.complex128),  # Where the point (0, 1) is drawn.
        ("rays", np.float64, (RAYS, 2)),  # A square's length in each direction.
        ("steps", np.int64, (9, 2)),  # None at all, then those to the neighbours. The first ones are the actions.
        ("step_count", np.int64),
        ("actions", np.int64),
        ("actions_on_oil", np.int64),
    ],
    align=True,
)
Car: TypeAlias = Any
CAR = np.dtype([(name, np.int64) for name in ("track", "x", "y", "vx", "vy", "stage", "distance", "moves", "status")])


@kernel
def shortened(length: Any) -> Any:
    """A length or a vector in squares, as an observation shows it: below 1, and finest where it is short."""
    return length / (abs(length) + _HALF)


@inline
def _drawn(sheet: Sheet, x: int, y: int) -> complex:
    return complex(x + y * sheet.y_axis.real, y * sheet.y_axis.imag)


@inline
def _is_road(memory: Memory, sheet: Sheet, x: int, y: int) -> bool:
    return 0 <= x < sheet.width and 0 <= y < sheet.height and has(memory, memory[ROAD], x, y)


@inline
def _is_oily(memory: Memory, sheet: Sheet, x: int, y: int) -> bool:
    return sheet.has_oil and has(memory, memory[OIL], x, y)


@inline
def _through_cells(memory: Memory, sheet: Sheet, move: Segment, stage: int) -> int:
    (x, y, vx, vy), road = move, memory[ROAD]
    end, lead = (x + vx, y + vy), abs(vy) - abs(vx)
    while (x, y) != end:
        dx, dy, lead = next_cell(lead, vx, vy)
        squeezed = not (memory[SQUEEZE] or has(memory, road, x + dx, y) or has(memory, road, x, y + dy))
        x, y = x + dx, y + dy
        if squeezed or not has(memory, road, x, y):
            return _OFF
        if stage == memory[HIGHEST] and has(memory, memory[GOALS], x, y):
            return int(sheet.home)
        for bit in range(sheet.goals - 1):
            stage |= has(memory, memory[CHECKPOINTS] + (bit + 1) * memory[PLANE_SIZE], x, y) << bit
    return stage


@kernel
def _trace(memory: Memory, sheet: Sheet, move: Segment, stage: int) -> int:
    """The stage after a move, or `_OFF` if it leaves the track."""
    if sheet.has_walls:
        return _through_cells(memory, sheet, move, stage)
    if not _is_road(memory, sheet, move[0] + move[2], move[1] + move[3]) or not stays_on_track(memory, move):
        return _OFF
    return advance(memory, stage) if note_crossings(memory, move) else stage


@inline
def _choices(memory: Memory, sheet: Sheet, car: Car) -> int:
    """How many of the actions oil leaves."""
    slides = (car.vx or car.vy) and _is_oily(memory, sheet, car.x, car.y)
    return int(sheet.actions_on_oil if slides else sheet.actions)


@inline
def _move(sheet: Sheet, car: Car, action: int) -> Segment:
    return car.x, car.y, car.vx + sheet.steps[action, 0], car.vy + sheet.steps[action, 1]


@inline
def _laps_back(sheet: Sheet, stage: int) -> int:
    """A car that went laps backwards has the routes of so many laps later."""
    return int(max(0, -((stage - sheet.lowest) // sheet.goals)))


@inline
def _row(sheet: Sheet, x: int, y: int, stage: int) -> int:
    stage += _laps_back(sheet, stage) * sheet.goals
    return int(sheet.routes + ((stage - sheet.lowest) * sheet.height + y) * sheet.width + x)


@inline
def _place(sheet: Sheet, row: int) -> tuple[int, int, int]:
    """The inverse of `_row`."""
    rest, x = divmod(row - sheet.routes, sheet.width)
    return x, rest % sheet.height, rest // sheet.height + sheet.lowest


@kernel
def _distance(routes: Array, sheet: Sheet, move: Segment, stage: int) -> int:
    """How far the finish is after a move that stays on the track and leads to `stage`."""
    if stage == sheet.home:
        return 0
    row = _row(sheet, move[0] + move[2], move[1] + move[3], stage)
    return int(routes[row, DISTANCE] + _laps_back(sheet, stage) * sheet.lap)


@kernel
def drive(words: Array, routes: Array, sheets: Array, cars: Array, actions: Array) -> None:
    """Make a move with each car that races. One that finishes or leaves the track stays where it was."""
    for row in range(len(cars)):
        car = cars[row]
        sheet = sheets[car.track]
        memory = words[sheet.memory :]
        if car.status != RACING:
            continue
        move = _move(sheet, car, actions[row] if actions[row] < _choices(memory, sheet, car) else 0)
        stage = _trace(memory, sheet, move, car.stage)
        car.moves += 1
        car.status = FINISHED if stage == sheet.home else CRASHED
        distance = UNKNOWN if stage == _OFF else _distance(routes, sheet, move, stage)
        if distance < UNKNOWN:
            car.distance = distance
        if stage not in (_OFF, sheet.home):
            car.x, car.y, car.vx, car.vy, car.stage = car.x + move[2], car.y + move[3], move[2], move[3], stage
            # A car with no move that stays on the track is out.
            for action in range(_choices(memory, sheet, car)):
                if _trace(memory, sheet, _move(sheet, car, action), stage) != _OFF:
                    car.status = RACING
                    break


@kernel
def _look(memory: Memory, sheet: Sheet, x: int, y: int, dx: float, dy: float) -> tuple[int, int]:
    """How many squares lie free in a direction, and how far off the first oil is, or 0. It goes from point to point."""
    last_x, last_y, oil = x, y, 0
    for room in range(_SIGHT):
        next_x, next_y = x + round(dx * (room + 1)), y + round(dy * (room + 1))
        if not _is_road(memory, sheet, next_x, next_y):
            return room, oil
        is_plain = not sheet.has_walls and has(memory, memory[PLAIN], last_x, last_y)
        if not (is_plain and has(memory, memory[PLAIN], next_x, next_y)):
            step = last_x, last_y, next_x - last_x, next_y - last_y
            if _trace(memory, sheet, step, sheet.home) == _OFF:
                return room, oil
        if not oil and _is_oily(memory, sheet, next_x, next_y):
            oil = room + 1
        last_x, last_y = next_x, next_y
    return _SIGHT, oil


@kernel
def _onward(memory: Memory, routes: Array, sheet: Sheet, row: int) -> int:
    """The row that is one step further on a shortest walk to the finish, or the same one where the walk ends."""
    if routes[row, ONWARD]:
        return int(routes[row, ONWARD])
    x, y, stage = _place(sheet, row)
    if stage == sheet.home:
        return row
    least, best = UNKNOWN, row
    for number in range(1, sheet.step_count):
        dx, dy = sheet.steps[number, 0], sheet.steps[number, 1]
        after = _trace(memory, sheet, (x, y, dx, dy), stage)
        if after != _OFF:
            distance = round(SQUARE * abs(_drawn(sheet, dx, dy))) + _distance(routes, sheet, (x, y, dx, dy), after)
            if distance < least:
                least, best = distance, _row(sheet, x + dx, y + dy, after)
    routes[row, ONWARD] = best
    return best


@inline
def _put(observation: Array, at: int, vector: complex) -> None:
    shown = shortened(vector)
    observation[at], observation[at + 1] = shown.real, shown.imag


@kernel
def observe(words: Array, routes: Array, sheets: Array, cars: Array, observations: Array, masks: Array) -> None:
    """Write what each car sees, and which of its moves stay on the track, into arrays of zeros."""
    for row in range(len(cars)):
        car, observation = cars[row], observations[row]
        sheet = sheets[car.track]
        memory = words[sheet.memory :]
        _put(observation, VELOCITY, _drawn(sheet, car.vx, car.vy))
        for ray in range(RAYS):
            room, oil = _look(memory, sheet, car.x, car.y, sheet.rays[ray, 0], sheet.rays[ray, 1])
            observation[WALLS + ray], observation[SLICKS + ray] = shortened(room), 1 - shortened(oil) if oil else 0
        ahead, walked = _row(sheet, car.x, car.y, car.stage), 0
        for waypoint in range(WAYPOINTS):
            while walked < _FIRST_WAYPOINT << waypoint:
                ahead, walked = _onward(memory, routes, sheet, ahead), walked + 1
            x, y, _ = _place(sheet, ahead)
            _put(observation, WAY + 2 * waypoint, _drawn(sheet, x - car.x, y - car.y))
        for action in range(_choices(memory, sheet, car)):
            move = _move(sheet, car, action)
            stage, (vx, vy) = _trace(memory, sheet, move, car.stage), move[2:]
            if stage == _OFF:
                continue
            at, x, y, speed = MOVES + MOVE_SIZE * action, car.x + vx, car.y + vy, abs(_drawn(sheet, vx, vy))
            masks[row, action] = observation[at + SAFE] = 1
            distance = _distance(routes, sheet, move, stage)
            if distance < UNKNOWN:
                observation[at + GAIN] = shortened((car.distance - distance) / SQUARE)
            needs_room = speed > 0 and stage != sheet.home
            room = _look(memory, sheet, x, y, vx / speed, vy / speed)[0] if needs_room else _SIGHT
            observation[at + ROOM] = shortened(room)
            observation[at + OILY] = _is_oily(memory, sheet, x, y)
