"""A stand-in for Geofabrik's download server, on loopback: its index, dated files, ranges and checksums."""

import hashlib
import json
from http.server import BaseHTTPRequestHandler

from tests.support.stand_in import StandIn


class GeofabrikStandIn(StandIn):
    """`requests` holds each path with its Range header. `faults` says what goes wrong with the next downloads."""

    def __init__(self):
        self.features, self.files, self.requests, self.faults = [], {}, [], []
        super().__init__(_Handler)

    def offer(self, name, bounds, content=b"", parent=None):
        """List a region that covers `(south, west, north, east)`, or give one that is listed new content."""
        region, (south, west, north, east) = name.lower(), bounds
        if f"/{region}-260101.osm.pbf" not in self.files:
            about = {"id": region, "name": name, "urls": {"pbf": f"{self.url}/{region}-latest.osm.pbf"}}
            ring = [[west, south], [east, south], [east, north], [west, north], [west, south]]
            self.features.append(
                {
                    "type": "Feature",
                    "properties": about | ({"parent": parent.lower()} if parent else {}),
                    "geometry": {"type": "MultiPolygon", "coordinates": [[ring]]},
                }
            )
        self.files[f"/{region}-260101.osm.pbf"] = content

    def downloads(self):
        return [(path, wanted) for path, wanted in self.requests if path in self.files]


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        site, path = self.server.stand_in, self.path
        site.requests.append((path, self.headers["Range"]))
        if path in site.files:
            self._download(site.files[path], site.faults.pop(0) if site.faults else None)
        elif path == "/index-v1.json":
            self._answer(200, json.dumps({"type": "FeatureCollection", "features": site.features}).encode())
        elif path.endswith("-latest.osm.pbf"):
            self._answer(302, b"", {"Location": path.replace("latest", "260101")})
        elif (file := path.removesuffix(".md5")) in site.files:
            self._answer(200, f"{hashlib.md5(site.files[file]).hexdigest()}  {file[1:]}\n".encode())
        else:
            self._answer(404, b"<html>Not found</html>")

    def _download(self, content, fault):
        """A fault is `busy`, `cut` (after half of what is left) or `garbled`."""
        if fault == "busy":
            return self._answer(503, b"<html>Try later</html>")
        status, headers, size = 200, {"ETag": f'"{hashlib.sha1(content).hexdigest()}"'}, len(content)
        if self.headers["Range"] and self.headers["If-Range"] == headers["ETag"]:
            first = int(self.headers["Range"].removeprefix("bytes=").removesuffix("-"))
            status, content = 206, content[first:]
            headers["Content-Range"] = f"bytes {first}-{size - 1}/{size}"
        sent = {"cut": content[: len(content) // 2], "garbled": content[::-1]}.get(fault, content)
        return self._answer(status, sent, headers | {"Content-Length": len(content)})

    def _answer(self, status, content, headers=None):
        self.send_response(status)
        for name, value in ({"Content-Length": len(content)} | (headers or {})).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass
