"""Clubs, with their members, events, games and ratings."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, Text, UniqueConstraint

revision = "0005"
down_revision = "0004"


def _owned_by(parent: str, name: str, primary_key: bool = False) -> Column[str]:
    return Column(name, Text, ForeignKey(f"{parent}.id", ondelete="CASCADE"), primary_key=primary_key, nullable=False)


def upgrade() -> None:
    op.create_table(
        "clubs",
        Column("id", Text, primary_key=True),
        Column("name", Text, nullable=False),
        Column("invitation", Integer, nullable=False),
        Column("counted", Integer, nullable=False),
        Column("created_at", Double, nullable=False),
    )
    op.create_table(
        "club_members",
        Column("id", Text, primary_key=True),
        _owned_by("clubs", "club_id"),
        Column("player_id", Text, ForeignKey("players.id", ondelete="SET NULL")),
        Column("name", Text, nullable=False),
        Column("organiser", Boolean, nullable=False),
        Column("status", Text, nullable=False),
        Column("joined_at", Double, nullable=False),
        Column("recovery_hash", Text),
        Column("recovery_until", Double),
        UniqueConstraint("club_id", "player_id", name="club_members_once"),
    )
    op.create_index("club_members_by_player", "club_members", ["player_id"])
    op.create_table(
        "events",
        Column("id", Text, primary_key=True),
        _owned_by("clubs", "club_id"),
        Column("name", Text, nullable=False),
        Column("format", Text, nullable=False),
        Column("game", Text, nullable=False),
        Column("seats", Integer, nullable=False),
        Column("rounds", Integer, nullable=False),
        Column("rated", Boolean, nullable=False),
        Column("clock", Text, nullable=False),
        Column("fill", Text),
        Column("paired", Integer, nullable=False),
        Column("plan", Text),
        Column("created_at", Double, nullable=False),
        Column("ends_at", Double),
    )
    op.create_index("events_by_club", "events", ["club_id", "ends_at"])
    op.create_table(
        "event_setups",
        _owned_by("events", "event_id", primary_key=True),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("title", Text),
        Column("par", Integer),
        Column("options", Text, nullable=False),
        Column("attachment", Text, ForeignKey("attachments.digest")),
    )
    op.create_index("event_setups_by_attachment", "event_setups", ["attachment"])
    op.create_table(
        "entrants",
        _owned_by("events", "event_id", primary_key=True),
        _owned_by("club_members", "member_id", primary_key=True),
        Column("active", Boolean, nullable=False),
    )
    op.create_index("entrants_by_member", "entrants", ["member_id"])
    op.create_table(
        "club_games",
        Column("id", Text, primary_key=True),
        _owned_by("clubs", "club_id"),
        Column("event_id", Text, ForeignKey("events.id", ondelete="CASCADE")),
        Column("round", Integer, nullable=False),
        Column("number", Integer, nullable=False),
        Column("game", Text, nullable=False),
        Column("started", Boolean, nullable=False),
        Column("finished_at", Double),
        Column("counted", Integer),
        Column("unrated", Text),
        Column("corrected_by", Text),
        Column("corrected_at", Double),
        Column("note", Text),
    )
    op.create_index("club_games_by_end", "club_games", ["club_id", "finished_at"])
    op.create_index("club_games_in_order", "club_games", ["club_id", "counted"])
    op.create_index("club_games_by_event", "club_games", ["event_id", "finished_at"])
    op.create_table(
        "club_seats",
        _owned_by("club_games", "game_id", primary_key=True),
        Column("seat", Integer, primary_key=True, autoincrement=False),
        Column("member_id", Text, ForeignKey("club_members.id", ondelete="CASCADE")),
        Column("character", Text),
        Column("absent", Boolean, nullable=False),
        Column("game", Text, nullable=False),
        Column("counted", Integer),
        Column("place", Integer),
        Column("played", Integer),
        Column("moves", Integer),
        Column("mean_before", Double),
        Column("deviation_before", Double),
        Column("mean_after", Double),
    )
    op.create_index("club_seats_by_member", "club_seats", ["member_id", "game", "counted"])
    op.create_table(
        "ratings",
        _owned_by("club_members", "member_id", primary_key=True),
        Column("game", Text, primary_key=True),
        Column("mean", Double, nullable=False),
        Column("deviation", Double, nullable=False),
        Column("games", Integer, nullable=False),
    )
    op.create_table(
        "head_to_head",
        _owned_by("club_members", "member_id", primary_key=True),
        Column("game", Text, primary_key=True),
        Column("opponent_id", Text, primary_key=True),
        Column("won", Integer, nullable=False),
        Column("drawn", Integer, nullable=False),
        Column("lost", Integer, nullable=False),
    )
