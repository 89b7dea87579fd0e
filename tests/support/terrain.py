"""Made-up height tiles, and a stand-in for the Terrain Tiles bucket on loopback."""

import gzip
from http.server import BaseHTTPRequestHandler

import numpy as np

from tests.support.osm import ORIGIN
from tests.support.stand_in import StandIn
from zugwerk.games.gravel import geo

AROUND_ORIGIN = {"N49E008": (49, 8), "N49E009": (49, 9), "N50E008": (50, 8), "N50E009": (50, 9)}


def slope(east, north):
    """It rises by 5 % to the north."""
    return np.clip(500 + 0.05 * north, 0, 1000) + 0 * east


def tile(name, ground=slope, side=1201):
    """The bytes of a tile whose heights are `ground(east, north)`, of the metres from the sketches' origin."""
    (south, west), (up, across) = AROUND_ORIGIN[name], geo.metres_per_degree(ORIGIN[0])
    north = (np.linspace(south + 1, south, side)[:, None] - ORIGIN[0]) * up
    east = (np.linspace(west, west + 1, side)[None, :] - ORIGIN[1]) * across
    return np.rint(ground(east, north)).astype(">i2").tobytes()


def write_tiles(folder, ground=slope):
    for name in AROUND_ORIGIN:
        (folder / f"{name}.hgt").write_bytes(tile(name, ground))
    return [folder / f"{name}.hgt" for name in AROUND_ORIGIN]


class TerrainTilesStandIn(StandIn):
    """It serves `skadi/N50/N50E009.hgt.gz` as the bucket does, and S3's XML for a key that it lacks."""

    def __init__(self, side=1201):
        self.files = {
            f"/skadi/{name[:3]}/{name}.hgt.gz": gzip.compress(tile(name, side=side), 1) for name in AROUND_ORIGIN
        }
        self.requests = []
        super().__init__(_Handler, "/skadi")


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        bucket = self.server.stand_in
        bucket.requests.append(self.path)
        content = bucket.files.get(self.path, b"<Error><Code>NoSuchKey</Code></Error>")
        self.send_response(200 if self.path in bucket.files else 404)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass
