"""Forced mates, proved by the plain rules. Every other army may do anything to prevent them."""

from collections.abc import Iterator
from itertools import groupby

from zugwerk.games.star.board import Cell
from zugwerk.games.star.explain.kings import checking, lifted
from zugwerk.games.star.moves import attackers, in_check, king_cell, moved, targets
from zugwerk.games.star.pieces import Kind, Seat
from zugwerk.games.star.position import Move, Position
from zugwerk.games.star.rules import legal_moves, play


def has_mated(position: Position, seat: Seat) -> bool:
    """Whether `seat` has won by a mate."""
    outcome = position.outcome
    return outcome is not None and outcome.reason == "mate" and outcome.winners == (seat,)


def checks(position: Position) -> Iterator[tuple[Move, Seat]]:
    """The legal moves after which another army is in check, from whichever piece, each with that army."""
    variant, board, moves = position.variant, position.board, legal_moves(position)
    for victim in position.living_after(position.turn)[:-1]:
        if in_check(variant, board, victim):
            yield from ((move, victim) for move in moves if in_check(variant, moved(variant, board, move), victim))
        else:
            yield from ((move, victim) for move in checking(variant, board, moves, victim))


def mates_in_one(position: Position) -> Iterator[Move]:
    """The moves that win by checking a king. A mate that only an army's leaving uncovers is not looked for."""
    variant, board, found = position.variant, position.board, set()
    for victim, group in groupby(checks(position), key=lambda check: check[1]):
        vacated, free = lifted(board, king_cell(board, victim)), flights(position, victim)
        for move, _ in group:
            # Most checks leave the king a flight, which is much quicker to see than to play them.
            after = moved(variant, vacated, move)
            if move in found or not all(attackers(variant, after, cell, victim) for cell in free):
                continue
            if has_mated(play(position, move), position.turn):
                found.add(move)
                yield move


def keys(position: Position, moves: int, *, by_checks: bool = False) -> Iterator[Move]:
    """The first moves that mate within so many `moves` of the mover's, checks first. `by_checks` tries no others."""
    if moves == 1:
        yield from mates_in_one(position)
        return
    tried = [move for move, _ in checks(position)] + ([] if by_checks else list(legal_moves(position)))
    for move in dict.fromkeys(tried):
        if forces_mate(play(position, move), position.turn, moves - 1, by_checks=by_checks):
            yield move


def forces_mate(position: Position, seat: Seat, moves: int, *, by_checks: bool = False) -> bool:
    """Whether `seat` mates within so many `moves` of its own, whoever is to move."""
    if position.outcome or not moves or seat in position.out:
        return has_mated(position, seat)
    if position.turn == seat:
        return any(any(keys(position, within, by_checks=by_checks)) for within in range(1, moves + 1))
    return defence(position, seat, moves, by_checks=by_checks) is None


def defence(position: Position, seat: Seat, moves: int, *, by_checks: bool = False) -> Move | None:
    """A move of another army, whose turn it is, after which `seat` has no mate within so many `moves`."""
    # A check leaves `seat` few moves to try, which pays where each of those begins a search.
    forcing = [move for move, _ in checks(position)] if moves > 1 else []
    for reply in dict.fromkeys([*forcing, *likely_defences(position)]):
        if not forces_mate(play(position, reply), seat, moves, by_checks=by_checks):
            return reply
    return None


def only_mate(position: Position, moves: int) -> list[Move] | None:
    """A line of all armies' moves that mates in exactly so many, if at each of the mover's turns no other move does."""
    if any(any(keys(position, fewer)) for fewer in range(1, moves)):
        return None
    found = keys(position, moves)
    key = next(found, None)
    rest = key and _longest_defence(play(position, key), position.turn, moves - 1)
    return None if key is None or rest is None or any(found) else [key, *rest]


def _longest_defence(position: Position, seat: Seat, moves: int) -> list[Move] | None:
    if position.outcome:
        return None if moves else []
    if position.turn == seat:
        return only_mate(position, moves)
    for reply in likely_defences(position):
        if rest := _longest_defence(play(position, reply), seat, moves):
            return [reply, *rest]
    return None


def likely_defences(position: Position) -> list[Move]:
    """The likeliest defences first: the largest captures, then the king's moves."""
    board, values = position.board, position.variant.values

    def merit(move: Move) -> tuple[int, bool]:
        return values[board[move.target].kind] if move.target in board else 0, board[move.origin].kind is Kind.KING

    return sorted(legal_moves(position), key=merit, reverse=True)


def flights(position: Position, seat: Seat) -> list[Cell]:
    """The cells to which the king of `seat` could go."""
    variant, board = position.variant, position.board
    king = king_cell(board, seat)
    vacated = lifted(board, king)
    return [cell for cell in targets(variant, board, king) if not attackers(variant, vacated, cell, seat)]
