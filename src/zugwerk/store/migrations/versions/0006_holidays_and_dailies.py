"""Holidays from correspondence games, and results at the tasks of the day."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, Text

revision = "0006"
down_revision = "0005"


def _player() -> Column[str]:
    return Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True, nullable=False)


def upgrade() -> None:
    op.create_table(
        "holidays",
        _player(),
        Column("since", Double, primary_key=True),
        Column("until", Double, nullable=False),
        Column("taken_at", Double, nullable=False),
        Column("due", Double),
    )
    op.create_index("holidays_by_due", "holidays", ["due"])
    op.create_table(
        "daily_results",
        _player(),
        Column("day", Text, primary_key=True),
        Column("game", Text, primary_key=True),
        Column("score", Integer),
        Column("medal", Text),
        Column("actions", Text, nullable=False),
        Column("sent_at", Double, nullable=False),
    )
