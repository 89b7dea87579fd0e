"""The characters' states and memories, and reviews."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, Text

revision = "0003"
down_revision = "0002"


def _owner(parent: str, name: str) -> Column[str]:
    return Column(name, Text, ForeignKey(f"{parent}.id", ondelete="CASCADE"), primary_key=True, nullable=False)


def upgrade() -> None:
    op.create_table(
        "circles",
        _owner("tables", "table_id"),
        Column("version", Integer, nullable=False),
        Column("body", Text, nullable=False),
        Column("position", Text, nullable=False),
    )
    op.create_table(
        "memories",
        _owner("players", "player_id"),
        Column("character", Text, primary_key=True),
        Column("body", Text, nullable=False),
    )
    op.create_table(
        "reviews",
        _owner("tables", "table_id"),
        Column("part", Text, primary_key=True),
        Column("progress", Double, nullable=False),
        Column("renewed_at", Double, nullable=False),
        Column("failure", Text),
        Column("body", Text),
    )
