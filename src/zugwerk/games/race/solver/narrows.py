"""Where a drawn track is too narrow to race on. It is advice, so it is worked out in floats, on the sheet."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise, product
from typing import NamedTuple

from zugwerk.games.race.geometry import FINE
from zugwerk.games.race.region import INSIDE
from zugwerk.games.race.track import DrawnTrack

LEAST_WIDTH = 2
MAX_WARNINGS = 50
_WARNINGS_APART = 4
_SAMPLE_STEP, _MAX_SAMPLES = 0.25, 20_000
# Borders that crowd one place with more samples than this are thinned out, so that no track takes long.
_MAX_CROWD = 40
# The two sides of a corner are close too, but just as close along the border.
_DETOUR = 8


@dataclass(frozen=True)
class Narrows:
    """The middle of a place where the track is `width` squares wide."""

    x: float
    y: float
    width: float


class _Sample(NamedTuple):
    """A place on the border numbered `ring`, and how far `along` that it is."""

    place: complex
    ring: int
    along: float


def narrow_places(track: DrawnTrack) -> list[Narrows]:
    """Where two borders are under two squares apart across the track, narrowest first."""
    rings = [[track.paper.on_sheet(it) / FINE for it in (*ring, ring[0])] for ring in (track.outline, *track.holes)]
    found: dict[complex, Narrows] = {}
    for width, middle in sorted(_gaps(rings), key=lambda gap: gap[0]):
        x, y = track.paper.from_sheet(middle)
        # Borders that face each other across a thin divider have no track between them.
        is_new = all(abs(middle - other) > _WARNINGS_APART for other in found)
        if is_new and track.region.locate((round(x * FINE), round(y * FINE))) == INSIDE:
            found[middle] = Narrows(round(x, 3), round(y, 3), round(width, 3))
            if len(found) == MAX_WARNINGS:
                break
    return list(found.values())


def _gaps(rings: list[list[complex]]) -> Iterator[tuple[float, complex]]:
    """The width and the middle of each short way from one stretch of border to another."""
    lengths = [sum(abs(b - a) for a, b in pairwise(ring)) for ring in rings]
    step = max(_SAMPLE_STEP, sum(lengths) / _MAX_SAMPLES)
    buckets = defaultdict[complex, list[_Sample]](list)
    for number, ring in enumerate(rings):
        for sample in _samples(ring, number, step):
            buckets[complex(sample.place.real // LEAST_WIDTH, sample.place.imag // LEAST_WIDTH)].append(sample)
    for bucket, crowd in buckets.items():
        buckets[bucket] = crowd[:: 1 + len(crowd) // _MAX_CROWD]
    for bucket, own in buckets.items():
        near = [sample for onwards in (0, 1, 1 + 1j, 1j, -1 + 1j) for sample in buckets.get(bucket + onwards, ())]
        for (one, ring_of_one, along), other in product(own, near):
            apart = abs(along - other.along)
            is_facing = ring_of_one != other.ring or _DETOUR < apart < lengths[ring_of_one] - _DETOUR
            if is_facing and (width := abs(one - other.place)) <= LEAST_WIDTH - 0.5 / FINE:
                yield width, (one + other.place) / 2


def _samples(ring: list[complex], number: int, step: float) -> Iterator[_Sample]:
    """Each corner, and places between them that are at most `step` apart."""
    along = 0.0
    for a, b in pairwise(ring):
        length = abs(b - a)
        count = int(-(-length // step))
        yield from (_Sample(a + (b - a) * k / count, number, along + length * k / count) for k in range(count))
        along += length
