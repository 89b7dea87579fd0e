"""How a game could go on after a move: one short search after another, each move played by the arbiter."""

from dataclasses import dataclass

from zugwerk.games.star import rules
from zugwerk.games.star.coach.search import FORCED, Search
from zugwerk.games.star.explain.control import spoils
from zugwerk.games.star.moves import in_check
from zugwerk.games.star.pieces import Seat
from zugwerk.games.star.position import Exit, Move, Position

WORTH_TELLING = 2
"""The least material, in pawns, that is more than a detail: a knight for a pawn."""
DECISIVE = 1000
_DUEL_ROUNDS, _CROWD_ROUNDS = 4, 2
# A search further along has less to find, since the line ends sooner after it.
_LATER_THOUGHT = 0.25


@dataclass(frozen=True)
class Line:
    """Legal `moves`, and the `positions` before and after each. It is seen from the seat that makes the first."""

    positions: tuple[Position, ...]
    moves: tuple[Move, ...] = ()

    @classmethod
    def of(cls, start: Position, *moves: Move) -> "Line":
        """Raises `IllegalActionError`."""
        line = cls((start,))
        for move in moves:
            line = line.then(move)
        return line

    def then(self, move: Move) -> "Line":
        return Line((*self.positions, rules.play(self.end, move)), (*self.moves, move))

    def first(self, count: int) -> "Line":
        return Line(self.positions[: count + 1], self.moves[:count])

    @property
    def seat(self) -> Seat:
        return self.positions[0].turn

    @property
    def end(self) -> Position:
        return self.positions[-1]

    @property
    def is_duel(self) -> bool:
        return len(self.positions[0].living) == 2

    @property
    def is_over(self) -> bool:
        """Whether the game has ended, at least for the seat."""
        return self.end.outcome is not None or self.seat in self.end.out

    @property
    def gains(self) -> list[int]:
        """What each move wins or costs the seat, in pawns. Among several rivals, only a capture costs it anything."""
        return [self._gain(position, move) for position, move in zip(self.positions, self.moves, strict=False)]

    @property
    def net(self) -> int:
        return sum(self.gains)

    @property
    def worth(self) -> int:
        """`net`, or ±`DECISIVE` if the seat has won or lost. A shared win is neither."""
        winners = self.end.outcome.winners if self.end.outcome else ()
        if self.is_over and self.seat not in winners:
            return -DECISIVE
        return DECISIVE if winners == (self.seat,) else self.net

    @property
    def knockouts(self) -> list[int]:
        """The moves after which an army that the seat has beaten leaves the board."""
        events = ((index, event) for index, position in enumerate(self.positions[1:]) for event in position.events)
        return [index for index, event in events if isinstance(event, Exit) and event.by == self.seat]

    def _gain(self, position: Position, move: Move) -> int:
        variant, board = position.variant, position.board
        if position.turn == self.seat:
            return spoils(variant, board, move)
        if self.is_duel:
            return -spoils(variant, board, move)
        prey = board.get(move.target)
        return -variant.values[prey.kind] if prey and prey.seat == self.seat else 0


def refutation(search: Search, line: Line, seconds: float) -> Line:
    """`line`, played on until its seat has lost something for good, or the search has gone far enough.

    The seat has the last word, so that half an exchange never passes for a loss.
    """
    return _trimmed(_played_on(search, line, seconds, -1), len(line.moves))


def follow_up(search: Search, line: Line, seconds: float) -> Line:
    """Likewise until the seat has won something. Here its rivals have the last word."""
    longer = _played_on(search, line, seconds, 1)
    if not longer.is_over and longer.positions[-2].turn == line.seat and longer != line:
        longer = longer.first(len(longer.moves) - 1)
    return _trimmed(longer, len(line.moves))


def best_play(search: Search, line: Line, seconds: float, length: int) -> Line:
    """`line`, played on to `length` moves or the end of the game, with every army out for itself.

    The first reply gets `seconds`, and each later one less, since less of the line depends on it.
    """
    while len(line.moves) < length and not line.end.outcome:
        line = line.then(search(line.end, seconds / len(line.moves))[0][0])
    return line


def _played_on(search: Search, line: Line, seconds: float, sign: int) -> Line:
    seat, living = line.seat, line.positions[0].living
    # Left to themselves, several rivals may have better things to do than to show what is wrong with the move.
    grudges = {} if line.is_duel else dict.fromkeys(living, -1) | {seat: 1}
    rounds, quiet_rounds = _DUEL_ROUNDS if line.is_duel else _CROWD_ROUNDS, 0
    thought, longest = seconds / (len(living) - 1), len(line.moves) + rounds * len(living)
    while rounds and not line.is_over and len(line.moves) < longest:
        position, share = line.end, 1 if len(line.moves) < len(living) else _LATER_THOUGHT
        move, score = search(position, share * thought, grudges=None if position.turn == seat else grudges)[0]
        line = line.then(move)
        if position.turn != seat:
            continue
        rounds -= 1
        if _ends_quietly(line) and not (line.is_duel and abs(score) > FORCED):
            # A fork takes one quiet round. After a second, what happens has little to do with the first move.
            quiet_rounds += 1
            if quiet_rounds > 1 or sign * line.net >= WORTH_TELLING:
                break
    return line


def _ends_quietly(line: Line) -> bool:
    """Whether the last move wins nothing, and neither answers a check nor gives one."""
    checks = (in_check(it.variant, it.board, seat) for it in line.positions[-2:] for seat in it.living)
    return not line.gains[-1] and not any(checks)


def _trimmed(line: Line, given: int) -> Line:
    """Without the moves after the last that matters, but with the `given` ones and at least one reply."""
    if line.is_over:
        return line
    matters = [*line.knockouts, *(index for index, gain in enumerate(line.gains) if gain)]
    return line.first(max(2, given, *(index + 1 for index in matters)))
