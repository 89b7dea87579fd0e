"""The limits on challenges, wherever they are made."""

from collections.abc import Sequence

from zugwerk.errors import ConflictError, InputError, LimitError
from zugwerk.host.rate_limit import RateLimiter
from zugwerk.host.tables.tables import Tables
from zugwerk.table.model import Seat

MOST_RECEIVED = 20
_REPEATS, _REPEAT_SECONDS = 10, 600


class ChallengeLimits:
    """Keeps one player from pestering another, and many from burying somebody's games under challenges."""

    def __init__(self, tables: Tables, most_open: int) -> None:
        self._tables, self._most_open = tables, most_open
        self._repeats = RateLimiter("many challenges to this player", _REPEATS, _REPEAT_SECONDS)

    async def require_room(self, challenger: str, seats: Sequence[Seat]) -> None:
        """Refuse unless `challenger` may challenge all for whom one of `seats` is reserved."""
        opponents = {seat.reserved_for: seat.name for seat in seats if seat.reserved_for}
        if challenger in opponents:
            raise InputError("You cannot challenge yourself.", "own-challenge")
        own = await self._tables.of_player(challenger)
        made = [table for table in own if table.challenge and table.awaited and table.owner == challenger]
        for opponent, name in opponents.items():
            if any(opponent in table.awaited for table in made):
                raise ConflictError(f"{name} has yet to answer your last challenge.", "challenge-open", name=name)
            theirs = await self._tables.of_player(opponent)
            if sum(table.challenge and opponent in table.awaited for table in theirs) >= MOST_RECEIVED:
                raise LimitError(f"{name} has too many challenges to answer already.", "much-challenged", name=name)
        if len(made) >= (limit := self._most_open):
            raise LimitError(f"You have {limit} open challenges. Withdraw one first.", "many-challenges", limit=limit)
        for opponent in opponents:
            self._repeats.spend(f"{challenger}/{opponent}")
