"""A whole ride played at the desk, on given dice or seeded ones."""

from collections.abc import Callable, Iterable
from random import Random
from typing import NamedTuple

from zugwerk.errors import InputError
from zugwerk.games.gravel.log.ride import Ride
from zugwerk.games.gravel.pack.model import Pack
from zugwerk.games.gravel.rules.on_map import MapRules
from zugwerk.games.gravel.rules.state import Due


class Played(NamedTuple):
    ride: Ride
    nodes: list[int]
    """Each OpenStreetMap node of the dice leg, both ends included. Empty on a pack that was cut for the phone."""
    home_nodes: list[int]


def play(
    pack: Pack, settings: object, dice: Iterable[int] | None = None, seed: int = 0, departure: float | None = None
) -> Played:
    """Ride to the end. `dice` are the faces in the order thrown; with a `departure` time, the ride keeps its pace."""
    ride = Ride(settings, pack)
    rules, face_for = ride.rules, _seeded(seed) if dice is None else _given(dice)
    assert isinstance(rules, MapRules)
    has_ids = bool(pack.network.vertex_node)
    nodes = [pack.network.vertex_node[rules.course.start]] if has_ids else []
    home_nodes: list[int] = []

    def time_at(metres: float) -> float | None:
        return None if departure is None else round(departure + metres / ride.settings.pace_kmh * 3.6, 1)

    while ride.state.phase != "done":
        state = ride.state
        if due := rules.due(state):
            ride.apply({"type": "throw", "face": face_for(due), "at": time_at(state.metres)})
            continue
        leg = [(step, after) for before, step, after in rules.leg(state) if before.phase == state.phase]
        if has_ids and state.phase != "meeting":
            (home_nodes if state.cutoff else nodes).extend(node for step, _ in leg for node in rules.course.nodes(step))
        ride.apply({"type": "advance", "at": time_at(leg[-1][1].metres)})
    return Played(ride, nodes, nodes[-1:] + home_nodes)


def _seeded(seed: int) -> Callable[[Due], int]:
    random = Random(seed)
    return lambda due: random.randint(1, due.sides)


def _given(dice: Iterable[int]) -> Callable[[Due], int]:
    faces, thrown = iter(dice), 0

    def next_face(due: Due) -> int:
        nonlocal thrown
        face, thrown = next(faces, None), thrown + 1
        if face is None:
            message = f"The dice: {thrown - 1} are too few; the ride needs a {due.kind} throw next. Give more."
            raise InputError(message, "gravel-too-few-dice")
        if not 1 <= face <= due.sides:
            message = f"The dice: number {thrown} is {face}, but this {due.kind} throw takes 1 to {due.sides}."
            raise InputError(message, "gravel-bad-face")
        return face

    return next_face
