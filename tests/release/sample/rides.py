"""Maps, and rides on them."""

import secrets

from tests.support import CASES
from tests.support.osm import ORIGIN, Sketch
from tests.support.phone import RECORD
from tests.support.terrain import AROUND_ORIGIN, tile
from zugwerk.games import gravel
from zugwerk.games.gravel.maps import practice_landscape

_EVERY_SETTING = {
    "name": "Sonntagsrunde",
    "start": list(ORIGIN),
    "meeting": [50.0, 9.003],
    "moves": 4,
    "km": 9,
    "total_km": 15,
    "preset": "flow",
    "ferries": True,
    "rough": True,
    "paths": False,
    "home_by": 1_800_020_000,
    "pace_kmh": 19,
    "riders": ["Ada", "Bob", "Eve"],
    "rollers": ["Ada"],
    "wildcards": True,
    "wildcard_share": 50,
    "veto": "reroll",
    "climb_m": 2000,
    "prefer_gravel": True,
    "way_home": "quiet",
    "meeting_name": "Am Brunnen",
    "note": "Licht mitbringen",
}


def maps(maker):
    maker.ada.ok("PATCH", "server", {"guests_add_maps": True})
    lattice = (CASES / "gravel" / "lattice-1.osm").read_bytes()
    maker.bob.ok("POST", "gravel/maps", content=lattice, params={"file": "lattice.osm"})
    sketch = Sketch(maker.server.data.parent).grid(7)
    sketch.area(700, 700, 1300, 1300, landuse="residential")
    sketch.node((1000, 1000), {"place": "village", "name": "Kiesdorf"})
    maker.ada.ok("POST", "gravel/maps", content=sketch.xml(), params={"file": "grid.osm", "name": "Küste"})
    for name in AROUND_ORIGIN:
        maker.ada.call("PUT", "gravel/maps/Küste/elevation", content=tile(name), params={"file": f"{name}.hgt"})


def rides(maker):
    """Returns the save file of the ride that is under way, and its pack."""
    town = maker.ada.ok("POST", "gravel/maps/Küste/zone", {"town": "Kiesdorf"})
    settings = _EVERY_SETTING | {"zones": [town, {"name": "Pond", "centre": [49.99, 8.985], "radius": 50}]}
    packed = maker.ada.call("POST", "gravel/maps/Küste/pack", {"settings": settings}).content
    pack = gravel.read_pack(packed)
    finished = gravel.play(pack, settings, seed=1, departure=1_800_000_000).ride.record()
    under_way = gravel.Ride(settings, pack)
    for entry in finished["entries"][: len(finished["entries"]) // 2]:
        under_way.apply(entry["action"])
    pocket = gravel.Ride({"km": 5})
    pocket.apply({"type": "options", "count": 3})
    pocket.apply({"type": "odometer", "km": 1.5, "position": ORIGIN, "home_km": 1})

    live = {"position": ORIGIN, "ahead": [ORIGIN, [50.001, 9.0]]}
    _upload(maker, "under way", under_way.record(), live, map="Küste", meets=1_800_000_000)
    _upload(maker, "finished", finished)
    _upload(maker, "eventful", RECORD)
    _upload(maker, "pocket", pocket.record(), {"position": None})
    _upload(maker, "practice", gravel.Ride({"start": [50, -30], "moves": 1}, practice_landscape()).record())
    _upload(maker, "deleted", pocket.record())
    maker.ada.ok("DELETE", f"gravel/rides/{maker.notes['rides']['deleted']['id']}")
    return under_way.record(), packed


def _upload(maker, name, record, live=None, **opening):
    keys = maker.notes["rides"][name] = {key: secrets.token_urlsafe(15) for key in ("id", "code", "secret")}
    opening |= {"code": keys["code"], "head": record | {"entries": [], "result": None}}
    body = {"secret": keys["secret"], "entries": record["entries"], "opening": opening, "live": live}
    maker.ada.ok("PUT", f"gravel/rides/{keys['id']}", body)
