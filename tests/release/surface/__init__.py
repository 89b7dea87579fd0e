"""The public surface as it is today, and as it is pinned in `tests/fixtures/surface/`."""

from tests.release.surface import commands, library, openapi, tour
from tests.support import FIXTURES

PINNED = FIXTURES / "surface"


def today(server, geofabrik):
    """Each part's outline. `server` downloads its maps from the stand-in `geofabrik`."""
    return {
        "library": library.outline(),
        "commands": commands.outline(),
        "settings": commands.settings(),
        "routes": openapi.outline(server.player(None).ok("GET", "openapi.json")),
        **tour.outlines(server, geofabrik),
    }
