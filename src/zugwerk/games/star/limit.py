"""The short game: after a number of rounds, material decides."""

from dataclasses import dataclass, replace

from zugwerk.games.star.position import Position

MOST_ROUNDS = 300
EXTRA_ROUNDS = 3


@dataclass(frozen=True)
class Limit:
    """The rounds that were agreed, and how far they are used up. A round gives each seat one turn.

    A capture or a promotion in the last round adds another, up to `EXTRA_ROUNDS`. Otherwise whoever moves last could
    take a guarded piece for nothing.
    """

    rounds: int
    extra: int = 0
    passed: int = 0
    """How many seats the turn has passed, empty ones too."""

    def after(self, before: Position, after: Position, turn_taken: bool, gain: bool) -> "Limit":
        """The count after a step. `gain` is whether that was a capture or a promotion."""
        players = before.variant.players
        extends = gain and self.extra < EXTRA_ROUNDS and self._seats_left(players) <= players
        # After a turn, the same seat is to move again only if all others were skipped.
        passed = (after.turn - before.turn) % players or players * turn_taken
        return replace(self, extra=self.extra + extends, passed=self.passed + passed)

    def turns_left(self, position: Position) -> int:
        """How many more turns the armies on the board have, unless a round is added."""
        return position.turns_within(max(self._seats_left(position.variant.players), 0))

    def _seats_left(self, players: int) -> int:
        return (self.rounds + self.extra) * players - self.passed
