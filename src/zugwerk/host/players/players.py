"""Players and their tokens."""

import secrets
import time
from dataclasses import replace

from zugwerk.errors import ForbiddenError
from zugwerk.hashing import hashed
from zugwerk.host.codes import new_id
from zugwerk.store import players as stored
from zugwerk.store.database import Database
from zugwerk.store.players import Player

TRANSFER_SECONDS = 600
_CACHED_TOKENS = 20_000


class Players:
    """Authentication. A token is 256 random bits, and only its hash is kept."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: dict[str, Player] = {}

    async def create(self, name: str, bot_game: str | None = None) -> tuple[Player, str]:
        """A new player, and their token."""
        player = Player(new_id(), name, False, time.time(), bot_game)
        token = secrets.token_urlsafe(32)
        await self._database.write(stored.create, player, hashed(token))
        return player, token

    async def by_token(self, token: str) -> Player | None:
        token_hash = hashed(token)
        if self._database.shared:
            return await self._database.read(stored.by_token, token_hash)
        if player := self._known.get(token_hash):
            return player
        if len(self._known) > _CACHED_TOKENS:
            self._forget()
        # Taken before the read: should the player change meanwhile, the old answer goes to a cache that is gone.
        known = self._known
        if player := await self._database.read(stored.by_token, token_hash):
            known[token_hash] = player
        return player

    async def rename(self, player: Player, name: str) -> Player:
        return await self._save(replace(player, name=name))

    async def make_operator(self, player: Player) -> Player:
        return await self._save(replace(player, operator=True))

    async def remove(self, player: Player) -> None:
        await self._database.write(stored.remove, player.id)
        self._forget()

    async def offer_transfer(self, player: Player) -> str:
        """A code with which one other device can become this player, for a few minutes."""
        code = secrets.token_urlsafe(18)
        await self._database.write(stored.offer_transfer, player.id, hashed(code), time.time() + TRANSFER_SECONDS)
        return code

    async def redeem_transfer(self, code: str) -> tuple[Player, str]:
        """The player who made `code`, and a token of its own for the new device."""
        token = secrets.token_urlsafe(32)
        player = await self._database.write(stored.redeem_transfer, hashed(code), hashed(token), time.time())
        if player is None:
            raise ForbiddenError("This link has been used or has expired. Make a new one.", "transfer-expired")
        return player, token

    async def _save(self, player: Player) -> Player:
        await self._database.write(stored.save, player)
        self._forget()
        return player

    def _forget(self) -> None:
        self._known = {}
