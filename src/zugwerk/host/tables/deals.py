"""People's deals: who may make one, and the warning before a move that would break one."""

from functools import partial

from zugwerk.characters.deals.acts import Act, acting_seat, perform
from zugwerk.characters.deals.breaches import Breach, breaches_of, hinders_partner, is_in_pact, require_own_move
from zugwerk.characters.deals.undo import undo
from zugwerk.characters.deals.views import DealsView, deals_view
from zugwerk.characters.state import SocialState
from zugwerk.host.rate_limit import RateLimiter
from zugwerk.host.tables.characters import Characters
from zugwerk.host.tables.tables import Tables
from zugwerk.store.players import Player
from zugwerk.table.model import Table


class Deals:
    """Deals are stored with the characters' state, and count against the chat's rate limit."""

    def __init__(self, tables: Tables, characters: Characters, rate_limiter: RateLimiter) -> None:
        self._rules, self._characters, self._rate_limiter = tables.rules, characters, rate_limiter

    async def view(self, table: Table) -> DealsView:
        return deals_view(await self._characters.state(table) or SocialState())

    async def stored_view(self, table: Table) -> DealsView | None:
        """For a socket, which is told again when the deals have caught up with the table."""
        state = await self._characters.stored_state(table)
        return deals_view(state) if state else None

    async def act(
        self, table: Table, player: Player, act: Act, partner: int, target: int | None, seat: int | None
    ) -> DealsView:
        actor = acting_seat(table, player.id, seat)
        self._rate_limiter.spend(player.id)
        deed = partial(perform, act=act, seat=actor, partner=partner, target=target)
        return deals_view((await self._characters.update(table.id, deed)).state)

    async def undo(self, table: Table, player: Player, message: int) -> DealsView:
        self._rate_limiter.spend(player.id)
        deed = partial(undo, seats=list(table.seats_of(player.id)), message=message)
        return deals_view((await self._characters.update(table.id, deed)).state)

    async def breaches(self, table: Table, player: Player, action: str) -> list[Breach]:
        """The attacks on partners that `action` would be, if the player made it now."""
        require_own_move(table, player.id, action)
        state = await self._characters.state(table)
        if not state or not is_in_pact(table, state):
            return []
        hinders = await self._rules.run(table, partial(hinders_partner, table, state, action))
        blocked = await self._characters.blocked_by(table, table.position, action) if hinders else ()
        return await self._rules.run(table, partial(breaches_of, table, state, action, blocked))
