"""Gravel rides and their logs."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "rides",
        Column("id", Text, primary_key=True),
        Column("guide_id", Text, ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
        Column("secret_hash", Text, nullable=False),
        Column("code", Text, nullable=False),
        Column("opening", Text),
        Column("summary", Text),
        Column("live", Text),
        Column("logged", Integer, nullable=False),
        Column("size", Integer, nullable=False),
        Column("updated_at", Double, nullable=False),
    )
    op.create_index("rides_by_guide", "rides", ["guide_id"])
    op.create_table(
        "ride_entries",
        Column("ride_id", Text, ForeignKey("rides.id", ondelete="CASCADE"), primary_key=True, nullable=False),
        Column("n", Integer, primary_key=True, autoincrement=False),
        Column("body", Text, nullable=False),
    )
