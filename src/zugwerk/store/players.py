"""Players, and the hashes of their tokens."""

from dataclasses import asdict, dataclass

from sqlalchemy import Connection, delete, insert, select, update

from zugwerk.store.schema import players, tokens


@dataclass(frozen=True)
class Player:
    id: str
    name: str
    operator: bool
    created_at: float
    # For an outside program: the game in which it takes challenges.
    bot_game: str | None = None

    @property
    def is_bot(self) -> bool:
        """Whether this player has declared itself a program. Nothing can make one do so."""
        return self.bot_game is not None


def create(connection: Connection, player: Player, token_hash: str) -> None:
    connection.execute(insert(players).values(asdict(player)))
    connection.execute(insert(tokens).values(hash=token_hash, player_id=player.id))


def by_token(connection: Connection, token_hash: str) -> Player | None:
    query = select(players).join(tokens).where(tokens.c.hash == token_hash, tokens.c.expires_at.is_(None))
    row = connection.execute(query).first()
    return Player(**row._mapping) if row else None


def lock(connection: Connection, player_id: str) -> bool:
    """Make other nodes wait until this transaction has changed the player's rows. False if the player is deleted."""
    own = select(players.c.id).where(players.c.id == player_id)
    return connection.scalar(own.with_for_update(key_share=True)) is not None


def save(connection: Connection, player: Player) -> None:
    connection.execute(update(players).where(players.c.id == player.id).values(asdict(player)))


def remove(connection: Connection, player_id: str) -> None:
    """Delete a player, and with them every row that they own."""
    connection.execute(delete(players).where(players.c.id == player_id))


def offer_transfer(connection: Connection, player_id: str, code_hash: str, expires_at: float) -> None:
    """Keep a one-time code, in place of any earlier one."""
    connection.execute(delete(tokens).where(tokens.c.player_id == player_id, tokens.c.expires_at.is_not(None)))
    connection.execute(insert(tokens).values(hash=code_hash, player_id=player_id, expires_at=expires_at))


def redeem_transfer(connection: Connection, code_hash: str, token_hash: str, now: float) -> Player | None:
    """Turn a one-time code that is still good into a lasting token."""
    still_good = (tokens.c.hash == code_hash) & (tokens.c.expires_at > now)
    connection.execute(update(tokens).where(still_good).values(hash=token_hash, expires_at=None))
    return by_token(connection, token_hash)
