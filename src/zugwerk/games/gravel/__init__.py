"""Game of Gravel: a bike ride steered by dice.

Everything here needs the standard library alone, so it also runs on the guide's phone. Importing maps and cutting
packs are in `zugwerk.games.gravel.maps`.
"""

from zugwerk.games.gravel.gpx import home_gpx, ride_gpx
from zugwerk.games.gravel.navigate import Follower
from zugwerk.games.gravel.pace import calibrated_pace
from zugwerk.games.gravel.pack import Pack, read_pack, write_pack
from zugwerk.games.gravel.places import search_places
from zugwerk.games.gravel.plan import plan_ride
from zugwerk.games.gravel.record import check_entry, check_record, story
from zugwerk.games.gravel.ride import Ride
from zugwerk.games.gravel.settings import Settings
from zugwerk.games.gravel.simulate import play
from zugwerk.games.gravel.starts import suggest_starts
from zugwerk.games.gravel.view import describe

__all__ = [
    "Follower",
    "Pack",
    "Ride",
    "Settings",
    "calibrated_pace",
    "check_entry",
    "check_record",
    "describe",
    "home_gpx",
    "plan_ride",
    "play",
    "read_pack",
    "ride_gpx",
    "search_places",
    "story",
    "suggest_starts",
    "write_pack",
]
