"""How fast the group gets on, and when it must turn back."""

from collections.abc import Iterable
from typing import Any

from zugwerk.games.gravel.record import story
from zugwerk.games.gravel.settings import Settings

SHORTEST_TELLING_KM = 3
BELIEVABLE_KMH = (5, 40)
"""A ride outside this was tapped through at a desk, or left open overnight."""
RIDES_REMEMBERED = 10
WARNING_SECONDS = 15 * 60


def calibrated_pace(records: Iterable[object]) -> float:
    """The km/h of the latest real rides among `records`, with their throws and without their breakdowns."""
    stories = (story(record) for record in records)
    rides = [each["figures"] for each in stories if not (each["map"] and each["map"].get("practice"))]
    slowest, fastest = BELIEVABLE_KMH
    telling = [
        ride for ride in rides if ride["km"] >= SHORTEST_TELLING_KM and slowest <= (ride["pace_kmh"] or 0) <= fastest
    ]
    latest = sorted(telling, key=lambda ride: ride["began"])[-RIDES_REMEMBERED:]
    if not latest:
        return Settings.pace_kmh
    return float(round(sum(ride["km"] for ride in latest) / sum(ride["km"] / ride["pace_kmh"] for ride in latest), 1))


def turn_back(settings: Settings, metres: float, now: float) -> dict[str, Any] | None:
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
