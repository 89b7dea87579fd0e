"""`zugwerk site`: the app as plain files, for any web space."""

import json
import shutil
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from zugwerk.cli.gravel_options import open_map
from zugwerk.cli.output import DataOption, JsonFlag, progress, report
from zugwerk.errors import InputError

if TYPE_CHECKING:
    from zugwerk.games.gravel import Pack

APP = Path(__file__).parents[1] / "static"
FORMAT = "zugwerk-gravel-site/1"
MARK = '<meta name="zugwerk-static">'
"""Tells the app that there is no server behind it."""
LARGEST_PACK_BYTES = 40_000_000
ZONE_KINDS = ("city", "town", "village", "suburb")


def site(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="A new or empty folder, or an earlier site.")],
    maps: Annotated[
        list[str] | None,
        typer.Argument(metavar="[PACK]...", help="Packs to put with it. Small maps will do too, by file or name."),
    ] = None,
    data: DataOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Write the whole app as plain files, for any path of any HTTPS web space. It needs no server."""
    if not (APP / "index.html").is_file():
        raise InputError("The web app is not built; run ./run once, or install Zugwerk from a wheel.")
    index = folder / "packs" / "index.json"
    if folder.exists() and not index.is_file() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder}: it holds something else; name a new or empty folder, or an earlier site.")

    files: dict[str, bytes] = {}
    listed: list[dict[str, Any]] = []
    for name in dict.fromkeys([*(maps or ()), "practice"]):
        listed.append(_add_pack(name, _named(name, data, [each["name"] for each in listed]), files))
    files[index.name] = json.dumps({"format": FORMAT, "packs": listed}).encode()

    for earlier in ("assets", "packs"):
        shutil.rmtree(folder / earlier, ignore_errors=True)
    index.parent.mkdir(parents=True)
    for name, content in files.items():
        (index.parent / name).write_bytes(content)
    # Copied without their modes, since an installed package may be read-only.
    for file in (file for file in APP.rglob("*") if file.is_file() and not file.name.startswith(".")):
        target = folder / file.relative_to(APP)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, target)
    page = (APP / "index.html").read_text(encoding="utf-8")
    (folder / "index.html").write_text(page.replace("</head>", f"{MARK}</head>", 1), encoding="utf-8")

    names = [each["name"] for each in listed]
    size = sum(file.stat().st_size for file in folder.rglob("*") if file.is_file())
    text = f"Wrote {folder}, {size / 1e6:.0f} MB, with {', '.join(names)}. Copy it to any HTTPS web space."
    report(as_json, {"folder": str(folder), "packs": names, "bytes": size}, text)


def _named(name: str, data: Path | None, taken: list[str]) -> "Pack":
    """A pack goes by the name of its file, since several may have been cut from one map."""
    from zugwerk.games.gravel.pack.file import SUFFIX

    pack = open_map(name, data)
    if name.endswith(SUFFIX):
        pack = replace(pack, name=Path(name).stem[:80])
    if pack.name in taken or (pack.name == "practice" and name != "practice"):
        raise InputError(f"{name}: the site has a pack called {pack.name} already; rename the file.")
    return pack


def _add_pack(source: str, pack: "Pack", files: dict[str, bytes]) -> dict[str, Any]:
    """Put the pack and its towns' zones into `files`, and return its line of the index."""
    from zugwerk.games.gravel import write_pack
    from zugwerk.games.gravel.maps import town_zone
    from zugwerk.games.gravel.maps.serving import overview

    content = write_pack(pack)
    if len(content) > LARGEST_PACK_BYTES:
        megabytes = len(content) / 1e6
        raise InputError(f"{source}: {megabytes:.0f} MB is too much for a phone; cut it with `zugwerk gravel pack`.")
    towns = [place for place in pack.places if place.kind in ZONE_KINDS]
    zones = []
    with progress(f"Outlining the towns of {pack.name}") as advance:
        for done, (name, _, lat, lon) in enumerate(towns):
            advance(done / len(towns))
            with suppress(InputError):
                zones.append({"position": [lat, lon], "zone": town_zone(pack, name, (lat, lon))})
    # Web spaces serve the kinds of file that they know.
    number = len(files) // 2 + 1
    pack_file, zones_file = f"{number}.zip", f"{number}-zones.json"
    files |= {pack_file: content, zones_file: json.dumps(zones, separators=(",", ":")).encode()}
    return overview(pack) | {"file": pack_file, "zones": zones_file}
