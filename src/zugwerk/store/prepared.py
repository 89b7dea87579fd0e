"""The statements that every move runs."""

import sqlite3
from collections.abc import Mapping
from typing import Any, cast

from sqlalchemy import Connection, Insert, Update
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import DBAPIError

from zugwerk.store.engines import is_sqlite


class Prepared:
    """A statement that writes `columns`, compiled once. Its values are plain numbers and text."""

    def __init__(self, statement: Insert | Update, columns: list[str]) -> None:
        self._statement = statement
        self._sql = str(statement.compile(dialect=sqlite.dialect(paramstyle="named"), column_keys=columns))

    def run(self, connection: Connection, values: Mapping[str, Any]) -> int:
        """The number of rows written."""
        if is_sqlite(connection):
            return straight_to_sqlite(connection, self._sql, values).rowcount
        return connection.execute(self._statement, values).rowcount


def straight_to_sqlite(connection: Connection, sql: str, values: Mapping[str, Any] | None = None) -> sqlite3.Cursor:
    """Run `sql` past SQLAlchemy, which takes longer to pass a statement on than SQLite does to run it."""
    try:
        return cast(sqlite3.Connection, connection.connection.dbapi_connection).execute(sql, values or ())
    except sqlite3.Error as error:
        raise DBAPIError.instance(sql, None, error, sqlite3.Error) from None
