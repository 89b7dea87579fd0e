"""Whether a short mate is forced. The engine proposes the winner's moves, and the arbiter tries all the others."""

from zugwerk.games.star import rules
from zugwerk.games.star.coach.search import Search
from zugwerk.games.star.pieces import Seat
from zugwerk.games.star.position import Exit, Position

_MOST_POSITIONS = 40
_SECONDS = 0.004


def mated_in(position: Position) -> list[Seat]:
    """The seats whose mate has just become final."""
    left = [event.seat for event in position.events if isinstance(event, Exit) and event.reason == "mate"]
    ended = position.outcome.mated if position.outcome else None
    return left if ended is None or ended in left else [*left, ended]


def is_forced(search: Search, position: Position, winner: Seat, victim: Seat, moves: int) -> bool:
    """Whether `winner` mates `victim` within so many `moves` of its own, whatever anybody else plays.

    It gives up, and says no, where that takes more than a few dozen positions to show.
    """
    budget = _MOST_POSITIONS

    def holds(position: Position, moves: int) -> bool:
        nonlocal budget
        if victim in mated_in(position):
            return True
        if position.outcome or not moves or winner in position.out:
            return False
        if position.turn == winner:
            return holds(rules.play(position, search(position, moves * _SECONDS)[0][0]), moves - 1)
        replies = rules.legal_moves(position)
        budget -= len(replies)
        return budget >= 0 and all(holds(rules.play(position, reply), moves) for reply in replies)

    return holds(position, moves)
