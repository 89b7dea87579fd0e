"""From heights to climb, and from climb to time."""

from collections.abc import Iterable, Sequence

LOWEST_METRES, HIGHEST_METRES = -500, 9000
HYSTERESIS_METRES = 10
"""Radar heights are noisy, so a dip of less than this is not climbed out of."""
SECONDS_A_METRE_UP = 4.5
"""An hour for 800 m, on top of the time for the distance."""


def climbed(level: float, heights: Iterable[float]) -> tuple[float, float]:
    """The metres climbed along `heights`, and the `level` above which whatever follows them counts as climb."""
    climb = 0.0
    for height in heights:
        if height > level:
            climb, level = climb + height - level, height
        elif height + HYSTERESIS_METRES < level:
            level = height + HYSTERESIS_METRES
    return climb, level


def climb_of(heights: Sequence[float]) -> float:
    return climbed(heights[0], heights)[0] if heights else 0


def riding_seconds(metres: float, climb: float, pace_kmh: float) -> float:
    return metres / pace_kmh * 3.6 + climb * SECONDS_A_METRE_UP
