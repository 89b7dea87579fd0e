"""`zugwerk site`: the app as plain files, for any web space."""

from collections.abc import Container
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from zugwerk.cli.gravel_options import open_map
from zugwerk.cli.output import DataOption, JsonFlag, progress, report
from zugwerk.errors import InputError

if TYPE_CHECKING:
    from zugwerk.games.gravel import Pack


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
    from zugwerk.host.gravel.static_site import APP, INDEX, site_files

    if not (APP / "index.html").is_file():
        raise InputError("The web app is not built; run ./run once, or install Zugwerk from a wheel.")
    # Hidden files, such as .git, are left alone.
    if folder.exists() and not (folder / INDEX).is_file() and (not folder.is_dir() or any(folder.glob("[!.]*"))):
        raise InputError(f"{folder}: it holds something else; name a new or empty folder, or an earlier site.")

    packs: list[Pack] = []
    for name in dict.fromkeys([*(maps or ()), "practice"]):
        packs.append(_named(name, data, [pack.name for pack in packs]))
    with progress("Outlining the towns") as advance:
        files = {folder / path: content for path, content in site_files(packs, advance).items()}
    for file, content in files.items():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)
    _remove_earlier(folder, files.keys())

    names, size = [pack.name for pack in packs], sum(map(len, files.values()))
    text = f"Wrote {folder}, {size / 1e6:.0f} MB, with {', '.join(names)}. Copy it to any HTTPS web space."
    report(as_json, {"folder": str(folder), "packs": names, "bytes": size}, text)


def _remove_earlier(folder: Path, current: Container[Path]) -> None:
    for path in sorted((*(folder / "assets").rglob("*"), *(folder / "packs").rglob("*")), reverse=True):
        if not path.is_dir() and path not in current:
            path.unlink()
        elif path.is_dir() and not any(path.iterdir()):
            path.rmdir()


def _named(name: str, data: Path | None, taken: list[str]) -> "Pack":
    """A pack goes by the name of its file, since several may have been cut from one map."""
    from zugwerk.games.gravel.pack.file import SUFFIX

    pack = open_map(name, data)
    if name.endswith(SUFFIX):
        pack = replace(pack, name=Path(name).stem[:80])
    if pack.name in taken or (pack.name == "practice" and name != "practice"):
        raise InputError(f"{name}: the site has a pack called {pack.name} already; rename the file.")
    return pack
