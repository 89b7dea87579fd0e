"""A table's snapshot as the text in its row."""

from pydantic_core import from_json, to_json

from zugwerk.games.game import JsonObject
from zugwerk.table import snapshot
from zugwerk.table.model import Table

WITH_ESTIMATE = '"estimate":{'
"""What the text of a snapshot contains if its table has an estimate."""


def write(table: Table) -> str:
    return to_json(snapshot.dump(table)).decode()


def read(text: str, options: JsonObject) -> Table:
    return snapshot.load(from_json(text), options)
