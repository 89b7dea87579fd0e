import pytest

from tests.release.surface import PINNED, today
from tests.release.surface.outline import breaks, read
from tests.support.geofabrik import GeofabrikStandIn
from tests.support.server import Server


@pytest.mark.slow("waits for a socket's ping")
def test_the_public_surface_has_only_grown(tmp_path):
    with GeofabrikStandIn() as geofabrik, Server(tmp_path / "data", geofabrik_url=geofabrik.url) as server:
        outlines = today(server, geofabrik)
    broken = [
        f"{file.stem}: {line}" for file in sorted(PINNED.iterdir()) for line in breaks(read(file), outlines[file.stem])
    ]
    assert not broken, "\n".join(["These promises of docs/public.md are broken:", *broken])
