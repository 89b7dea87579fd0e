"""The SQL tables as they are now. A change here needs a migration, and a test holds the two together."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, MetaData, Table, Text, UniqueConstraint

metadata = MetaData()


def owned_by(parent: str, name: str, primary_key: bool = False) -> Column[str]:
    """A column that ties a row to one of `parent`, with which it is deleted."""
    return Column(name, Text, ForeignKey(f"{parent}.id", ondelete="CASCADE"), primary_key=primary_key, nullable=False)


# The server's own keys and switches.
facts = Table("facts", metadata, Column("name", Text, primary_key=True), Column("value", Text, nullable=False))

# One row: the last heartbeat of any node, and the sum of the gaps between them.
uptime = Table(
    "uptime",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("beat", Double, nullable=False),
    Column("lost", Double, nullable=False),
)

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("operator", Boolean, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("bot_game", Text),
)

# A token with `expires_at` is a one-time code that carries a player to another device.
tokens = Table(
    "tokens",
    metadata,
    Column("hash", Text, primary_key=True),
    owned_by("players", "player_id"),
    Column("expires_at", Double),
    Index("tokens_by_player", "player_id"),
)

# A track, under the hash of its JSON. The `options` of those who have it as their `attachment` hold only that hash.
attachments = Table(
    "attachments", metadata, Column("digest", Text, primary_key=True), Column("body", Text, nullable=False)
)

trials = Table(
    "trials",
    metadata,
    Column("id", Text, primary_key=True),
    owned_by("players", "host_id"),
    Column("game", Text, nullable=False),
    Column("options", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("attachment", Text, ForeignKey("attachments.digest")),
    Index("trials_by_host", "host_id"),
    Index("trials_by_attachment", "attachment"),
)

# `snapshot` is the table itself, as snapshot.py writes it. The other columns repeat what timers and lists ask for.
tables = Table(
    "tables",
    metadata,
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
    Column("waiting_format", Text),
)
for _name in ("offered_at", "on_show_at", "deadline", "computer_due", "notice_due", "trial_id", "waiting_format"):
    _used = tables.c[_name].is_not(None)
    Index(f"tables_by_{_name}", tables.c[_name], sqlite_where=_used, postgresql_where=_used)
# Of two who ask for a format at once, on whichever nodes, only one can open an offer. The other has to join it.
_offered = tables.c.offered_at.is_not(None)
Index("one_offer_a_format", tables.c.waiting_format, unique=True, sqlite_where=_offered, postgresql_where=_offered)

# What never changes is apart, so that a move does not write it again.
setups = Table(
    "setups",
    metadata,
    owned_by("tables", "table_id", primary_key=True),
    Column("options", Text, nullable=False),
    Column("start", Text, nullable=False),
    Column("attachment", Text, ForeignKey("attachments.digest")),
    Index("setups_by_attachment", "attachment"),
)

# By `finished_at` a player's open games are found without reading their old ones.
members = Table(
    "members",
    metadata,
    owned_by("tables", "table_id", primary_key=True),
    owned_by("players", "player_id", primary_key=True),
    Column("finished_at", Double),
    Index("members_by_player", "player_id", "finished_at"),
)

entries = Table(
    "entries",
    metadata,
    owned_by("tables", "table_id", primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("key", Text),
    Column("body", Text, nullable=False),
    UniqueConstraint("table_id", "key", name="entries_by_key"),
)

messages = Table(
    "messages",
    metadata,
    owned_by("tables", "table_id", primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("player_id", Text),
    Column("body", Text),
    Index("messages_by_player", "player_id"),
)

# One row an open socket. Its node renews `expires_at`, so the rows of a node that has died fall away.
visits = Table(
    "visits",
    metadata,
    Column("id", Text, primary_key=True),
    Column("node", Text, nullable=False),
    Column("table_id", Text, nullable=False),
    Column("player_id", Text),
    Column("looking", Boolean, nullable=False),
    Column("expires_at", Double, nullable=False),
    Index("visits_by_table", "table_id"),
)

subscriptions = Table(
    "subscriptions",
    metadata,
    Column("endpoint", Text, primary_key=True),
    owned_by("players", "player_id"),
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Index("subscriptions_by_player", "player_id"),
)

# `since` and `until` are uptimes. So is `due`: when the player's tables are next to be brought up to date with it.
holidays = Table(
    "holidays",
    metadata,
    owned_by("players", "player_id", primary_key=True),
    Column("since", Double, primary_key=True),
    Column("until", Double, nullable=False),
    Column("taken_at", Double, nullable=False),
    Column("due", Double),
    Index("holidays_by_due", "due"),
)

# The characters at a table, and the last position that they have seen.
circles = Table(
    "circles",
    metadata,
    owned_by("tables", "table_id", primary_key=True),
    Column("version", Integer, nullable=False),
    Column("body", Text, nullable=False),
    Column("position", Text, nullable=False),
)

memories = Table(
    "memories",
    metadata,
    owned_by("players", "player_id", primary_key=True),
    Column("character", Text, primary_key=True),
    Column("body", Text, nullable=False),
)

# A `part` is the findings, or a model's report in one language. Whoever works on it keeps `renewed_at` fresh.
reviews = Table(
    "reviews",
    metadata,
    owned_by("tables", "table_id", primary_key=True),
    Column("part", Text, primary_key=True),
    Column("progress", Double, nullable=False),
    Column("renewed_at", Double, nullable=False),
    Column("failure", Text),
    Column("body", Text),
)

# An invitation's code is derived from `invitation`. `counted` is the number of the last game to have ended.
clubs = Table(
    "clubs",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("invitation", Integer, nullable=False),
    Column("counted", Integer, nullable=False),
    Column("created_at", Double, nullable=False),
)

# Results belong to the member and not the player, so that they outlast a lost phone or a deleted player.
club_members = Table(
    "club_members",
    metadata,
    Column("id", Text, primary_key=True),
    owned_by("clubs", "club_id"),
    Column("player_id", Text, ForeignKey("players.id", ondelete="SET NULL")),
    Column("name", Text, nullable=False),
    Column("organiser", Boolean, nullable=False),
    Column("status", Text, nullable=False),
    Column("joined_at", Double, nullable=False),
    Column("recovery_hash", Text),
    Column("recovery_until", Double),
    UniqueConstraint("club_id", "player_id", name="club_members_once"),
    Index("club_members_by_player", "player_id"),
)

# `ends_at` is a trial's deadline, or when the last game of the last round ended. `plan` has a league's coming rounds.
events = Table(
    "events",
    metadata,
    Column("id", Text, primary_key=True),
    owned_by("clubs", "club_id"),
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
    Index("events_by_club", "club_id", "ends_at"),
)

event_setups = Table(
    "event_setups",
    metadata,
    owned_by("events", "event_id", primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("title", Text),
    Column("par", Integer),
    Column("options", Text, nullable=False),
    Column("attachment", Text, ForeignKey("attachments.digest")),
    Index("event_setups_by_attachment", "attachment"),
)

entrants = Table(
    "entrants",
    metadata,
    owned_by("events", "event_id", primary_key=True),
    owned_by("club_members", "member_id", primary_key=True),
    Column("active", Boolean, nullable=False),
    Index("entrants_by_member", "member_id"),
)

# It has its table's id, and outlasts the table. A bye has none. `counted` is its place among the club's results.
club_games = Table(
    "club_games",
    metadata,
    Column("id", Text, primary_key=True),
    owned_by("clubs", "club_id"),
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
    Index("club_games_by_end", "club_id", "finished_at"),
    Index("club_games_in_order", "club_id", "counted"),
    Index("club_games_by_event", "event_id", "finished_at"),
)

# `played` is the place before any correction. `game` and `counted` repeat the game's, for a member's last results.
club_seats = Table(
    "club_seats",
    metadata,
    owned_by("club_games", "game_id", primary_key=True),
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
    Index("club_seats_by_member", "member_id", "game", "counted"),
)

# This and the next follow from the seats, and are kept so that no page has to read a club's whole past.
ratings = Table(
    "ratings",
    metadata,
    owned_by("club_members", "member_id", primary_key=True),
    Column("game", Text, primary_key=True),
    Column("mean", Double, nullable=False),
    Column("deviation", Double, nullable=False),
    Column("games", Integer, nullable=False),
)

head_to_head = Table(
    "head_to_head",
    metadata,
    owned_by("club_members", "member_id", primary_key=True),
    Column("game", Text, primary_key=True),
    Column("opponent_id", Text, primary_key=True),
    Column("won", Integer, nullable=False),
    Column("drawn", Integer, nullable=False),
    Column("lost", Integer, nullable=False),
)

# `day` is written 2027-01-31. By the key, a club's ranking reads one day of each member.
daily_results = Table(
    "daily_results",
    metadata,
    owned_by("players", "player_id", primary_key=True),
    Column("day", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("score", Integer),
    Column("medal", Text),
    Column("actions", Text, nullable=False),
    Column("sent_at", Double, nullable=False),
)
