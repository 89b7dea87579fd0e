"""The steps that bring a database of any earlier release up to date. Each file in `versions` starts with its number."""

from pathlib import Path

from sqlalchemy import Connection, inspect

from zugwerk.errors import InputError
from zugwerk.store.engines import place_of

_FOLDER = Path(__file__).parent
REVISIONS = sorted(path.name[:4] for path in _FOLDER.glob("versions/[0-9]*.py"))


def revision_of(connection: Connection) -> str | None:
    """How far the database has been migrated; None if it is not Zugwerk's yet."""
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    if revision not in (None, *REVISIONS):
        raise InputError(f"{place_of(connection.engine)}: a newer Zugwerk wrote this database. Update Zugwerk.")
    return revision


def upgrade(connection: Connection, revision: str = REVISIONS[-1]) -> None:
    """Create the tables or bring them up to date, within the caller's transaction."""
    if revision_of(connection) == revision:
        return
    # Alembic takes a quarter of a second to import, which a restart can do without.
    from alembic import command
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
    config.attributes["connection"] = connection
    command.upgrade(config, revision)
