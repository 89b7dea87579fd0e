"""`python -m tests.release.surface` adds today's surface to the pinned one. It refuses if a promise is broken."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.release.surface import PINNED, today
from tests.release.surface.outline import pin
from tests.support.geofabrik import GeofabrikStandIn
from tests.support.server import Server

with (
    TemporaryDirectory() as folder,
    GeofabrikStandIn() as geofabrik,
    Server(Path(folder) / "data", geofabrik_url=geofabrik.url) as server,
):
    broken = pin(PINNED, today(server, geofabrik))
sys.exit("\n".join(broken) or None)
