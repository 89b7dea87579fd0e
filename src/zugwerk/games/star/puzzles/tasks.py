"""What a puzzle or a lesson asks, and the judgement of a move towards it."""

from collections.abc import Sequence
from dataclasses import dataclass

from zugwerk.errors import InputError
from zugwerk.games.star.effects import move_effect
from zugwerk.games.star.explain.control import capture_gain, exchange_value, takers
from zugwerk.games.star.moves import in_check, safe_moves
from zugwerk.games.star.notation import parse_move, parse_position
from zugwerk.games.star.position import Move, Position
from zugwerk.games.star.puzzles.line import Line, Ply, played_out, solver_plies
from zugwerk.games.star.puzzles.proof import forces_mate, has_mated, likely_defences, mates_in_one
from zugwerk.games.star.rules import play
from zugwerk.games.star.schema import Goal, Miss, MissKind

_DEFENCES_TRIED = 12
"""Each takes a millisecond or two."""


@dataclass(frozen=True)
class Task:
    """`solution` has every army's moves. Any mate in one is as good, and so is any last move that meets the goal."""

    goal: Goal
    position: str
    solution: tuple[str, ...] = ()

    @property
    def line(self) -> Line:
        return played_out(parse_position(self.position), map(parse_move, self.solution))


@dataclass(frozen=True)
class Judgement:
    """The `line` from the start, with the replies to a right move. After those the solution goes on with `next`."""

    line: Line
    miss: Miss | None = None
    next: Move | None = None


def judge(task: Task, moves: Sequence[Move]) -> Judgement:
    """The last of `moves`, which is the solver's. The others must be the solution's."""
    solution, at = task.line, len(moves) - 1
    follows = 0 <= at < len(solution) and list(moves[:at]) == [ply.move for ply in solution[:at]]
    if not follows or solution[at].before.turn != solution[0].before.turn:
        raise InputError("These moves do not lead to a turn of the solver's in this task.", "star-off-task")
    before = solution[at].before
    tried = Ply(before, moves[at], play(before, moves[at]))
    if has_mated(tried.after, before.turn) or _meets(task.goal, tried):
        return Judgement([*solution[:at], tried])
    if tried.move != solution[at].move:
        return Judgement([*solution[:at], tried], _miss(task.goal, tried, len(solver_plies(solution[at:]))))
    turns = (later for later in range(at + 1, len(solution)) if solution[later].before.turn == before.turn)
    following = next(turns, None)
    return Judgement(solution[:following], next=None if following is None else solution[following].move)


def _meets(goal: Goal, ply: Ply) -> bool:
    return goal == "move" or (goal == "promotion" and ply.promotes)


def _miss(goal: Goal, ply: Ply, moves_left: int) -> Miss:
    before, move, after = ply
    if after.outcome:
        return _shown("other")
    if mate := next(mates_in_one(after), None):
        return _shown("allows-mate", after, mate)
    if goal == "mate" and (miss := _no_mate(ply, moves_left)):
        return miss
    variant, board = after.variant, after.board
    if move.target in board and exchange_value(variant, before.board, move) < 0:
        captures = (Move(origin, move.target) for origin in takers(variant, board, move.target))
        return _shown("taken", after, max(captures, key=lambda capture: capture_gain(variant, board, capture)))
    if goal == "capture" and move.target not in before.board:
        return _shown("no-capture")
    return _shown("no-promotion" if goal == "promotion" else "other")


def _no_mate(ply: Ply, moves_left: int) -> Miss | None:
    solver, after = ply.before.turn, ply.after
    if moves_left == 2 and len(after.living) == 2 and after.turn != solver:
        for reply in likely_defences(after)[:_DEFENCES_TRIED]:
            if not forces_mate(play(after, reply), solver, 1):
                return _shown("defence", after, reply)
    if moves_left > 1:
        return None
    if after.waiting:
        return _shown("helped", after, likely_defences(after)[0])
    for seat in after.living:
        if in_check(after.variant, after.board, seat):
            escapes = safe_moves(after.variant, after.board, seat)
            return _shown("escape", after, max(escapes, key=lambda escape: escape.target == ply.move.target))
    return _shown("no-check")


def _shown(kind: MissKind, position: Position | None = None, reply: Move | None = None) -> Miss:
    return {"kind": kind, "reply": move_effect(position, reply) if position and reply else None}
