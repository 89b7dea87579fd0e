"""Maps for Game of Gravel: imported from OpenStreetMap, kept in a library, and cut into packs for the phone."""

from zugwerk.games.gravel.maps.cutting import cut_pack
from zugwerk.games.gravel.maps.importer import import_map
from zugwerk.games.gravel.maps.library import MapLibrary
from zugwerk.games.gravel.maps.practice import practice_landscape
from zugwerk.games.gravel.maps.towns import town_zone

__all__ = ["MapLibrary", "cut_pack", "import_map", "practice_landscape", "town_zone"]
