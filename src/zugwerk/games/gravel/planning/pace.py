"""How fast the group gets on, judged by its past rides."""

from collections.abc import Iterable

from zugwerk.games.gravel.hills import SECONDS_A_METRE_UP
from zugwerk.games.gravel.output.story import Figures, story
from zugwerk.games.gravel.settings import Settings

SHORTEST_SAMPLE_KM = 3
PLAUSIBLE_KMH = (5, 40)
"""A ride outside this was tapped through at a desk, or left open overnight."""
RIDES_REMEMBERED = 10


def calibrated_pace(records: Iterable[object]) -> float:
    """The km/h of the latest real rides among `records`, with their throws, and without breakdowns and climb."""
    stories = (story(record) for record in records)
    rides = [each["figures"] for each in stories if not (each["map"] and each["map"].get("practice"))]
    slowest, fastest = PLAUSIBLE_KMH
    samples = [
        ride for ride in rides if ride["km"] >= SHORTEST_SAMPLE_KM and slowest <= (ride["pace_kmh"] or 0) <= fastest
    ]
    latest = sorted(samples, key=lambda ride: ride["began"])[-RIDES_REMEMBERED:]
    if not latest:
        return Settings.pace_kmh
    return float(round(sum(ride["km"] for ride in latest) / sum(map(_hours_on_the_flat, latest)), 1))


def _hours_on_the_flat(ride: Figures) -> float:
    """The climb is taken to explain at most half of the time."""
    hours = ride["km"] / (ride["pace_kmh"] or 1)
    return max(hours / 2, ride["km"] / PLAUSIBLE_KMH[1], hours - (ride["climb_m"] or 0) * SECONDS_A_METRE_UP / 3600)
