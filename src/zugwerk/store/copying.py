"""Copies every row from one database to another, of either kind. Both must be at the same revision."""

from sqlalchemy import Connection, MetaData, Table, delete, insert, select

from zugwerk.store.engines import is_sqlite

# Visits belong to sockets that the copy will never see.
_LEFT_OUT = ("alembic_version", "visits")
_ROWS_AT_ONCE = 500


def copy_rows(source: Connection, target: Connection) -> dict[str, int]:
    """Replace all that `target` holds, within its transaction. Returns the number of rows by table."""
    tables = _tables_of(target)
    if not is_sqlite(target):
        names = map(target.dialect.identifier_preparer.format_table, tables)
        target.exec_driver_sql(f"LOCK TABLE {', '.join(names)} IN EXCLUSIVE MODE")
    for table in reversed(tables):
        target.execute(delete(table))
    counts = dict.fromkeys((table.name for table in tables), 0)
    for table in tables:
        rows = source.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE))
        for part in rows.mappings().partitions():
            target.execute(insert(table), [dict(row) for row in part])
            counts[table.name] += len(part)
    return counts


def _tables_of(connection: Connection) -> list[Table]:
    """As the database has them, since it may be an earlier release's. Owners come before what they own."""
    metadata = MetaData()
    metadata.reflect(connection)
    return [table for table in metadata.sorted_tables if table.name not in _LEFT_OUT]
