"""Rides and ways home as GPX 1.1: one track of one segment, which is what bike computers and portals read best."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from typing import Any
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from zugwerk import __version__
from zugwerk.errors import InputError
from zugwerk.games.gravel.log.ride import Ride
from zugwerk.games.gravel.output.story import story
from zugwerk.games.gravel.pack.model import ATTRIBUTION_LINK
from zugwerk.games.gravel.rules.on_map import MapRules, position_of
from zugwerk.games.gravel.rules.state import DICE_LEG

NAMESPACE = "http://www.topografix.com/GPX/1/1"
ODBL = "https://opendatacommons.org/licenses/odbl/1-0/"
UNNAMED = "Game of Gravel"


def ride_gpx(record: object) -> str:
    """The route of `record` as it was ridden, with a time on every point if its actions have times."""
    told = story(record)
    track, here = told["track"], told["status"].get("position")
    if here and not track:
        track = [[*here, told["figures"]["began"]]]
    if not track:
        raise InputError("This ride has no positions, so there is no route to write.", "gravel-no-track")
    return _document(told["name"] or UNNAMED, told["map"]["credit"] if told["map"] else "", track)


def home_gpx(ride: Ride) -> str:
    """The way from the group's last junction to the start, and on to the meeting point."""
    rules, state = ride.rules, ride.state
    if not isinstance(rules, MapRules) or ride.pack is None:
        raise InputError("Pocket mode has no map, so it knows no way home.", "gravel-no-map")
    course, position = rules.course, position_of(state)
    if state.phase in DICE_LEG:
        steps = course.steps_along(position.back, rules.arms_home(state))
        steps += course.steps_to_meeting(course.start, None, position.blocked_edges)
    else:
        steps = tuple(step for _, step, _ in rules.leg(state))
    points = [rules.where(state), *(point for step in steps for point in course.line(step)[1:])]
    return _document(f"{ride.settings.name or UNNAMED} ⌂", ride.pack.attribution, points)


def _document(name: str, credit: str, points: Iterable[Sequence[Any]]) -> str:
    """Each point is a latitude, a longitude and perhaps a time."""
    root = Element(
        "gpx",
        {
            "version": "1.1",
            "creator": f"Zugwerk {__version__}",
            "xmlns": NAMESPACE,
            "xmlns:xsi": "http://www.w3.org/2001/XMLSchema-instance",
            "xsi:schemaLocation": f"{NAMESPACE} {NAMESPACE}/gpx.xsd",
        },
    )
    metadata = SubElement(root, "metadata")
    SubElement(metadata, "name").text = name
    if credit:
        SubElement(metadata, "desc").text = f"Ways {credit}"
        SubElement(SubElement(metadata, "copyright", author="OpenStreetMap contributors"), "license").text = ODBL
        SubElement(metadata, "link", href=ATTRIBUTION_LINK)
    track = SubElement(root, "trk")
    SubElement(track, "name").text = name
    SubElement(track, "type").text = "cycling"
    segment = SubElement(track, "trkseg")
    for lat, lon, *rest in points:
        point = SubElement(segment, "trkpt", lat=f"{lat:.7f}", lon=f"{lon:.7f}")
        if rest and rest[0] is not None:
            SubElement(point, "time").text = datetime.fromtimestamp(round(rest[0]), UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'
