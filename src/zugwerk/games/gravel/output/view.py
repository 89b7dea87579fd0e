"""Everything that the guide's screen shows, as JSON."""

from typing import Annotated, Literal, NotRequired, TypedDict, cast

from zugwerk.games.gravel import geo, hills
from zugwerk.games.gravel.inputs import JsonPoint
from zugwerk.games.gravel.log.record import Summary, undone_by
from zugwerk.games.gravel.log.ride import Ride, summary
from zugwerk.games.gravel.output.directions import LegStep, Way, leg_directions, turn_name
from zugwerk.games.gravel.pack.network import SURFACES
from zugwerk.games.gravel.rules import dice, travel
from zugwerk.games.gravel.rules.actions import ActionType
from zugwerk.games.gravel.rules.on_map import MapRules, position_of
from zugwerk.games.gravel.rules.state import DICE_LEG, State, ThrowKind
from zugwerk.games.gravel.settings import Settings, VetoMode
from zugwerk.games.validation import ClientType

ARM_DRAWN_METRES = 60
AT_THE_JUNCTION_METRES = 30
WARNING_SECONDS = 15 * 60


class DueThrow(TypedDict):
    kind: ThrowKind
    sides: int
    by: str | None
    free: bool
    veto: bool


class BudgetLeft(TypedDict):
    moves: int | None
    metres: float | None
    total_metres: float | None


class Limits(TypedDict):
    """The budget as it stands, and whether the move under way is one more than it allows."""

    moves: int | None
    km: float | None
    total_km: float | None
    climb_m: float | None
    extra: bool


class Veto(TypedDict):
    """Who may override the last throw, and the faces that they could name."""

    riders: list[str]
    kind: ThrowKind
    mode: VetoMode
    faces: list[list[int]]


class Arm(Way):
    arm: int
    role: Literal["back", "closed", "option"]
    option: int | None
    faces: list[int]
    chosen: bool


class Junction(TypedDict):
    """The junction that the group reached last, with all its arms from left to right."""

    heading: float
    arms: list[Arm]


class TurnBack(TypedDict):
    """When the group would be at the end of the ride, and by when it must turn back."""

    arrival: int
    latest: int
    spare_seconds: int
    level: Literal["ok", "soon", "now"]


class Climb(TypedDict):
    """Metres up: so far, on the leg ahead, and on the way to the start."""

    done: int
    leg: int
    home: int


class Destination(TypedDict):
    name: str
    kind: str
    position: JsonPoint


class MapOnly(TypedDict, total=False):
    """`way_back` is the metres from a block back to the junction where the leg begins, which the log has as ridden.

    It is 0 if nobody knows how far that is, and null without a block. A group that leaves a place has one too; with
    `onward`, it rides on to that junction and does not turn round.
    """

    start: JsonPoint
    meeting_metres: float
    no_other_way: bool
    way_back: float | None
    onward: bool
    climb: Climb | None
    goal: Destination | None


class View(Summary, MapOnly):
    """The guide's screen."""

    n: int
    pocket: bool
    allowed: Annotated[list[str], ClientType(list[ActionType])]
    due: DueThrow | None
    faces: list[list[int]]
    choice: int | None
    dice_metres: float
    left: BudgetLeft
    budget: NotRequired[Limits]
    """A ride that keeps the rules of an earlier release lacks it."""
    in_town: bool
    town_word: bool | None
    riders: list[str]
    rollers: list[str]
    spent: list[str]
    veto: Veto | None
    junction: Junction | None
    leg: list[LegStep]
    turn_back: TurnBack | None


def describe(ride: Ride, now: float | None = None) -> View:
    """The screen for `ride`. With the time `now`, it also says when to turn back to be home in time."""
    rules, state, settings = ride.rules, ride.state, ride.settings
    budget = state.budget
    due, home = rules.due(state), rules.metres_home(state)
    is_free, is_veto = state.to_go > 0, bool(state.overruler)
    dice_metres = state.metres if state.dice_metres is None else state.dice_metres
    on_map = rules if isinstance(rules, MapRules) else None
    leg = leg_directions(on_map, state) if on_map else []
    map_only = _map_only(on_map, ride, leg) if on_map else {}
    climb = map_only.get("climb")
    to_end = home + map_only.get("meeting_metres", 0)
    seconds = hills.riding_seconds(to_end, climb["home"] if climb else 0, settings.pace_kmh)
    return {
        **summary(rules, state),
        **map_only,
        "n": len(ride.entries),
        "pocket": ride.pack is None,
        "allowed": ride.allowed(),
        "due": due and {"kind": due.kind, "sides": due.sides, "by": due.by, "free": is_free, "veto": is_veto},
        "faces": _faces(state.option_count),
        "choice": state.choice,
        "dice_metres": round(dice_metres, 1),
        "left": {
            "moves": budget.moves and max(0, budget.moves - state.moves),
            "metres": budget.km and max(0, round(budget.km * 1000 - dice_metres)),
            "total_metres": budget.total_km and max(0, round(budget.total_km * 1000 - state.metres - home)),
        },
        "budget": cast(Limits, {**budget._asdict(), "extra": bool(state.extra and not state.cutoff)}),
        "in_town": on_map.in_town(state) if on_map else bool(state.town_word),
        "town_word": state.town_word,
        "riders": list(state.group.riders),
        "rollers": list(state.group.rollers),
        "spent": list(state.group.spent),
        "veto": _veto(ride),
        "junction": _junction(on_map, state) if on_map else None,
        "leg": leg,
        "turn_back": None if now is None or state.phase == "done" else _turn_back(settings, seconds, now),
    }


def _faces(options: int) -> list[list[int]]:
    return [list(dice.faces_of(option, options)) for option in range(options)]


def _turn_back(settings: Settings, seconds: float, now: float) -> TurnBack | None:
    if settings.home_by is None:
        return None
    spare = settings.home_by - now - seconds
    return {
        "arrival": round(now + seconds),
        "latest": round(settings.home_by - seconds),
        "spare_seconds": round(spare),
        "level": "now" if spare <= 0 else "soon" if spare <= WARNING_SECONDS else "ok",
    }


def _veto(ride: Ride) -> Veto | None:
    riders, throw = ride.rules.may_veto(ride.state), ride.state.last_throw
    if not riders or not throw or "veto" not in ride.allowed():
        return None
    faces = _faces(throw.before.option_count if throw.kind == "direction" else dice.W6)
    return {"riders": riders, "kind": throw.kind, "mode": ride.settings.veto, "faces": faces}


def _way_back(ride: Ride) -> tuple[float | None, bool]:
    """The metres that the group has yet to ride to its junction, and whether they lead onward."""
    has_thrown = False
    undone: set[int] = set()
    for entry in reversed(ride.entries):
        undone.update(undone_by(entry))
        if entry["n"] in undone:
            continue
        has_thrown |= entry["action"]["type"] == "throw"
        if ridden := [effect for effect in entry["effects"] if effect["type"] == "rode"]:
            metres = ridden[-1]["metres"]
            if entry["action"]["type"] in ("resume", "detour", "home"):
                # The group has left a place.
                is_there = has_thrown or metres < AT_THE_JUNCTION_METRES
                return (None, False) if is_there else (round(metres, 1), ridden[-1].get("onward", False))
            # With no GPS to tell, a group that has thrown again is taken to be back.
            is_away = entry["action"]["type"] == "blocked" and (entry["action"].get("metres") or not has_thrown)
            return round(metres / 2, 1) if is_away else None, False
    return None, False


def _climb(rules: MapRules, state: State, leg: list[LegStep]) -> Climb:
    ahead, _ = hills.climbed(state.level, (height for step in leg for height in step["heights"]))
    return {"done": round(state.climb), "leg": round(ahead), "home": round(rules.climb_home(state))}


def _map_only(rules: MapRules, ride: Ride, leg: list[LegStep]) -> MapOnly:
    state, goal = ride.state, ride.state.goal
    course, position = rules.course, position_of(state)
    if state.phase in ("meeting", "done"):
        to_meeting = position.ahead if state.phase == "meeting" else ()
    else:
        to_meeting = course.steps_to_meeting(course.start, None, position.blocked_edges)
    way_back, onward = _way_back(ride)
    return {
        "start": geo.rounded(course.network.position(course.start)),
        "meeting_metres": round(sum(step.metres for step in to_meeting), 1),
        "no_other_way": any(
            step.link.arm >> 1 in position.blocked_edges and not step.dead_end for step in position.ahead
        ),
        "way_back": way_back,
        "onward": onward,
        "goal": goal and {"name": goal.name, "kind": goal.kind, "position": geo.rounded(goal.position)},
        "climb": _climb(rules, state, leg) if rules.has_heights else None,
    }


def _junction(rules: MapRules, state: State) -> Junction:
    course, position = rules.course, position_of(state)
    network = course.network
    options = [step.link.arm for step in travel.options(course, position)] if state.phase in DICE_LEG else []
    thrown_here = state.phase in ("direction", "distance") or state.last_throw is not None
    chosen = position.ahead[0].link.arm if position.ahead else None
    if state.phase == "distance":
        chosen = options[state.choice or 0]
    arms: list[Arm] = []
    for link in course.ways.junction(position.vertex).arms:
        step = course.step_into(position.vertex, position.back, link)
        option = options.index(link.arm) if link.arm in options else None
        has_faces = option is not None and thrown_here and len(options) > 1
        arms.append(
            {
                "arm": link.arm,
                "degrees": 180.0 if link.arm == position.back else round(step.turn, 1),
                "turn": turn_name(course, position.back, step),
                "role": "back" if link.arm == position.back else "closed" if option is None else "option",
                "option": option,
                "faces": list(dice.faces_of(option or 0, len(options))) if has_faces else [],
                "chosen": link.arm == chosen,
                "name": network.label(link.arm),
                "surface": SURFACES[network.edge_surface[link.arm >> 1]],
                "points": [geo.rounded(point) for point in geo.first_metres(network.line(link.arms), ARM_DRAWN_METRES)],
            }
        )
    return {"heading": round(course.heading(position.back), 1), "arms": sorted(arms, key=lambda arm: arm["degrees"])}
