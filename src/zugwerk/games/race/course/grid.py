"""The start points of a drawn track that does not list its own."""

from fractions import Fraction

from zugwerk.games.race.geometry import FINE, Corner, Place, Point, between, clamped, fine
from zugwerk.games.race.options import MAX_CARS
from zugwerk.games.race.region import BORDER, INSIDE
from zugwerk.games.race.track import DrawnTrack

MAX_ROWS = 2 * MAX_CARS


def default_grid(track: DrawnTrack, touch: bool) -> list[Point]:
    """The points on the start line, and whole rows behind it until there are eight."""
    grid = _rows(track, touch, fan=0)
    # Where the track meets the line at a slant, rows straight behind it soon run into the border.
    return grid if len(grid) >= MAX_CARS else max(grid, _rows(track, touch, fan=1), key=len)


def _rows(track: DrawnTrack, touch: bool, fan: int) -> list[Point]:
    """Row by row, where each reaches `fan` squares further to either side than the one before."""
    a, b = track.start
    along = 0 if abs(b[0] - a[0]) >= abs(b[1] - a[1]) else 1
    forwards = (1 if b[along] > a[along] else -1) * (1, -1)[along]
    first, last = sorted((a[along], b[along]))
    grid: list[Point] = []
    for row in range(MAX_ROWS):
        for position in range(-(-first // FINE) - fan * row, last // FINE + fan * row + 1):
            share = Fraction(position * FINE - a[along], b[along] - a[along])
            level = Fraction(between(a, b, share)[1 - along], FINE) * forwards
            if row == 0 and level.denominator > 1:
                continue
            back = (-(-level // 1) - row) * forwards
            point = (position, back) if along == 0 else (back, position)
            on_track = track.region.locate_point(point) >= (BORDER if touch else INSIDE)
            if on_track and _sees_start_line(track, fine(point), between(a, b, clamped(share))):
                grid.append(point)
        if len(grid) >= MAX_CARS:
            break
    return grid


def _sees_start_line(track: DrawnTrack, place: Corner, ahead: Place) -> bool:
    targets = (ahead, between(*track.start, Fraction(1, 2)))
    return any(not track.region.changes(place, target, touch=True) for target in targets)
