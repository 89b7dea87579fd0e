"""The search for places by name, in the map's own data."""

import unicodedata
from typing import Any

from zugwerk.games.gravel.pack.model import PLACE_KINDS, Pack

LONGEST_QUERY = 100


def search_places(pack: Pack, text: str, count: int = 10) -> list[dict[str, Any]]:
    """The places whose names hold `text`, whatever the case and the accents: best match first, then largest."""
    wanted = _plain(text[:LONGEST_QUERY])
    found = []
    for place in pack.places if wanted else ():
        name = _plain(place.name)
        if wanted in name:
            fit = (name != wanted, not name.startswith(wanted), f" {wanted}" not in name)
            found.append((fit, PLACE_KINDS.index(place.kind), place))
    best = [place for *_, place in sorted(found)[:count]]
    return [{"name": place.name, "kind": place.kind, "position": [place.lat, place.lon]} for place in best]


def _plain(name: str) -> str:
    """`name` as anyone might type it: Mühl-Straße, Muehl Strasse and muhl strasse are one."""
    letters = (each for each in unicodedata.normalize("NFKD", name.casefold()) if not unicodedata.combining(each))
    plain = " ".join("".join(each if each.isalnum() else " " for each in letters).split())
    return plain.replace("ae", "a").replace("oe", "o").replace("ue", "u")
