"""The arbiter: which moves are legal, what follows from each, and when the game is over."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from zugwerk.errors import IllegalActionError
from zugwerk.games.star import moves
from zugwerk.games.star.board import cell_name
from zugwerk.games.star.moves import Targets, attackers, can_move, in_check, is_mated, king_cell, moved
from zugwerk.games.star.pieces import Kind, Seat
from zugwerk.games.star.position import Defeat, Exit, Mate, Move, Outcome, Position, Skip

LAPSES_THAT_RESIGN = 3


@dataclass(frozen=True)
class Duty:
    """What the help duty asks of the player to move."""

    targets: Targets
    """The safe moves that it leaves."""
    helped: tuple[Seat, ...] = ()
    """The players for whose sake it rules out some moves."""
    helpless: tuple[Seat, ...] = ()
    """The players in check who cannot be helped."""

    @cached_property
    def moves(self) -> tuple[Move, ...]:
        """`targets` as moves, sorted."""
        return tuple(moves.listed(self.targets))


@lru_cache(maxsize=2048)
def duty(position: Position) -> Duty:
    """Narrow the mover's safe moves for each other player in check, in turn order, if the help duty holds."""
    if position.outcome:
        return Duty({})
    variant, board, mover = position.variant, position.board, position.turn
    left = dict(moves.safe_targets(variant, board, mover))
    helped, helpless = [], []
    for seat in position.living_after(mover)[:-1] if variant.help_duty else ():
        if in_check(variant, board, seat):
            tried = moves.listed(left)
            helping = [move for move in tried if not is_mated(variant, moved(variant, board, move), seat)]
            if not helping:
                helpless.append(seat)
            elif len(helping) < len(tried):
                helped.append(seat)
                left = moves.by_origin(helping)
    return Duty(left, tuple(helped), tuple(helpless))


def legal_moves(position: Position) -> tuple[Move, ...]:
    """The moves open to the player to move. There are none exactly when the game is over."""
    return duty(position).moves


def play(position: Position, move: Move) -> Position:
    """The position in which the next player is to move, or the final one. Raises `IllegalActionError`."""
    _require_running(position)
    asked = duty(position)
    if move.target not in asked.targets.get(move.origin, ()):
        raise _refusal(position, move)
    mover, board = position.turn, position.board
    after = replace(
        position,
        board=moved(position.variant, board, move),
        quiet=0 if move.target in board else _counted(position.quiet, progress=board[move.origin].kind is Kind.PAWN),
        lapses=tuple(seat for seat in position.lapses if seat != mover),
        waiting=(),  # A mate waits only where every legal move lifts it.
        events=(),
    )
    final = asked.helpless if position.variant.help_duty else position.living
    return _hand_over(_settle(after, mover, final), mover)


def lapse(position: Position) -> Position:
    """The mover's time for this move has run out: the turn is skipped, even in check, and waiting mates are final."""
    _require_running(position)
    mover = position.turn
    lapses = tuple(sorted((*position.lapses, mover)))
    after = replace(position, quiet=_counted(position.quiet), lapses=lapses, events=(Skip(mover, "lapse"),))
    after = _settle(after, None, after.living)
    if lapses.count(mover) >= LAPSES_THAT_RESIGN and mover in after.living and not after.outcome:
        after = _resign(after, mover)
    return _hand_over(after, None)


def leave(position: Position, seat: Seat) -> Position:
    """`seat` resigns or has spent its game time, on its turn or not."""
    _require_running(position)
    if seat not in position.living:
        raise IllegalActionError("That army has already left the board.", "star-already-out")
    return _begin_turn(_resign(replace(position, events=()), seat), None)


def standing_mate(position: Position) -> Outcome | None:
    """The end that a mate on the board means, for a position that was read from a line and so has no outcome.

    Under the help duty a line does not show who made the mate, and then the outcome names no winner.
    """
    variant, turn = position.variant, position.turn
    if variant.elimination or turn in position.out or len(position.living) < 2:
        return None
    for victim, _ in _mates(position, position.living_after(turn), None):
        others = tuple(seat for seat in position.living if seat != victim)
        if victim != turn and not variant.help_duty:
            return Outcome("mate", (_mate_winner(position, victim, turn),), victim)
        if victim == turn or victim in duty(position).helpless or len(others) == 1:
            candidates = tuple(_checking_seats(position, victim)) if variant.inventor else others
            return Outcome("mate", candidates if len(candidates) == 1 else (), victim)
    return None


def by_material(position: Position) -> Outcome:
    """The outcome if material decided now."""
    most = max(map(position.material, position.living))
    leaders = tuple(seat for seat in position.living if position.material(seat) == most)
    return Outcome("material", leaders[:1] if position.variant.inventor else leaders)


def end_on_material(position: Position) -> Position:
    """The final position, if material decides now. A mate that still waits for help does not count."""
    return replace(position, waiting=(), outcome=by_material(position))


def places(position: Position) -> tuple[int, ...]:
    """Each seat's place, from 1: the winners, the other armies by material, the mated one, then the last to leave."""
    outcome = position.outcome or by_material(position)

    def merit(seat: Seat) -> tuple[bool, bool, bool, int]:
        if seat in position.out:
            return seat in outcome.winners, False, False, position.out.index(seat)
        return seat in outcome.winners, True, seat != outcome.mated, position.material(seat)

    merits = [merit(seat) for seat in range(position.variant.players)]
    return tuple(1 + sum(other > own for other in merits) for own in merits)


def perft(position: Position, depth: int) -> int:
    """The number of sequences of `depth` legal moves."""
    if depth <= 1:
        return sum(map(len, duty(position).targets.values())) if depth else 1
    return sum(perft(play(position, move), depth - 1) for move in legal_moves(position))


def _counted(quiet: int | None, progress: bool = False) -> int | None:
    """The count `quiet` after a turn without a capture."""
    return None if quiet is None else 0 if progress else quiet + 1


def _settle(position: Position, maker: Seat | None, final: Collection[Seat]) -> Position:
    """Take bare kings, then the mates of the seats in `final`, one army at a time. Other mates wait."""
    while not position.outcome:
        order = position.living_after(position.turn)
        armed = {piece.seat for piece in position.board.values() if piece.kind is not Kind.KING}
        if bare := [seat for seat in order if seat not in armed]:
            position = _remove(position, bare[0], "bare-king", maker)
            if position.variant.inventor and not position.variant.elimination and maker is not None:
                return replace(position, waiting=(), outcome=Outcome("bare-king", (maker,)))
            continue
        mates = _mates(position, order, maker)
        position = replace(position, waiting=mates) if mates != position.waiting else position
        mate = next((mate for mate in mates if mate.victim in final), None)
        if mate is None:
            break
        position = _finalise(position, mate)
    return position


def _mates(position: Position, order: list[Seat], maker: Seat | None) -> tuple[Mate, ...]:
    """The mates on the board. One that was waiting keeps its maker, and nobody is credited with their own."""
    makers = dict(position.waiting)
    return tuple(
        Mate(seat, makers.get(seat, None if seat == maker else maker))
        for seat in order
        if is_mated(position.variant, position.board, seat)
    )


def _finalise(position: Position, mate: Mate) -> Position:
    if position.variant.elimination or mate.maker is None or mate.maker in position.out:
        return _remove(position, mate.victim, "mate", mate.maker)
    winner = _mate_winner(position, mate.victim, mate.maker)
    return replace(position, waiting=(), outcome=Outcome("mate", (winner,), mate.victim))


def _mate_winner(position: Position, victim: Seat, maker: Seat) -> Seat:
    """The maker of a mate wins, but under `inventor` only if its own army gives check: else the next army that does."""
    if not position.variant.inventor:
        return maker
    checking = _checking_seats(position, victim)
    return next(seat for seat in (maker, *position.living_after(maker)) if seat in checking)


def _checking_seats(position: Position, victim: Seat) -> set[Seat]:
    board = position.board
    return {board[cell].seat for cell in attackers(position.variant, board, king_cell(board, victim), victim)}


def _remove(position: Position, seat: Seat, reason: Defeat, by: Seat | None) -> Position:
    position = replace(
        position,
        board={cell: piece for cell, piece in position.board.items() if piece.seat != seat},
        quiet=_counted(position.quiet, progress=True),
        out=(*position.out, seat),
        waiting=tuple(mate for mate in position.waiting if mate.victim != seat),
        events=(*position.events, Exit(seat, reason, by)),
    )
    if len(position.living) > 1:
        return position
    return replace(position, waiting=(), outcome=Outcome(reason, position.living, seat if reason == "mate" else None))


def _resign(position: Position, seat: Seat) -> Position:
    waiting = dict(position.waiting)
    uncovered = [other for other in position.living if other not in waiting]
    return _settle(_remove(position, seat, "resignation", None), None, uncovered)


def _hand_over(position: Position, maker: Seat | None) -> Position:
    return position if position.outcome else _begin_turn(_next_seat(position), maker)


def _next_seat(position: Position) -> Position:
    turn = (position.turn + 1) % position.variant.players
    return replace(position, turn=turn, peace=position.peace + 1 if position.quiet is None else 0)


def _begin_turn(position: Position, maker: Seat | None) -> Position:
    """Find who really moves next: pass over empty seats, make mates final that get no help, and skip who is stuck."""
    skipped = 0
    while not position.outcome:
        if position.turn in position.out:
            position = _next_seat(position)
        elif mate := _unhelped_mate(position):
            position = _settle(_finalise(position, mate), maker, ())
            skipped = 0
        elif position.turns_until_material <= 0 or skipped == len(position.living):
            position = end_on_material(position)
        elif can_move(position.variant, position.board, position.turn):
            break
        else:
            events = (*position.events, Skip(position.turn, "no-move"))
            position = _next_seat(replace(position, quiet=_counted(position.quiet), events=events))
            skipped += 1
    return position


def _unhelped_mate(position: Position) -> Mate | None:
    """The first waiting mate that is final before the player to move moves: their own, or one they cannot lift."""
    if not position.waiting:
        return None
    makers = dict(position.waiting)
    doomed = [position.turn] if position.turn in makers else duty(position).helpless
    return next((Mate(seat, makers[seat]) for seat in doomed if seat in makers), None)


def _require_running(position: Position) -> None:
    if position.outcome:
        raise IllegalActionError("The game is over.", "star-game-over")


def _refusal(position: Position, move: Move) -> IllegalActionError:
    variant, board, mover = position.variant, position.board, position.turn
    piece = board.get(move.origin)
    if piece is None or piece.seat != mover:
        code, reason = "star-not-your-piece", f"{variant.colours[mover]} has no piece on {cell_name(move.origin)}"
    elif move.target not in moves.targets(variant, board, move.origin):
        code, reason = "star-out-of-reach", f"the {piece.kind.name.lower()} cannot get there"
    elif in_check(variant, moved(variant, board, move), mover):
        code, reason = "star-king-in-check", "the king would be in check"
    else:
        code, reason = "star-help-duty", "the help duty forbids it, since a player in check would be mated"
    return IllegalActionError(f"{move} is not legal: {reason}.", code, move=str(move))
