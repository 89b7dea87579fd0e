"""Finds puzzles in self-play."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, count, islice
from random import Random

from zugwerk.games.star.effects import move_effect
from zugwerk.games.star.engine import Engine
from zugwerk.games.star.explain.kings import mate_threats, sight
from zugwerk.games.star.moves import king_cell
from zugwerk.games.star.pieces import Kind, Seat
from zugwerk.games.star.position import Move, Position
from zugwerk.games.star.puzzles.collection import Puzzle
from zugwerk.games.star.puzzles.line import Line, Ply, solver_plies
from zugwerk.games.star.puzzles.proof import checks, flights, likely_defences, mates_in_one
from zugwerk.games.star.puzzles.selection import MOST_SHARED, Selection, is_crowd, shared
from zugwerk.games.star.puzzles.self_play import self_play
from zugwerk.games.star.puzzles.tactics import (
    FILTER_NODES,
    LONGEST,
    SHALLOW_NODES,
    deep_nodes,
    double_threats,
    mate_line,
    material_line,
    winning_moves,
)
from zugwerk.games.star.rules import legal_moves, play

_RECKLESS_GAMES = 0.5
_PARRIES = 12
_FEW_FLIGHTS = 3


def mine(engine: Engine, selection: Selection, seed: int) -> Iterator[Puzzle]:
    """Add puzzles to `selection` until it is full, and yield each."""
    games = (Random(f"{seed} {game}") for game in count(len(selection.puzzles)))
    found = chain.from_iterable(_puzzles_of_game(engine, selection, chance) for chance in games)
    for puzzle in islice(found, max(0, selection.size - len(selection.puzzles))):
        selection.add(puzzle)
        yield puzzle


def _puzzles_of_game(engine: Engine, selection: Selection, chance: Random) -> Iterator[Puzzle]:
    known: list[Position] = []
    is_reckless = selection.wants_only_mates or chance.random() < _RECKLESS_GAMES
    for played in self_play(engine, chance, is_reckless):
        known = known or [played.before]
        pieces = played.after.board.items()
        if played.after.waiting or any(shared(pieces, it.board.items()) > MOST_SHARED for it in known):
            continue
        for last, line in _finds(engine, selection, played, is_reckless):
            if line:
                known.append(last.after)
                yield Puzzle.of(line, move_effect(last.before, last.move))
                break


def _finds(engine: Engine, selection: Selection, played: Ply, is_reckless: bool) -> Iterator[tuple[Ply, Line | None]]:
    """Looks at the move that was played, and at those others that are likely to lead to a rare theme."""
    before = played.before
    if (is_reckless or is_crowd(before)) and (_can_mate(played.after) or _is_threatened(before)):
        # Most longer mates come after a move that parries a shorter one.
        parries = [] if is_crowd(before) else likely_defences(before)[:_PARRIES]
        for last in sorted(_plies(before, [played.move, *parries]), key=lambda ply: _can_mate(ply.after)):
            yield last, _find_mate(engine, selection, last.after)
    elif is_crowd(before):
        for last in _unfinished_mates(before, played.after.turn):
            yield last, _find_mate(engine, selection, last.after)
    elif is_reckless:
        yield played, _find_mate(engine, selection, played.after)
    else:
        for last in _plies(before, _alignments(before)[::3]):
            is_rare = {"skewer", "discovered-attack"}.intersection(double_threats(last.after))
            yield last, _find_material(engine, selection, last) if is_rare else None
    if not selection.wants_only_mates:
        yield played, _find_material(engine, selection, played)


def _plies(before: Position, moves: Iterable[Move]) -> Iterator[Ply]:
    """Those after which a position's line tells all."""
    plies = (Ply(before, move, play(before, move)) for move in moves)
    return (ply for ply in plies if not (ply.after.outcome or ply.after.events or ply.after.waiting))


def _alignments(position: Position) -> list[Move]:
    """The king's steps, and the queens' moves into its sight: seldom do the two stand in a line otherwise."""
    board, king = position.board, king_cell(position.board, position.turn)
    seen = sight(position.variant, board, king)
    moves = legal_moves(position)
    return [it for it in moves if it.origin == king or (board[it.origin].kind is Kind.QUEEN and it.target in seen)]


def _unfinished_mates(before: Position, solver: Seat) -> Iterator[Ply]:
    """A few checks that may leave `solver` a mate to finish. The help duty would forbid that."""
    if before.variant.help_duty:
        return
    for move, victim in islice((check for check in checks(before) if check[1] != solver), 3):
        yield from (ply for ply in _plies(before, [move]) if len(flights(ply.after, victim)) <= _FEW_FLIGHTS)


@lru_cache(maxsize=2 * _PARRIES)
def _can_mate(position: Position) -> bool:
    return any(mates_in_one(position))


def _is_threatened(position: Position) -> bool:
    """Whether, between two, the other army would mate if it were its turn."""
    rivals = [] if is_crowd(position) else position.living_after(position.turn)[:-1]
    return any(mate_threats(position.variant, position.board, rivals, position.turn))


def _find_mate(engine: Engine, selection: Selection, position: Position) -> Line | None:
    if _can_mate(position):
        moves = 1
    elif is_crowd(position):
        return None  # With a third army's moves in between, the proof of a mate in two takes minutes.
    else:
        score = engine.search(position, nodes=FILTER_NODES).ranking[0][1]
        moves = int(1001 - score) // 2
    if moves > LONGEST or (moves > 1 and not selection.wants(position, [f"mate-in-{moves}"])):
        return None
    line = mate_line(position, moves) if selection.is_unlike(position) else None
    return line if line and selection.takes(line) else None


def _find_material(engine: Engine, selection: Selection, last: Ply) -> Line | None:
    """The cheapest tests come first, and a search goes deeper only while its line is still wanted."""
    position, armies = last.after, len(last.after.living)
    gains = winning_moves(position) if armies <= 3 else []
    takes_back = last.move.target in last.before.board and any(it.move.target == last.move.target for it in gains)
    if armies > 3 or len(gains) > 1 or takes_back:
        return None
    if not (selection.takes(gains) if gains else selection.wants(position, double_threats(position))):
        return None
    longest, line = LONGEST, None
    for nodes in (FILTER_NODES, SHALLOW_NODES, deep_nodes(position)):
        line = material_line(engine, position, nodes, longest)
        if not line or not selection.takes(line):
            return None
        longest = len(solver_plies(line))
    return line
