"""The tracks that come with the game."""

from functools import cache
from importlib.resources import files

from zugwerk.errors import InputError
from zugwerk.games.race.formats import parse_track
from zugwerk.games.race.track import Track

# From the easiest to the hardest: first on squares, and then on hexagons.
BUILT_IN_TRACKS = (
    "sprint",
    "oval",
    "kidney",
    "islands",
    "bottleneck",
    "slalom",
    "old-town",
    "figure-eight",
    "oil-spill",
    "hairpin",
    "hill-climb",
    "grand-prix",
    "honeycomb",
    "clover",
    "three-planets",
)
DEFAULT_TRACK = "oval"


@cache
def built_in_track(name: str) -> Track:
    """One of `BUILT_IN_TRACKS`."""
    if name not in BUILT_IN_TRACKS:
        message = f"There is no track {name[:40]!r}; choose one of {', '.join(BUILT_IN_TRACKS)}."
        raise InputError(message, "unknown-track", name=name[:40])
    return parse_track((files(__package__) / "tracks" / f"{name}.json").read_bytes(), name)
