"""Everything that the guide's screen shows, as JSON."""

from typing import Any

from zugwerk.games.gravel import geo
from zugwerk.games.gravel.log.ride import Ride
from zugwerk.games.gravel.output.directions import leg_directions, turn_name
from zugwerk.games.gravel.pack.network import SURFACES
from zugwerk.games.gravel.rules import dice, travel
from zugwerk.games.gravel.rules.on_map import MapRules, position_of
from zugwerk.games.gravel.rules.state import DICE_LEG, State
from zugwerk.games.gravel.settings import Settings

ARM_DRAWN_METRES = 60
WARNING_SECONDS = 15 * 60


def describe(ride: Ride, now: float | None = None) -> dict[str, Any]:
    """The screen for `ride`. With the time `now`, it also says when to turn back to be home in time."""
    rules, state, settings = ride.rules, ride.state, ride.settings
    due, here, home = rules.due(state), rules.where(state), rules.metres_home(state)
    dice_metres = state.metres if state.dice_metres is None else state.dice_metres
    view: dict[str, Any] = {
        "n": len(ride.entries),
        "pocket": ride.pack is None,
        "phase": "draw" if due and due.kind == "draw" else state.phase,
        "paused": state.paused,
        "allowed": ride.allowed(),
        "due": due and {**due._asdict(), "free": state.to_go > 0, "veto": bool(state.overruler)},
        "faces": [list(dice.faces_of(option, state.option_count)) for option in range(state.option_count)],
        "choice": state.choice,
        "moves": state.moves,
        "to_go": state.to_go,
        "metres": round(state.metres, 1),
        "dice_metres": round(dice_metres, 1),
        "home_metres": round(home, 1),
        "left": {
            "moves": settings.moves and settings.moves - state.moves,
            "metres": settings.km and max(0, round(settings.km * 1000 - dice_metres)),
            "total_metres": settings.total_km and max(0, round(settings.total_km * 1000 - state.metres - home)),
        },
        "cutoff": state.cutoff,
        "position": here and geo.rounded(here),
        "in_town": bool(state.town_word),
        "town_word": state.town_word,
        "riders": list(state.group.riders),
        "rollers": list(state.group.rollers),
        "holders": list(state.group.holders),
        "spent": list(state.group.spent),
        "veto": _veto(ride),
        "junction": None,
        "leg": [],
    }
    to_meeting = 0.0
    if isinstance(rules, MapRules):
        view |= _on_the_map(rules, state)
        to_meeting = view["meeting_metres"]
    view["turn_back"] = None if now is None or state.phase == "done" else _turn_back(settings, home + to_meeting, now)
    return view


def _turn_back(settings: Settings, metres: float, now: float) -> dict[str, Any] | None:
    """With `metres` to the end of the ride: when the group would be there, and by when it must turn back."""
    if settings.home_by is None:
        return None
    seconds = metres / settings.pace_kmh * 3.6
    spare = settings.home_by - now - seconds
    return {
        "arrival": round(now + seconds),
        "latest": round(settings.home_by - seconds),
        "spare_seconds": round(spare),
        "level": "now" if spare <= 0 else "soon" if spare <= WARNING_SECONDS else "ok",
    }


def _veto(ride: Ride) -> dict[str, Any] | None:
    """Who may override the last throw, and the faces that they could name."""
    riders, throw = ride.rules.may_veto(ride.state), ride.state.last_throw
    if not riders or not throw or "veto" not in ride.allowed():
        return None
    count = throw.before.option_count if throw.kind == "direction" else dice.W6
    faces = [list(dice.faces_of(option, count)) for option in range(count)]
    return {"riders": riders, "kind": throw.kind, "mode": ride.settings.veto, "faces": faces}


def _on_the_map(rules: MapRules, state: State) -> dict[str, Any]:
    course, position = rules.course, position_of(state)
    if state.phase in ("meeting", "done"):
        to_meeting = position.ahead if state.phase == "meeting" else ()
    else:
        to_meeting = course.steps_to_meeting(course.start, None, position.blocked_edges)
    return {
        "start": geo.rounded(course.network.position(course.start)),
        "in_town": rules.in_town(state),
        "junction": _junction(rules, state),
        "leg": leg_directions(rules, state),
        "meeting_metres": round(sum(step.metres for step in to_meeting), 1),
        "no_other_way": any(
            step.link.arm >> 1 in position.blocked_edges and not step.dead_end for step in position.ahead
        ),
    }


def _junction(rules: MapRules, state: State) -> dict[str, Any]:
    """The junction that the group reached last, with all its arms from left to right."""
    course, position = rules.course, position_of(state)
    network = course.network
    options = [step.link.arm for step in travel.options(course, position)] if state.phase in DICE_LEG else []
    thrown_here = state.phase in ("direction", "distance") or state.last_throw is not None
    chosen = position.ahead[0].link.arm if position.ahead else None
    if state.phase == "distance":
        chosen = options[state.choice or 0]
    arms = []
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
