"""Whether a position is a puzzle. A shallow search proposes; the plain rules or a deep search decide."""

from collections.abc import Iterator
from dataclasses import replace

from zugwerk.games.star.coach.search import FORCED
from zugwerk.games.star.engine import Analysis, Engine, Style
from zugwerk.games.star.explain.control import exchange_value, guards, spoils, takers
from zugwerk.games.star.explain.kings import lifted
from zugwerk.games.star.moves import king_cell, moved
from zugwerk.games.star.position import Position
from zugwerk.games.star.puzzles.line import Line, Ply, played_out, safe_gain
from zugwerk.games.star.puzzles.proof import checks, keys, only_mate
from zugwerk.games.star.puzzles.themes import targets_of
from zugwerk.games.star.rules import legal_moves, play

FILTER_NODES = 1_200
SHALLOW_NODES = 10_000
_DEEP_NODES = 80_000
GAP = 2
"""By how many pawns the solver's move must beat the second best."""
LEAST_GAIN = 2
LONGEST = 3
"""In moves of the solver."""
_WON_ANYWAY = 12
BY_PAWNS = Style(turn_order=False)


def deep_nodes(position: Position) -> int:
    """For the search that decides. Among several armies, each node costs more."""
    return _DEEP_NODES // (len(position.living) - 1)


def winning_moves(position: Position) -> list[Ply]:
    """The captures and promotions that win material at once, by the exchange on their cell."""
    variant, board = position.variant, position.board
    moves = (move for move in legal_moves(position) if spoils(variant, board, move) >= LEAST_GAIN)
    return [Ply(position, it, play(position, it)) for it in moves if exchange_value(variant, board, it) >= LEAST_GAIN]


def double_threats(position: Position) -> Iterator[str]:
    """For each check that also attacks an officer, with any piece, the theme that it may lead to."""
    variant = position.variant
    for move, victim in checks(position):
        after = replace(position, board=moved(variant, position.board, move))
        king, attacked = king_cell(after.board, victim), {*targets_of(after, move.target)}
        if king not in attacked:
            yield from ["discovered-attack"] if attacked else []
            continue
        behind = guards(variant, position.board, move.origin)
        if any({*targets_of(after, cell)}.difference(targets_of(position, cell)) for cell in behind):
            yield "discovered-attack"
        if not takers(variant, after.board, move.target):
            yield from ["fork"] if len(attacked) > 1 else []
            without_king = replace(after, board=lifted(after.board, king))
            yield from ["skewer"] if {*targets_of(without_king, move.target)} - attacked else []


def mate_line(position: Position, moves: int) -> Line | None:
    """The only mate in so many `moves`, if there is one. A long proof is begun only where checks alone force it."""
    if moves > 2 and not any(keys(position, moves, by_checks=True)):
        return None
    solution = only_mate(position, moves)
    return played_out(position, solution) if solution else None


def material_line(engine: Engine, start: Position, nodes: int, longest: int = LONGEST) -> Line | None:
    """The solver's moves for as long as each is far better than any other, up to where the most is safely won."""
    line: list[Ply] = []
    best: Line | None = None
    position, most, moves = start, LEAST_GAIN - 1, 0
    while moves < longest and not position.outcome:
        solving = position.turn == start.turn
        found = engine.search(position, nodes=nodes if solving else nodes // 4, count=1 + solving, style=BY_PAWNS)
        if solving and not is_clear(found, first=not line):
            break
        line.append(Ply(position, found.move, position := play(position, found.move)))
        if position.events:
            break
        if solving:
            moves += 1
            if not position.outcome and (won := safe_gain(line)) > most and _lasts(start, found):
                best, most = line.copy(), won
    return best


def is_clear(found: Analysis, first: bool = True) -> bool:
    """Whether one move is far the best, short of a mate. The `first` must matter: the game is neither won nor lost."""
    if len(found.ranking) < 2:
        return False
    (_, best), (_, second) = found.ranking
    return second + GAP <= best < FORCED and (not first or (best > -_WON_ANYWAY and second < _WON_ANYWAY))


def _lasts(start: Position, found: Analysis) -> bool:
    """Whether the search, too, ends above the material at the start. Only between two is a score such a balance."""
    if len(start.living) > 2:
        return True
    rival = start.living_after(start.turn)[0]
    return found.ranking[0][1] >= start.material(start.turn) - start.material(rival) + LEAST_GAIN / 2
