"""How fast the group gets on, judged by its past rides."""

from collections.abc import Iterable

from zugwerk.games.gravel.output.story import story
from zugwerk.games.gravel.settings import Settings

SHORTEST_SAMPLE_KM = 3
PLAUSIBLE_KMH = (5, 40)
"""A ride outside this was tapped through at a desk, or left open overnight."""
RIDES_REMEMBERED = 10


def calibrated_pace(records: Iterable[object]) -> float:
    """The km/h of the latest real rides among `records`, with their throws and without their breakdowns."""
    stories = (story(record) for record in records)
    rides = [each["figures"] for each in stories if not (each["map"] and each["map"].get("practice"))]
    slowest, fastest = PLAUSIBLE_KMH
    samples = [
        ride for ride in rides if ride["km"] >= SHORTEST_SAMPLE_KM and slowest <= (ride["pace_kmh"] or 0) <= fastest
    ]
    latest = sorted(samples, key=lambda ride: ride["began"])[-RIDES_REMEMBERED:]
    if not latest:
        return Settings.pace_kmh
    return float(round(sum(ride["km"] for ride in latest) / sum(ride["km"] / ride["pace_kmh"] for ride in latest), 1))
