"""What a move would do to the mover's pacts, told before it is made."""

from collections.abc import Sequence
from dataclasses import dataclass

from zugwerk.characters.situation import event_of, situation_of
from zugwerk.characters.state import SocialState
from zugwerk.errors import ForbiddenError, IllegalActionError
from zugwerk.table import play
from zugwerk.table.clock import Moment
from zugwerk.table.model import Table


@dataclass(frozen=True)
class Breach:
    """An attack on the mover's `partner`. It `breaks` their pact, or else is let pass this once."""

    partner: int
    breaks: bool


def require_own_move(table: Table, player: str, action: str) -> None:
    if table.to_move not in table.seats_of(player):
        raise ForbiddenError("It is not your turn.", "not-your-turn")
    if action not in table.legal:
        raise IllegalActionError(f"{action} is not allowed.")


def is_in_pact(table: Table, state: SocialState) -> bool:
    """Whether the seat to move has any."""
    return table.to_move is not None and bool(state.pacts_of(table.to_move))


def hinders_partner(table: Table, state: SocialState, action: str) -> bool:
    """Whether the game's computer has to say if `action` is a block that costs."""
    assert table.to_move is not None
    return any(state.word_of(table.to_move, seat) for seat in table.rules.hindered(table.state, action))


def breaches_of(table: Table, state: SocialState, action: str, blocked: Sequence[int]) -> list[Breach]:
    """For a legal action of the seat to move, which hinders the seats `blocked` at a cost."""
    after, entry = play.move(table, action, Moment(0, 0))
    assert entry
    rules = table.rules
    before, then = situation_of(rules, table.state, None), situation_of(rules, after.state, after.result)
    event = event_of(rules, table.state, entry, before, then, blocked)
    return [
        Breach(victim, not pact.lets_pass(event.seat, harm))
        for victim, harm in event.harm.items()
        if not event.forced and (pact := state.word_of(event.seat, victim))
    ]
