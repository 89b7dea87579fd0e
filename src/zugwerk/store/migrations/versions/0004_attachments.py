"""Each track is stored once."""

import json
from hashlib import sha256

from alembic import op
from sqlalchemy import Column, Text, text

revision = "0004"
down_revision = "0003"

_ADD = text("INSERT INTO attachments VALUES (:digest, :body) ON CONFLICT (digest) DO NOTHING")


def upgrade() -> None:
    op.create_table("attachments", Column("digest", Text, primary_key=True), Column("body", Text, nullable=False))
    for table, key in (("setups", "table_id"), ("trials", "id")):
        # Alembic would rebuild a table of SQLite's to give it a foreign key.
        op.execute(f"ALTER TABLE {table} ADD COLUMN attachment TEXT REFERENCES attachments (digest)")
        op.create_index(f"{table}_by_attachment", table, ["attachment"])
        _move_tracks(table, key)


def _move_tracks(table: str, key: str) -> None:
    connection = op.get_bind()
    read = text(f"SELECT options FROM {table} WHERE {key} = :id")
    write = text(f"UPDATE {table} SET options = :options, attachment = :digest WHERE {key} = :id")
    # One at a time, since each may have megabytes.
    for row_id in connection.scalars(text(f"SELECT {key} FROM {table}")).all():
        options = json.loads(connection.execute(read, {"id": row_id}).scalar_one())
        if isinstance(options.get("track"), dict):
            body = json.dumps(options["track"], separators=(",", ":"))
            digest = sha256(body.encode()).hexdigest()
            connection.execute(_ADD, {"digest": digest, "body": body})
            connection.execute(
                write, {"id": row_id, "options": json.dumps(options | {"track": digest}), "digest": digest}
            )
