"""The static site: the built web app, with packs in place of a server's maps."""

import hashlib
import io
import json
import zipfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from zugwerk.errors import InputError
from zugwerk.games.gravel import Pack, write_pack
from zugwerk.games.gravel.maps import town_zone
from zugwerk.games.gravel.maps.importer import Progress, part_of
from zugwerk.games.gravel.maps.serving import overview

APP = Path(__file__).parents[2] / "static"
INDEX = "packs/index.json"
FORMAT = "zugwerk-gravel-site/1"
MARK = b'<meta name="zugwerk-static">'
"""Tells the app that there is no server behind it."""
LARGEST_PACK_BYTES = 40_000_000
PACK_BYTES_SAVED_UNASKED = 15_000_000
"""A browser saves the smallest packs with the app, up to this much in all, and each other when it is first used."""
ZONE_KINDS = ("city", "town", "village", "suburb")


def site_files(packs: Sequence[Pack], progress: Progress) -> dict[str, bytes]:
    """Each file by its path. Those that name others come last, so that a site which is copied in order always works."""
    contents = [_pack_file(pack) for pack in packs]
    files: dict[str, bytes] = {}
    listed, to_save = [], []
    for number, (pack, content) in enumerate(zip(packs, contents, strict=True)):
        zones = _town_zones(pack, part_of(progress, number / len(packs), (number + 1) / len(packs)))
        # Web spaces serve the kinds of file that they know.
        names = {"file": f"{_digest(content)}.zip", "zones": f"{_digest(zones)}.json"}
        listed.append(overview(pack) | names)
        is_optional = sum(len(other) for other in contents if len(other) <= len(content)) > PACK_BYTES_SAVED_UNASKED
        for name, part in zip(names.values(), (content, zones), strict=True):
            files[f"packs/{name}"] = part
            to_save.append({"url": f"packs/{name}", "revision": None, "bytes": len(part), "optional": is_optional})
    index = json.dumps({"format": FORMAT, "packs": listed}).encode()
    to_save.append({"url": INDEX, "revision": _digest(index), "bytes": len(index)})

    for file in sorted(APP.rglob("[!.]*")):
        if file.is_file():
            files[file.relative_to(APP).as_posix()] = file.read_bytes()
    page, worker = files.pop("index.html"), files.pop("service-worker.js")
    return files | {
        # Without it, GitHub Pages leaves out the files whose names begin with an underscore.
        ".nojekyll": b"",
        INDEX: index,
        "index.html": page.replace(b"</head>", MARK + b"</head>", 1),
        "service-worker.js": f"self.SITE_FILES = {json.dumps(to_save)};\n".encode() + worker,
    }


def zipped(files: dict[str, bytes]) -> bytes:
    with io.BytesIO() as buffer:
        with zipfile.ZipFile(buffer, "w") as archive:
            for path, content in files.items():
                member = zipfile.ZipInfo(path)
                # A web server that runs as another user must be able to read what is unpacked.
                member.external_attr = 0o100644 << 16
                archive.writestr(member, content, zipfile.ZIP_DEFLATED, compresslevel=3)
        return buffer.getvalue()


def _pack_file(pack: Pack) -> bytes:
    content = write_pack(pack)
    if len(content) > LARGEST_PACK_BYTES:
        megabytes = round(len(content) / 1e6)
        raise InputError(
            f"{pack.name}: {megabytes} MB of map is too much for a phone. Take a shorter ride or a smaller radius, "
            "or cut it with `zugwerk gravel pack`.",
            "gravel-site-large",
            megabytes=megabytes,
        )
    return content


def _town_zones(pack: Pack, progress: Progress) -> bytes:
    """They take libraries to work out that a browser lacks."""
    towns = [place for place in pack.places if place.kind in ZONE_KINDS]
    zones: list[dict[str, Any]] = []
    for done, (name, _, lat, lon) in enumerate(towns):
        progress(done / len(towns))
        with suppress(InputError):
            zones.append({"position": [lat, lon], "zone": town_zone(pack, name, (lat, lon))})
    return json.dumps(zones, separators=(",", ":")).encode()


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
