"""Players, tables and their records."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, Text, UniqueConstraint, text

revision = "0001"
down_revision = None


def _owned_by(parent: str, name: str, primary_key: bool = False) -> Column[str]:
    return Column(name, Text, ForeignKey(f"{parent}.id", ondelete="CASCADE"), primary_key=primary_key, nullable=False)


def upgrade() -> None:
    _create_server_and_players()
    _create_tables()
    _create_chat_and_presence()


def _create_server_and_players() -> None:
    op.create_table("facts", Column("name", Text, primary_key=True), Column("value", Text, nullable=False))
    op.create_table(
        "uptime",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("beat", Double, nullable=False),
        Column("lost", Double, nullable=False),
    )
    op.execute("INSERT INTO uptime VALUES (1, 0, 0)")
    op.create_table(
        "players",
        Column("id", Text, primary_key=True),
        Column("name", Text, nullable=False),
        Column("operator", Boolean, nullable=False),
        Column("created_at", Double, nullable=False),
    )
    op.create_table(
        "tokens",
        Column("hash", Text, primary_key=True),
        _owned_by("players", "player_id"),
        Column("expires_at", Double),
    )
    op.create_index("tokens_by_player", "tokens", ["player_id"])


def _create_tables() -> None:
    op.create_table(
        "trials",
        Column("id", Text, primary_key=True),
        _owned_by("players", "host_id"),
        Column("game", Text, nullable=False),
        Column("options", Text, nullable=False),
        Column("created_at", Double, nullable=False),
    )
    op.create_index("trials_by_host", "trials", ["host_id"])
    op.create_table(
        "tables",
        Column("id", Text, primary_key=True),
        Column("version", Integer, nullable=False),
        Column("offered_at", Double),
        Column("on_show_at", Double),
        Column("deadline", Double),
        Column("computer_due", Double),
        Column("notice_due", Double),
        Column("trial_id", Text),
        Column("updated_at", Double, nullable=False),
        Column("snapshot", Text, nullable=False),
    )
    for name in ("offered_at", "on_show_at", "deadline", "computer_due", "notice_due", "trial_id"):
        used = text(f"{name} IS NOT NULL")
        op.create_index(f"tables_by_{name}", "tables", [name], sqlite_where=used, postgresql_where=used)
    op.create_table(
        "setups",
        _owned_by("tables", "table_id", primary_key=True),
        Column("options", Text, nullable=False),
        Column("start", Text, nullable=False),
    )
    op.create_table(
        "members",
        _owned_by("tables", "table_id", primary_key=True),
        _owned_by("players", "player_id", primary_key=True),
        Column("finished_at", Double),
    )
    op.create_index("members_by_player", "members", ["player_id", "finished_at"])
    op.create_table(
        "entries",
        _owned_by("tables", "table_id", primary_key=True),
        Column("seq", Integer, primary_key=True, autoincrement=False),
        Column("key", Text),
        Column("body", Text, nullable=False),
        UniqueConstraint("table_id", "key", name="entries_by_key"),
    )


def _create_chat_and_presence() -> None:
    op.create_table(
        "messages",
        _owned_by("tables", "table_id", primary_key=True),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("player_id", Text),
        Column("body", Text),
    )
    op.create_index("messages_by_player", "messages", ["player_id"])
    op.create_table(
        "visits",
        Column("id", Text, primary_key=True),
        Column("node", Text, nullable=False),
        Column("table_id", Text, nullable=False),
        Column("player_id", Text),
        Column("looking", Boolean, nullable=False),
        Column("expires_at", Double, nullable=False),
    )
    op.create_index("visits_by_table", "visits", ["table_id"])
    op.create_table(
        "subscriptions",
        Column("endpoint", Text, primary_key=True),
        _owned_by("players", "player_id"),
        Column("p256dh", Text, nullable=False),
        Column("auth", Text, nullable=False),
        Column("language", Text, nullable=False),
        Column("created_at", Double, nullable=False),
    )
    op.create_index("subscriptions_by_player", "subscriptions", ["player_id"])
