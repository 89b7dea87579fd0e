"""Pocket mode has no ways to match, so it adds up the distances between averaged positions."""

from collections import deque
from statistics import fmean
from typing import Any

from zugwerk.games.gravel import geo
from zugwerk.games.gravel.geo import Point
from zugwerk.games.gravel.rules.state import State
from zugwerk.games.gravel.settings import MOST_KM

STRIDE_METRES = 70
"""Less than this may be noise around a group that stands."""
AVERAGED_SECONDS, AVERAGED_FIXES = 6, 6


class Odometer:
    def __init__(self) -> None:
        self._recent: deque[tuple[Point, float]] = deque(maxlen=AVERAGED_FIXES)
        self._counted_from: Point | None = None
        self._metres: float | None = None

    def reading(self, state: State, point: Point, at: float) -> dict[str, Any] | None:
        """The fields of the `odometer` action that this fix calls for, if it calls for one."""
        self._recent.append((point, at))
        latest = [each for each, then in self._recent if abs(at - then) <= AVERAGED_SECONDS]
        here = fmean(lat for lat, _ in latest), fmean(lon for _, lon in latest)
        if self._metres is not None and abs(self._metres - state.metres) > 1:
            # The guide has typed the distance, which covers the way up to here.
            self._counted_from = here
        self._metres = state.metres
        origin = self._counted_from or state.seen_at
        metres = geo.distance(origin, here) if origin else 0
        if origin and metres < STRIDE_METRES:
            return None
        self._counted_from = here
        if state.metres + metres > MOST_KM * 1000:
            return None
        self._metres += metres
        return {"km": round(self._metres / 1000, 4), "position": geo.rounded(here)}
