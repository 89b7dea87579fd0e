"""The search for towns and amenities, in the map's own data."""

import unicodedata
from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from heapq import nsmallest
from operator import attrgetter
from typing import Any

from zugwerk.games.gravel import geo
from zugwerk.games.gravel.geo import Bounds, Point
from zugwerk.games.gravel.pack.model import AMENITIES, PLACE_KINDS, Amenity, Pack, Place

LONGEST_QUERY = 100
KINDS = (*PLACE_KINDS, *AMENITIES)
KIND_WORDS: dict[Amenity, str] = {
    "station": "station railway train Bahnhof Haltepunkt Zug",
    "parking": "car park parking Parkplatz",
    "water": "drinking water fountain Trinkwasser Wasser Brunnen",
    "inn": "inn restaurant cafe pub food Einkehr Gasthaus Wirtshaus Essen",
    "bakery": "bakery Bäckerei",
    "shelter": "shelter Unterstand Schutzhütte",
    "bike": "bike bicycle shop repair Radladen Fahrradladen Werkstatt",
}
"""What people type for an amenity whose name they do not know."""


def search_places(
    pack: Pack, text: str, count: int = 10, near: Point | None = None, kinds: Sequence[str] = KINDS
) -> list[dict[str, Any]]:
    """The places of these `kinds` that `text` names, whatever the case and the accents: best match first, then largest.

    With a point `near`, the nearest come first, each with the `metres` to it, and an empty text finds all.
    """
    wanted = _plain(text[:LONGEST_QUERY])
    found: list[tuple[Any, ...]] = []
    for place, name, words in _index(pack) if wanted or near else ():
        if place.kind in kinds and (wanted in name or all(f" {word}" in words for word in wanted.split())):
            fit = (name != wanted, not name.startswith(wanted), f" {wanted}" not in name, wanted not in name)
            rank = (geo.distance(near, (place.lat, place.lon)),) if near else (fit, KINDS.index(place.kind))
            found.append((*rank, place))
    return [
        {"name": place.name, "kind": place.kind, "position": [place.lat, place.lon]}
        | ({"metres": round(first)} if near else {})
        for first, *_, place in nsmallest(count, found)
    ]


def amenities_in(pack: Pack, bounds: Bounds) -> list[Place]:
    first, last = (bisect_left(pack.amenities, lat, key=attrgetter("lat")) for lat in (bounds.south, bounds.north))
    return [place for place in pack.amenities[first:last] if bounds.west <= place.lon <= bounds.east]


@lru_cache(maxsize=1)
def _index(pack: Pack) -> list[tuple[Place, str, str]]:
    """Each place with its plain name, and for an amenity all the words that find it."""
    words = {str(kind): _plain(text) for kind, text in KIND_WORDS.items()}
    named = ((place, _plain(place.name)) for place in (*pack.places, *pack.amenities))
    return [(place, name, f" {name} {words[place.kind]}" if place.kind in words else "") for place, name in named]


def _plain(name: str) -> str:
    """`name` as anyone might type it: Mühl-Straße, Muehl Strasse and muhl strasse are one."""
    letters = (each for each in unicodedata.normalize("NFKD", name.casefold()) if not unicodedata.combining(each))
    plain = " ".join("".join(each if each.isalnum() else " " for each in letters).split())
    return plain.replace("ae", "a").replace("oe", "o").replace("ue", "u")
