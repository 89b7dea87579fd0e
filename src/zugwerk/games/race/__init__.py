"""Racetrack, the vector race on squares or hexagons. The rules are plain Python; `solver` has the compiled search."""

from zugwerk.games.race.catalogue import BUILT_IN_TRACKS, built_in_track
from zugwerk.games.race.choices import moves
from zugwerk.games.race.formats import parse_track, read_track, track_to_text
from zugwerk.games.race.generate import generate_track
from zugwerk.games.race.move import Move
from zugwerk.games.race.options import PRESETS, Options
from zugwerk.games.race.places import distance_left, rematch_order, result
from zugwerk.games.race.rules import legal_actions, new_race, play
from zugwerk.games.race.state import Car, Race
from zugwerk.games.race.svg import track_svg
from zugwerk.games.race.track import CellMap, DrawnTrack, Track

__all__ = [
    "BUILT_IN_TRACKS",
    "PRESETS",
    "Car",
    "CellMap",
    "DrawnTrack",
    "Move",
    "Options",
    "Race",
    "Track",
    "built_in_track",
    "distance_left",
    "generate_track",
    "legal_actions",
    "moves",
    "new_race",
    "parse_track",
    "play",
    "read_track",
    "rematch_order",
    "result",
    "track_svg",
    "track_to_text",
]
