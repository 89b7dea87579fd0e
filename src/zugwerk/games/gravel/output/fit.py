"""Routes as FIT courses, with their turns.

The phone writes these with no signal. A FIT library would be larger than all the rules, and is stored with each ride;
a course needs six kinds of message.
"""

import struct
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from zugwerk.games.gravel import geo, hills
from zugwerk.games.gravel.geo import Point
from zugwerk.games.gravel.log.ride import Ride
from zugwerk.games.gravel.output.route import Cue, Route, home_route, leg_route, ridden_route

PROTOCOL, PROFILE = 0x10, 2100
EPOCH = 631_065_600
EARLIEST, LATEST = 0x1000_0000, 0xF000_0000
"""A smaller time stamp would be taken for seconds since the device was switched on."""
NAME_BYTES = 16
NO_NUMBER = 0xFFFF
COURSE_FILE, DEVELOPMENT, CYCLING = 6, 255, 2
TIMER, START, STOP_DISABLE_ALL = 0, 0, 9
GENERIC, DANGER, LEFT, RIGHT = 0, 5, 6, 7
"""Older devices know no finer turns."""

_ENUM, _UINT16, _SINT32, _UINT32, _NAME = "B", "H", "i", "I", f"{NAME_BYTES}s"
_BASE_TYPES = {_ENUM: 0x00, _UINT16: 0x84, _SINT32: 0x85, _UINT32: 0x86, _NAME: 0x07}


class _Message(NamedTuple):
    """A kind of message: its number in this file and in FIT's profile, and the type of each field by its number."""

    local: int
    number: int
    fields: dict[int, str]

    def definition(self) -> bytes:
        fields = (bytes([number, struct.calcsize(code), _BASE_TYPES[code]]) for number, code in self.fields.items())
        return struct.pack("<BxxHB", 0x40 | self.local, self.number, len(self.fields)) + b"".join(fields)

    def data(self, *values: int | bytes) -> bytes:
        return struct.pack(f"<B{''.join(self.fields.values())}", self.local, *values)


# Type, maker, product, time.
_FILE_ID = _Message(0, 0, {0: _ENUM, 1: _UINT16, 2: _UINT16, 4: _UINT32})
# Sport, name.
_COURSE = _Message(1, 31, {4: _ENUM, 5: _NAME})
# Time, start time, first and last position, elapsed and timed milliseconds, centimetres, ascent, descent.
_LAP = _Message(
    2,
    19,
    dict.fromkeys((253, 2), _UINT32)
    | dict.fromkeys((3, 4, 5, 6), _SINT32)
    | dict.fromkeys((7, 8, 9), _UINT32)
    | dict.fromkeys((21, 22), _UINT16),
)
# Time, event, its type.
_EVENT = _Message(3, 21, {253: _UINT32, 0: _ENUM, 1: _ENUM})
# Time, position, centimetres, height.
_RECORD = _Message(4, 20, {253: _UINT32, 0: _SINT32, 1: _SINT32, 5: _UINT32, 2: _UINT16})
# Index, time, position, centimetres, type, name.
_COURSE_POINT = _Message(5, 32, {254: _UINT16, 1: _UINT32, 2: _SINT32, 3: _SINT32, 4: _UINT32, 5: _ENUM, 6: _NAME})


def ride_fit(record: object) -> bytes:
    """The route of `record` as it was ridden, to ride it again."""
    return write_fit(ridden_route(record))


def leg_fit(ride: Ride) -> bytes:
    """The way from the group's last junction to its next stop."""
    return write_fit(leg_route(ride))


def home_fit(ride: Ride) -> bytes:
    """The way from the group's last junction to the start, and on to the meeting point."""
    return write_fit(home_route(ride))


def write_fit(route: Route) -> bytes:
    body = b"".join(_messages(route))
    header = struct.pack("<BBHI4s", 14, PROTOCOL, PROFILE, len(body), b".FIT")
    return _with_checksum(_with_checksum(header) + body)


def _messages(route: Route) -> Iterator[bytes]:
    along = geo.metres_along(route.points)
    made = min(LATEST, max(EARLIEST, round(route.made or 0) - EPOCH))
    # A course is timed at the group's pace, and its time stamps must rise strictly.
    planned = (made + round(hills.riding_seconds(metres, 0, route.pace_kmh)) for metres in along)
    times = list(accumulate(planned, lambda before, time: max(before + 1, time)))
    places = [(*_semicircles(point), _capped(metres * 100)) for point, metres in zip(route.points, along, strict=True)]
    altitudes = [round((height + 500) * 5) for height in route.heights] or [NO_NUMBER] * len(places)
    milliseconds = _capped((times[-1] - made) * 1000)

    yield _FILE_ID.definition() + _FILE_ID.data(COURSE_FILE, DEVELOPMENT, 0, made)
    yield _COURSE.definition() + _COURSE.data(CYCLING, _name(route.name))
    yield _LAP.definition() + _LAP.data(
        *(times[-1], made, *places[0][:2], *places[-1][:2], milliseconds, milliseconds, places[-1][2]),
        *(_ascent(route.heights), _ascent(route.heights[::-1])),
    )
    yield _EVENT.definition() + _EVENT.data(made, TIMER, START)
    yield _RECORD.definition()
    for time, place, altitude in zip(times, places, altitudes, strict=True):
        yield _RECORD.data(time, *place, altitude)
    yield _COURSE_POINT.definition()
    for index, cue in enumerate(route.cues):
        name = cue.name or ("Turn round" if cue.kind == "back" else cue.kind.capitalize())
        yield _COURSE_POINT.data(index & 0xFFF, times[cue.at], *places[cue.at], _point_type(cue), _name(name))
    yield _EVENT.data(times[-1], TIMER, STOP_DISABLE_ALL)


def _point_type(cue: Cue) -> int:
    return {"left": LEFT, "right": RIGHT, "danger": DANGER}.get(cue.kind.rpartition("-")[2], GENERIC)


def _semicircles(point: Point) -> list[int]:
    return [min(2**31 - 2, round(degrees * 2**31 / 180)) for degrees in point]


def _capped(number: float) -> int:
    return min(2**32 - 2, round(number))


def _ascent(heights: Sequence[float]) -> int:
    return min(NO_NUMBER - 1, round(hills.climb_of(heights))) if heights else NO_NUMBER


def _name(text: str) -> bytes:
    """Cut between two characters, with room for the closing zero."""
    return text.encode()[: NAME_BYTES - 1].decode(errors="ignore").encode()


def _with_checksum(content: bytes) -> bytes:
    """FIT's is CRC-16/ARC."""
    checksum = 0
    for byte in content:
        checksum ^= byte
        for _ in range(8):
            checksum = checksum >> 1 ^ (0xA001 if checksum & 1 else 0)
    return content + checksum.to_bytes(2, "little")
