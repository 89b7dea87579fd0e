"""Outside programs as players, and the lobby's formats."""

from alembic import op
from sqlalchemy import Column, Text, text

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("players", Column("bot_game", Text))
    op.add_column("tables", Column("waiting_format", Text))
    for name, column, unique in (
        ("tables_by_waiting_format", "waiting_format", False),
        ("one_offer_a_format", "offered_at", True),
    ):
        used = text(f"{column} IS NOT NULL")
        op.create_index(name, "tables", ["waiting_format"], unique=unique, sqlite_where=used, postgresql_where=used)
