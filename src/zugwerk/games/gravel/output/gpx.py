"""Routes as GPX 1.1: one track of one segment, which is what bike computers and portals read best."""

from datetime import UTC, datetime
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from zugwerk import __version__
from zugwerk.games.gravel.geo import Point
from zugwerk.games.gravel.log.ride import Ride
from zugwerk.games.gravel.output.route import Route, home_route, leg_route, ridden_route
from zugwerk.games.gravel.pack.model import ATTRIBUTION_LINK, TERRAIN_TILES_CREDIT

NAMESPACE = "http://www.topografix.com/GPX/1/1"
ODBL = "https://opendatacommons.org/licenses/odbl/1-0/"


def ride_gpx(record: object, *, throws: bool = True) -> str:
    """The route of `record` as it was ridden, with times if its actions have them, and its `throws` as waypoints."""
    route = ridden_route(record)
    return write_gpx(route if throws else route._replace(throws=[]))


def leg_gpx(ride: Ride) -> str:
    """The way from the group's last junction to its next stop."""
    return write_gpx(leg_route(ride))


def home_gpx(ride: Ride) -> str:
    """The way from the group's last junction to the start, and on to the meeting point."""
    return write_gpx(home_route(ride))


def write_gpx(route: Route) -> str:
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
    SubElement(metadata, "name").text = route.name
    if route.map and route.map["credit"]:
        heights = f". {TERRAIN_TILES_CREDIT}" if route.map.get("elevation") == "terrain-tiles" else ""
        SubElement(metadata, "desc").text = f"Ways {route.map['credit']}{heights}"
        SubElement(SubElement(metadata, "copyright", author="OpenStreetMap contributors"), "license").text = ODBL
        SubElement(metadata, "link", href=ATTRIBUTION_LINK)
    height_at = dict(zip(route.points, route.heights, strict=False))
    for throw in route.throws:
        waypoint = _point(root, "wpt", throw.position, height_at.get(throw.position))
        SubElement(waypoint, "name").text = throw.name
        if throw.by:
            SubElement(waypoint, "desc").text = throw.by
    track = SubElement(root, "trk")
    SubElement(track, "name").text = route.name
    SubElement(track, "type").text = "cycling"
    segment = SubElement(track, "trkseg")
    for index, position in enumerate(route.points):
        point = _point(segment, "trkpt", position, route.heights[index] if route.heights else None)
        if route.times:
            time = datetime.fromtimestamp(round(route.times[index]), UTC)
            SubElement(point, "time").text = time.strftime("%Y-%m-%dT%H:%M:%SZ")
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'


def _point(parent: Element, tag: str, position: Point, height: float | None) -> Element:
    point = SubElement(parent, tag, lat=f"{position[0]:.7f}", lon=f"{position[1]:.7f}")
    if height is not None:
        SubElement(point, "ele").text = f"{height:.1f}"
    return point
