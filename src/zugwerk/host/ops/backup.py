"""A backup is one ZIP file: a manifest, the database as an SQLite file with the keys in it, and the maps."""

import json
import secrets
import shutil
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from sqlalchemy import Engine, select
from sqlalchemy.exc import SQLAlchemyError

from zugwerk import __version__
from zugwerk.errors import InputError
from zugwerk.folders import scratch_folder
from zugwerk.host.settings import DATABASE_FILE, Settings
from zugwerk.store import facts, migrations
from zugwerk.store.copying import copy_rows
from zugwerk.store.engines import alone, is_missing, open_engine, place_of, snapshot
from zugwerk.store.schema import players

FORMAT = "zugwerk-backup/1"
_MANIFEST = "manifest.json"
_MAPS = "maps"
# Games pack to about a twentieth. Only a file made to fill the disk does far better.
_GREATEST_RATIO = 200


@dataclass(frozen=True)
class Contents:
    players: int
    tables: int
    maps: int


def back_up(settings: Settings, file: Path) -> Contents:
    """Write the data as of one moment, while servers go on. `file` appears whole or not at all."""
    if file.exists():
        raise InputError(f"{file}: this exists already. Name a new file for each backup.")
    if not file.parent.is_dir():
        raise InputError(f"{file}: there is no folder {file.parent}.")
    with scratch_folder(file.parent) as scratch:
        counts = _copy_database(settings, scratch / DATABASE_FILE)
        maps = sorted(path for path in settings.data.glob(f"{_MAPS}/*") if path.is_file() and path.suffix != ".part")
        unfinished = scratch / "backup.zip"
        # It holds the server's keys.
        unfinished.touch(0o600)
        with ZipFile(unfinished, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
            archive.writestr(_MANIFEST, json.dumps({"format": FORMAT, "version": __version__, "at": time.time()}))
            archive.write(scratch / DATABASE_FILE, DATABASE_FILE)
            for path in maps:
                with suppress(FileNotFoundError):
                    archive.write(path, f"{_MAPS}/{path.name}")
        unfinished.replace(file)
    return Contents(counts["players"], counts["tables"], len(maps))


def restore(settings: Settings, file: Path, replace: bool) -> Contents:
    """Put a backup's database in place of the present one, all or nothing, and add its maps.

    Running servers notice, and start afresh.
    """
    with _archive(file) as archive:
        settings.data.mkdir(mode=0o700, parents=True, exist_ok=True)
        with scratch_folder(settings.data) as scratch:
            maps = _unpack(archive, file, scratch)
            counts = _load_database(settings, scratch / DATABASE_FILE, file, replace)
            for path in maps:
                (settings.data / _MAPS).mkdir(exist_ok=True)
                path.replace(settings.data / _MAPS / path.name)
    return Contents(counts["players"], counts["tables"], len(maps))


def _copy_database(settings: Settings, path: Path) -> dict[str, int]:
    with _engine(settings.database) as original, _engine(_address_of(path)) as copy:
        nothing = InputError(f"{place_of(original)}: there is no database of Zugwerk here. Check --data.")
        if is_missing(original):
            raise nothing
        with snapshot(original) as source, alone(copy) as target:
            # Not migrated: the backup before an update must not be what changes the database.
            if not (revision := migrations.revision_of(source)):
                raise nothing
            migrations.upgrade(target, revision)
            return copy_rows(source, target)


def _load_database(settings: Settings, path: Path, file: Path, replace: bool) -> dict[str, int]:
    with _engine(_address_of(path)) as copy, _engine(settings.database) as engine:
        try:
            with alone(copy) as source:
                if not migrations.revision_of(source) or source.exec_driver_sql("PRAGMA quick_check").scalar() != "ok":
                    raise InputError("the database in it is damaged.")
                migrations.upgrade(source)
                facts.put(source, "generation", secrets.token_hex(8))
        except (InputError, SQLAlchemyError) as error:
            raise InputError(f"{file}: {str(error).removeprefix(f'{path}: ')}") from None
        with copy.connect() as source, alone(engine) as target:
            migrations.upgrade(target)
            if not replace and target.scalar(select(players.c.id).limit(1)):
                raise InputError(f"{place_of(engine)}: this database is in use. To overwrite it, add --replace.")
            return copy_rows(source, target)


@contextmanager
def _archive(file: Path) -> Iterator[ZipFile]:
    try:
        with ZipFile(file) as archive:
            if not {_MANIFEST, DATABASE_FILE} <= set(archive.namelist()):
                raise BadZipFile("it has no manifest or no database")
            # `zipfile` unpacks the other methods with no bound, whatever size a member states.
            if any(member.compress_type > ZIP_DEFLATED for member in archive.infolist()):
                raise BadZipFile("it is packed by another method than Deflate")
            with archive.open(_MANIFEST) as manifest:
                about = json.loads(manifest.read(500))
            if not isinstance(about, dict) or about.get("format") != FORMAT:
                raise InputError(f"{file}: this is not {FORMAT}. If a newer Zugwerk wrote it, update Zugwerk.")
            yield archive
    except (BadZipFile, zlib.error, EOFError, UnicodeDecodeError, json.JSONDecodeError, RuntimeError) as error:
        raise InputError(f"{file}: this is no backup of Zugwerk, or it is damaged ({error}).") from None


def _unpack(archive: ZipFile, file: Path, scratch: Path) -> list[Path]:
    """Unpack the database and the maps, and return where the maps are."""
    maps = [member for member in archive.infolist() if member.filename.rpartition("/")[0] == _MAPS]
    maps = [member for member in maps if not member.is_dir() and not Path(member.filename).name.startswith(".")]
    size = archive.getinfo(DATABASE_FILE).file_size + sum(member.file_size for member in maps)
    if size > _GREATEST_RATIO * file.stat().st_size:
        raise InputError(f"{file}: it would unpack to over {_GREATEST_RATIO} times its size, which no backup does.")
    if size > shutil.disk_usage(scratch).free:
        raise InputError(f"{file}: it unpacks to {size // 10**6} MB, which is more than {scratch.parent} has room for.")
    archive.extract(DATABASE_FILE, scratch)
    return sorted({Path(archive.extract(member, scratch)) for member in maps})


@contextmanager
def _engine(address: str) -> Iterator[Engine]:
    engine = open_engine(address)
    try:
        yield engine
    finally:
        engine.dispose()


def _address_of(path: Path) -> str:
    return f"sqlite:///{quote(str(path))}"
