"""A track under driving options: which moves stay on it, what they cross, and how far it is to the finish."""

from functools import lru_cache

from zugwerk.games.race.course.base import Course, Spot, Trace
from zugwerk.games.race.course.cells import CellCourse
from zugwerk.games.race.course.drawn import DrawnCourse
from zugwerk.games.race.options import Driving
from zugwerk.games.race.track import CellMap, Track

__all__ = ["CellCourse", "Course", "DrawnCourse", "Spot", "Trace", "course_of"]


def course_of(track: Track, options: Driving) -> Course:
    """The course for a track and options. Races that agree on both share one, with all that it has worked out."""
    return _course(track, Driving(options.neighbours, options.oil, options.touch, options.shortcuts, options.laps))


@lru_cache(maxsize=32)
def _course(track: Track, driving: Driving) -> Course:
    driving.check_fits(track)
    return CellCourse(track, driving) if isinstance(track, CellMap) else DrawnCourse(track, driving)
