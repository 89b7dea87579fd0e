"""A track under driving options: which moves stay on it, what they cross, and how far it is to the finish."""

from functools import singledispatch
from typing import cast

from zugwerk.games.caching import SizedCache
from zugwerk.games.race.course.base import Course, Spot, Trace
from zugwerk.games.race.course.cells import CellCourse
from zugwerk.games.race.course.drawn import DrawnCourse
from zugwerk.games.race.options import Driving
from zugwerk.games.race.track import CellMap, DrawnTrack, Track

__all__ = ["CellCourse", "Course", "DrawnCourse", "Spot", "Trace", "course_of", "with_borders"]

_COURSES: SizedCache[tuple[Track, Driving], Course] = SizedCache(128_000_000)
# What a course remembers of the moves that were driven on it.
_MOVES_BYTES = 4_000_000


def course_of(track: Track, options: Driving) -> Course:
    """The course for a track and options. Races that agree on both share one, with all that it has worked out."""
    driving = Driving(options.neighbours, options.oil, options.touch, options.shortcuts, options.laps)
    if (course := _COURSES.get((track, driving))) is None:
        driving.check_fits(track)
        course = _course(track, driving)
        _COURSES.put((track, driving), course, course.footprint + _MOVES_BYTES)
    return course


@singledispatch
def _course(track: Track, driving: Driving) -> Course:
    raise TypeError(f"{track!r} is no track.")


_course.register(CellMap, CellCourse)
_course.register(DrawnTrack, DrawnCourse)


def with_borders(course: Course) -> DrawnCourse:
    """The course of a race in which cars drive beside the track. The options allow that only where it has no walls."""
    return cast(DrawnCourse, course)
