"""The short game: after a number of rounds, material decides."""

from dataclasses import dataclass, replace

from zugwerk.games.star.position import Position

MOST_ROUNDS = 300
EXTRA_ROUNDS = 3


@dataclass(frozen=True)
class Limit:
    """The rounds that were agreed, and how far they are used up. A round gives each seat one turn.

    A capture or a promotion in the last round adds another, or whoever moves last could take a guarded piece for
    nothing. So does a tie for the lead at its end. There are `EXTRA_ROUNDS` at most.
    """

    rounds: int
    extra: int = 0
    passed: int = 0
    """How many seats the turn has passed, empty ones too."""

    def after(self, before: Position, after: Position, turn_taken: bool, gain: bool) -> "Limit":
        """The count after a step. `gain` is whether that was a capture or a promotion."""
        players = before.variant.players
        # After a turn, the same seat is to move again only if all others were skipped.
        seats = (after.turn - before.turn) % players or players * turn_taken
        counted = replace(self, passed=self.passed + seats)
        is_open = (gain and self._seats_left(players) <= players) or (not counted.turns_left(after) and _is_tied(after))
        return replace(counted, extra=min(self.extra + is_open, EXTRA_ROUNDS))

    def turns_left(self, position: Position) -> int:
        """How many more turns the armies on the board have, unless a round is added."""
        return position.turns_within(max(self._seats_left(position.variant.players), 0))

    def rounds_left(self, players: int) -> float:
        """The same in rounds, of which a part may be over."""
        return self._seats_left(players) / players

    def _seats_left(self, players: int) -> int:
        return (self.rounds + self.extra) * players - self.passed


def _is_tied(position: Position) -> bool:
    first, second, *_ = sorted(map(position.material, position.living), reverse=True)
    return first == second
