"""Where a ride may start."""

from collections.abc import Callable, Iterator
from typing import Any

from zugwerk.errors import InputError
from zugwerk.games.gravel import geo
from zugwerk.games.gravel.geo import Bounds, Point
from zugwerk.games.gravel.pack.model import Pack
from zugwerk.games.gravel.pack.network import FERRY
from zugwerk.games.gravel.routing.junctions import Ways
from zugwerk.games.gravel.routing.zones import Area
from zugwerk.games.gravel.settings import MEETING_METRES, Settings

ISLAND_METRES = 5000
YARD_METRES = 250
FARTHEST_SNAP_METRES = 5000
FARTHEST_MAINLAND_METRES = 25_000
SUGGESTIONS_APART_METRES = 400


def snap_start(ways: Ways, settings: Settings) -> int:
    """The nearest junction on land that is not on an island of under 5 km of ways, where the map has more."""
    wish = settings.require_start()
    areas = [Area(zone) for zone in settings.zones]
    _refuse_zones(areas, wish)
    nearest = next(_junctions_near(ways, wish, FARTHEST_SNAP_METRES), None)
    if nearest is None:
        raise _off_the_map(ways, wish)
    around = _junctions_near(ways, wish, FARTHEST_MAINLAND_METRES)
    start = next((vertex for vertex in around if _is_mainland(ways, vertex)), nearest)
    _refuse_zones(areas, ways.network.position(start))
    return start


def suggest_starts(pack: Pack, meeting: Point, settings: object = None, count: int = 5) -> list[dict[str, Any]]:
    """Junctions within 3 km of `meeting` to start from, best first: out of town, with a real choice, and near."""
    agreed = Settings.parse(settings or {})
    ways, areas = Ways(pack.network, agreed), [Area(zone) for zone in agreed.zones]
    network = pack.network

    def penalty(vertex: int) -> float:
        choice = min(4, sum(ways.legal_arms[arm] for arm in network.arms_at(vertex)))
        in_town = network.vertex_town[vertex] > 0
        return geo.distance(meeting, network.position(vertex)) + MEETING_METRES * in_town + 400 * (4 - choice)

    found: list[dict[str, Any]] = []
    for vertex in sorted(_junctions_near(ways, meeting, MEETING_METRES), key=penalty):
        position = network.position(vertex)
        if any(geo.distance(position, other["position"]) < SUGGESTIONS_APART_METRES for other in found):
            continue
        junction = ways.junction(vertex)
        arms = [link for link in junction.arms if link.rideable and ways.is_fork(link.head)]
        if len(arms) > 2 and not any(area.holds(position) for area in areas) and _is_mainland(ways, vertex):
            names = dict.fromkeys(filter(None, (network.label(link.arm) for link in junction.arms)))
            found.append(
                {
                    "position": geo.rounded(position),
                    "metres": round(geo.distance(meeting, position)),
                    "arms": len(arms),
                    "in_town": junction.town > 0,
                    "name": " / ".join(list(names)[:2]),
                }
            )
            if len(found) == count:
                break
    return found


def _junctions_near(ways: Ways, point: Point, farthest: float) -> Iterator[int]:
    """The junction nodes on land, nearest first."""
    network, searched = ways.network, -1.0
    for radius in (farthest / 64, farthest / 16, farthest / 4, farthest):
        near = network.vertices_in(Bounds.around(point, radius))
        for metres, vertex in sorted((geo.distance(point, network.position(vertex)), vertex) for vertex in near):
            if searched < metres <= radius:
                arms = ways.arms_at(vertex)
                if len(arms) > 2 and not all(network.edge_flags[arm >> 1] & FERRY for arm in arms):
                    yield vertex
        searched = radius


def _is_mainland(ways: Ways, vertex: int) -> bool:
    """Whether `vertex` is on no island, nor in a yard that one-ways let nobody into or out of."""
    return (
        _reaches(ways, vertex, ISLAND_METRES, lambda arm: ways.open_edges[arm >> 1])
        and _reaches(ways, vertex, YARD_METRES, lambda arm: ways.legal_arms[arm])
        and _reaches(ways, vertex, YARD_METRES, lambda arm: ways.legal_arms[arm ^ 1])
    )


def _reaches(ways: Ways, vertex: int, metres: float, is_open: Callable[[int], int]) -> bool:
    """Whether the open arms lead from `vertex` to so many metres of ways on land."""
    network, edges, waiting = ways.network, set(), [vertex]
    while waiting and metres > 0:
        for arm in network.arms_at(waiting.pop()):
            if is_open(arm) and arm >> 1 not in edges:
                edges.add(arm >> 1)
                waiting.append(network.head(arm))
                metres -= 0 if network.edge_flags[arm >> 1] & FERRY else network.edge_metres[arm >> 1]
    return metres <= 0


def _refuse_zones(areas: list[Area], point: Point) -> None:
    for number, area in enumerate(areas, 1):
        if area.holds(point):
            name = area.name or str(number)
            message = f"The start is inside the exclusion zone {name}; move the start or the zone."
            raise InputError(message, "gravel-start-in-zone", zone=name)


def _off_the_map(ways: Ways, wish: Point) -> InputError:
    lat, lon = ways.network.position(len(ways.network.vertex_lat) // 2)
    message = (
        f"The map has no junction within 5 km of the start {wish[0]:.5f},{wish[1]:.5f}. "
        f"Give the latitude first; {lat:.5f},{lon:.5f} is on the map."
    )
    return InputError(message, "gravel-start-off-map")
