"""What a group may need on the way, by its tags."""

from zugwerk.games.gravel.maps.access import Tags, values
from zugwerk.games.gravel.pack.model import Amenity

TAGS: dict[Amenity, dict[str, set[str]]] = {
    "station": {"railway": {"station", "halt"}},
    "bike": {"shop": {"bicycle"}, "amenity": {"bicycle_repair_station"}},
    "bakery": {"shop": {"bakery"}},
    "inn": {"amenity": {"restaurant", "cafe", "pub", "biergarten", "fast_food"}, "tourism": {"alpine_hut"}},
    "shelter": {"amenity": {"shelter"}, "tourism": {"wilderness_hut"}},
    "water": {"amenity": {"drinking_water", "water_point"}, "drinking_water": {"yes"}},
    "parking": {"amenity": {"parking"}},
}
"""The first that fits decides."""
OF_NO_USE = {
    "access": {"no", "private", "permit", "customers", "residents", "employees"},
    "parking": {"street_side", "lane", "garage_boxes", "carports"},
    "shelter_type": {"public_transport"},
    "station": {"subway", "miniature", "funicular"},
    "disused": {"yes"},
    "abandoned": {"yes"},
}
KEYS = tuple(dict.fromkeys(key for tags in TAGS.values() for key in tags))
WAY_KEYS = (*KEYS, *OF_NO_USE)


def amenity_kind(tags: Tags) -> Amenity | None:
    if tags.keys().isdisjoint(KEYS) or any(values(tags, key) & listed for key, listed in OF_NO_USE.items()):
        return None
    kind = next((kind for kind, rows in TAGS.items() if any(values(tags, key) & rows[key] for key in rows)), None)
    return None if kind == "water" and tags.get("drinking_water") == "no" else kind
