"""A database read without the code that wrote it, and whether a sample uses all that it can hold."""

import json
import re
from collections import defaultdict

from sqlalchemy import MetaData, create_engine

# The values that a sample must have in these fields. Only a language model's report has a `model`.
_KINDS = {
    "tables/snapshot/clock/kind": ["none", "move", "game", "correspondence"],
    "tables/snapshot/seats/*/kind": ["local", "invite", "bot"],
    "tables/snapshot/proposal/kind": ["draw", "takeback", "adjudication", "correspondence"],
    "entries/body/kind": ["action", "lapse", "leave", "takeback", "draw", "adjudication"],
    "entries/body/note": ["resignation", "time", "stand-in"],
    "reviews/body/model": ["default"],
    "circles/body/pacts/*/kind": ["attack", "truce", "mercy"],
    "circles/body/pacts/*/ending": ["kept", "cancelled", "broken"],
}
_EMPTY = {"null", "false", "0", "0.0", '""', "[]", "{}"}
# A field needs two values, so that one is not its default. Here no default is other than empty, so one value will do.
_EMPTY_BY_DEFAULT = re.compile(
    r"\w+/\w+|(attachments|memories|reviews|rides|ride_entries|setups/options/track)/.*|.*/(format|revision|type|greeted|reaction)"
)
# These have no default: a list's items, a cited move's seat, a mistake's reason, and a character's question.
_REQUIRED = re.compile(r".*/\*|reviews/.*/((move|moves/\*)/seat|reason/.*)|circles/body/questions/\*/\w+")
# The head of a ride's record is the record before its first entry.
_ALWAYS_EMPTY = re.compile(r"rides/opening/head/(entries|result|beginning/.*)")
# These repeat parts of `tables/snapshot/position`, of the options, of the pacts or of a ride's last entry.
_COPIES = (
    "entries/body/changes",
    "circles/position",
    "circles/body/undoable/*/pacts",
    "setups/start",
    "trials/options",
    "event_setups/options",
    "rides/summary",
)


def read_rows(url):
    """Each table's rows by their primary keys, with JSON columns decoded."""
    engine, metadata = create_engine(url), MetaData()
    with engine.connect() as connection:
        metadata.reflect(connection)
        rows = {
            name: {
                "/".join(str(row[column.name]) for column in table.primary_key): _decoded(row)
                for row in connection.execute(table.select()).mappings()
            }
            for name, table in metadata.tables.items()
        }
    engine.dispose()
    return rows


def sqlite_url(data):
    return f"sqlite:///{data / 'zugwerk.sqlite3'}"


def gaps(rows):
    """What a sample lacks: tables without a row, and columns or fields of JSON that never leave their default."""
    found = [f"{name} has no row" for name, table in rows.items() if not table]
    values = defaultdict(set)
    for name, table in rows.items():
        for row in table.values():
            for path, value in _fields(row, name):
                values[path].add(json.dumps(value, sort_keys=True))
    for path, seen in sorted(values.items()):
        off_default = len(seen) > 1 or (seen - _EMPTY and _EMPTY_BY_DEFAULT.fullmatch(path))
        if not (off_default or _REQUIRED.fullmatch(path) or _ALWAYS_EMPTY.fullmatch(path)):
            found.append(f"{path} is always {seen.pop():.60}")
    return found + [f"{path} is never {it}" for path in _KINDS for it in _KINDS[path] if f'"{it}"' not in values[path]]


def _decoded(row):
    return {name: json.loads(value) if str(value).startswith('{"') else value for name, value in row.items()}


def _fields(value, path):
    """Every path with its value. `*` stands for an index, a seat or a cell."""
    if isinstance(value, dict | list) and not path.startswith(_COPIES):
        for key, child in value.items() if isinstance(value, dict) else enumerate(value):
            below = f"{path}/{key if str(key).isidentifier() else '*'}"
            yield below, child
            yield from _fields(child, below)
