"""Game of Gravel: a bike ride steered by dice.

Everything here needs the standard library alone, so it also runs on the guide's phone. Importing maps and cutting
packs are in `zugwerk.games.gravel.maps`.
"""

from zugwerk.games.gravel.gps.follower import Follower
from zugwerk.games.gravel.log.record import check_entry, check_record
from zugwerk.games.gravel.log.ride import Ride
from zugwerk.games.gravel.output.fit import home_fit, leg_fit, ride_fit
from zugwerk.games.gravel.output.gpx import home_gpx, leg_gpx, ride_gpx
from zugwerk.games.gravel.output.story import story
from zugwerk.games.gravel.output.view import describe
from zugwerk.games.gravel.pack.file import read_pack, write_pack
from zugwerk.games.gravel.pack.model import Pack
from zugwerk.games.gravel.pack.places import search_places
from zugwerk.games.gravel.planning.pace import calibrated_pace
from zugwerk.games.gravel.planning.planner import plan_ride
from zugwerk.games.gravel.planning.simulate import play
from zugwerk.games.gravel.routing.starts import suggest_starts
from zugwerk.games.gravel.settings import Settings

__all__ = [
    "Follower",
    "Pack",
    "Ride",
    "Settings",
    "calibrated_pace",
    "check_entry",
    "check_record",
    "describe",
    "home_fit",
    "home_gpx",
    "leg_fit",
    "leg_gpx",
    "plan_ride",
    "play",
    "read_pack",
    "ride_fit",
    "ride_gpx",
    "search_places",
    "story",
    "suggest_starts",
    "write_pack",
]
