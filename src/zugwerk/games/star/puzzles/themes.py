"""What a solution shows. Each theme is a fact that the plain rules can check."""

from collections.abc import Callable
from itertools import pairwise

from zugwerk.games.star.board import Cell
from zugwerk.games.star.explain.control import guards, takers
from zugwerk.games.star.explain.kings import pinners
from zugwerk.games.star.moves import attackers, bends, is_mated, king_cell, moved, path
from zugwerk.games.star.pieces import Kind, Seat
from zugwerk.games.star.position import Move, Position
from zugwerk.games.star.puzzles.line import Line, Ply, gain, solver_plies
from zugwerk.games.star.puzzles.proof import checks
from zugwerk.games.star.rules import duty, play


def themes_of(line: Line) -> list[str]:
    """The goal first, which is `mate-in-N` or `material`."""
    goal = f"mate-in-{len(solver_plies(line))}" if line[-1].after.outcome else "material"
    return [goal, *(name for name, shows in MOTIFS.items() if shows(line))]


def _hanging_piece(line: Line) -> bool:
    """The only move takes an officer, and nothing attacks the cell afterwards."""
    before, move, after = line[0]
    prey = before.board.get(move.target)
    if len(line) > 1 or after.outcome or prey is None or prey.kind is Kind.PAWN:
        return False
    return not attackers(after.variant, after.board, move.target, before.turn)


def _fork(line: Line) -> bool:
    """A piece moves to attack two targets at once, and then takes one that it did not attack before."""
    for (before, move, after), (_, capture, _) in pairwise(solver_plies(line)):
        victims = targets_of(after, move.target)
        is_new = capture.target not in targets_of(before, move.origin)
        if len(victims) > 1 and capture.origin == move.target and capture.target in victims and is_new:
            return True
    return False


def _skewer(line: Line) -> bool:
    """A king or a piece of no less worth steps out of an attack, and the attacker takes the piece behind it."""
    for (_, move, after), (later, capture, _) in pairwise(solver_plies(line)):
        prey = later.board.get(capture.target)
        if capture.origin != move.target or prey is None or after.board.get(capture.target) != prey:
            continue
        between = [after.board[cell] for cell in _path(later, capture)[1:-1] if cell in after.board]
        if len(between) == 1 and between[0].seat == prey.seat:
            front, values = between[0].kind, after.variant.values
            if front is Kind.KING or values[front] >= values[prey.kind]:
                return True
    return False


def _pin(line: Line) -> bool:
    """A piece that is pinned to its king cannot take the piece just moved, or is attacked and then taken."""
    own = solver_plies(line)
    for before, move, after in own:
        free = takers(after.variant, after.board, move.target)
        bound = [it for it in attackers(after.variant, after.board, move.target, before.turn) if it not in free]
        if not free and after.board[move.target].kind is not Kind.KING and any(is_pinned(after, it) for it in bound):
            return True
    return any(
        capture.origin == move.target and later.board.get(capture.target) and is_pinned(after, capture.target)
        for (_, move, after), (later, capture, _) in pairwise(own)
    )


def _discovered_attack(line: Line) -> bool:
    """A move opens a line for another of the solver's pieces, which gives check along it, or captures next."""
    own = solver_plies(line)
    if any(_uncovered(ply, king_cell(ply.after.board, seat)) for ply in own for seat in _rivals(ply)):
        return True
    return any(following.move.origin in _uncovered(ply, following.move.target) for ply, following in pairwise(own))


def _sacrifice(line: Line) -> bool:
    """A piece that the solver has just moved is taken, which leaves the solver at least two pawns down."""
    for at, (ply, reply) in enumerate(pairwise(line)):
        is_taken = ply.before.turn == line[0].before.turn and reply.move.target == ply.move.target
        if is_taken and gain(line[: at + 2]) <= -2:
            return True
    return False


def _wormhole(line: Line) -> bool:
    """A move of the solver's turns in the wormhole, or a check that it gives does."""
    for ply in solver_plies(line):
        before, move, after = ply
        given = [check for seat in _rivals(ply) for check in _checks_on(after, seat) if check.origin == move.target]
        if bends(_path(before, move)) or any(bends(_path(after, check)) for check in given):
            return True
    return False


def _third_player(line: Line) -> bool:
    """The solver finishes a mate in which a third army gives check."""
    solver, end = line[0].before.turn, line[-1].after
    victim = end.outcome and end.outcome.mated
    return victim is not None and any(end.board[check.origin].seat != solver for check in _checks_on(end, victim))


def _help_duty(line: Line) -> bool:
    """The duty narrows somebody's moves on the way, or another first move would mate too but for it."""
    start = line[0].before
    if not start.variant.help_duty:
        return False
    if any(duty(ply.before).helped for ply in line):
        return True
    return any(
        is_mated(start.variant, moved(start.variant, start.board, move), victim) and play(start, move).waiting
        for move, victim in checks(start)
    )


MOTIFS: dict[str, Callable[[Line], bool]] = {
    "hanging-piece": _hanging_piece,
    "fork": _fork,
    "pin": _pin,
    "skewer": _skewer,
    "discovered-attack": _discovered_attack,
    "promotion": lambda line: any(ply.promotes for ply in solver_plies(line)),
    "sacrifice": _sacrifice,
    "wormhole": _wormhole,
    "third-player": _third_player,
    "help-duty": _help_duty,
    "many-armies": lambda line: len(line[0].before.living) > 2,
}


def targets_of(position: Position, origin: Cell) -> list[Cell]:
    """The kings that the piece on `origin` attacks, and the officers that are unguarded or worth more than it."""
    variant, board = position.variant, position.board
    hunter, found = board[origin], []
    for cell, (kind, seat) in board.items():
        if seat == hunter.seat or kind is Kind.PAWN or origin not in attackers(variant, board, cell, seat):
            continue
        is_larger = hunter.kind is not Kind.KING and variant.values[kind] > variant.values[hunter.kind]
        if kind is Kind.KING or is_larger or not guards(variant, board, cell):
            found.append(cell)
    return found


def is_pinned(position: Position, cell: Cell) -> bool:
    """Whether the piece on `cell` alone shields its king from some attacker."""
    return cell in position.board and bool(pinners(position.variant, position.board, cell))


def _uncovered(ply: Ply, cell: Cell) -> list[Cell]:
    """The mover's other pieces that attack the piece on `cell` since this move."""
    before, move, after = ply
    if cell not in after.board:
        return []
    victim = after.board[cell].seat
    known = [move.target, *attackers(before.variant, before.board, cell, victim)]
    now = attackers(after.variant, after.board, cell, victim)
    return [origin for origin in now if origin not in known and after.board[origin].seat == before.turn]


def _rivals(ply: Ply) -> list[Seat]:
    return [seat for seat in ply.after.living if seat != ply.before.turn]


def _checks_on(position: Position, seat: Seat) -> list[Move]:
    king = king_cell(position.board, seat)
    return [Move(origin, king) for origin in attackers(position.variant, position.board, king, seat)]


def _path(position: Position, move: Move) -> tuple[Cell, ...]:
    return path(position.variant, position.board, move)
