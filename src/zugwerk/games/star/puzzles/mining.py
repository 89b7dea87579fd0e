"""Finds puzzles in games that the engine's levels play against each other, and keeps the collection varied."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Set
from dataclasses import replace
from itertools import chain, count, islice
from random import Random

from zugwerk.games.star.board import CORNERS, spoke
from zugwerk.games.star.effects import move_effect
from zugwerk.games.star.engine import Engine, Style
from zugwerk.games.star.explain.control import exchange_value
from zugwerk.games.star.moves import in_check, king_cell
from zugwerk.games.star.position import Move, Position, start_position
from zugwerk.games.star.puzzles.collection import Puzzle
from zugwerk.games.star.puzzles.line import Line, Ply, solver_plies
from zugwerk.games.star.puzzles.proof import checks, likely_defences, mates_in_one
from zugwerk.games.star.puzzles.tactics import (
    DEEP_NODES,
    FILTER_NODES,
    LONGEST,
    SHALLOW_NODES,
    double_threats,
    mate_line,
    material_line,
    winning_moves,
)
from zugwerk.games.star.puzzles.themes import themes_of
from zugwerk.games.star.rules import duty, legal_moves, play

MOST_SHARED, MOST_SHARED_ALIKE = 0.7, 0.5
"""The share of their pieces that two puzzles may have on the same cells, and two with the same solution."""

_PLAYERS = {2: 60, 3: 10, 4: 7, 5: 1, 6: 1, 8: 1}
_RULES = {"wormhole": 0.4, "late-promotion": 0.4, "help-duty": 0.5}
_SHARES = {"mate-in-1": 0.21, "mate-in-2": 0.2, "mate-in-3": 0.02, "hanging-piece": 0.11, "promotion": 0.04}
_USUAL_SHARE = 0.1
_CROWD_SHARE = 0.6
"""A theme's share among three or more armies, as a part of its share between two."""
_RECKLESS = Style(attack=4, safety=0)
_RECKLESS_GAMES = 0.5
_OPENING_ROUNDS, _ROUNDS = 8, 45
_GONE = {False: {"P": (6, 9), "Q": (0, 1), "RBNU": (0, 2)}, True: {"P": (3, 6), "RBNU": (3, 6)}}
"""How many pieces of which kinds each army begins without, in a calm game and in a reckless one."""
_PARRIES = 12
_SPOKES = {cell for tip in CORNERS for cell in spoke(tip)}
_CARELESS = {False: 0.3, True: 0.6}
"""How often a player moves without looking. Whoever leads does so more often, which keeps the game open."""
_SMALLEST_ARMY = 5
"""With so many pieces no king is left bare within a solution, so that a mate is the only quick win."""


class Selection:
    """The puzzles kept so far, out of `size` that are wanted."""

    def __init__(self, size: int, kept: Iterable[Puzzle] = ()) -> None:
        self.size = size
        self.puzzles: list[Puzzle] = []
        self._counts: Counter[tuple[bool, str]] = Counter()
        self._boards: defaultdict[int, list[tuple[Set[object], list[str]]]] = defaultdict(list)
        for puzzle in kept:
            self.add(puzzle)

    def add(self, puzzle: Puzzle) -> None:
        self.puzzles.append(puzzle)
        start = puzzle.line[0].before
        self._counts.update((_is_crowd(start), theme) for theme in puzzle.themes)
        self._boards[start.variant.players].append((frozenset(start.board.items()), puzzle.solution))

    def wants(self, position: Position, themes: Iterable[str]) -> bool:
        """Whether any of the `themes` is short of its share. Without shares, nearly all would be hanging pieces."""
        crowd = _is_crowd(position)
        room = self.size * (_CROWD_SHARE if crowd else 1)
        return any(self._counts[crowd, theme] < room * _SHARES.get(theme, _USUAL_SHARE) for theme in themes)

    def is_unlike(self, position: Position, solution: list[str] | None = None) -> bool:
        """Whether no puzzle has much the same position. One with the same `solution` must differ more."""
        players, pieces = position.variant.players, frozenset(position.board.items())
        return all(
            _shared(pieces, other) <= (MOST_SHARED_ALIKE if moves == solution else MOST_SHARED)
            for other, moves in self._boards[players]
        )

    def takes(self, line: Line) -> bool:
        start = line[0].before
        themes = [theme for theme in themes_of(line) if theme not in ("material", "many-armies")]
        if any(ply.after.events for ply in line) or not self.wants(start, themes or ["material"]):
            return False
        return self.is_unlike(start, [str(ply.move) for ply in line])


def _shared(pieces: Set[object], others: Set[object]) -> float:
    return len(pieces & others) / min(len(pieces), len(others))


def mine(engine: Engine, selection: Selection, seed: int) -> Iterator[Puzzle]:
    """Add puzzles to `selection` until it is full, and yield each."""
    games = (Random(f"{seed} {game}") for game in count(len(selection.puzzles)))
    found = chain.from_iterable(_puzzles_of_game(engine, selection, chance) for chance in games)
    for puzzle in islice(found, max(0, selection.size - len(selection.puzzles))):
        selection.add(puzzle)
        yield puzzle


def _puzzles_of_game(engine: Engine, selection: Selection, chance: Random) -> Iterator[Puzzle]:
    """Players who mind their kings are seldom mated, so some games are reckless, and those are searched for mates."""
    known: list[Position] = []
    is_reckless = chance.random() < _RECKLESS_GAMES
    for played in _self_play(engine, chance, _RECKLESS if is_reckless else None):
        known = known or [played.before]
        pieces = played.after.board.items()
        if played.after.waiting or any(_shared(pieces, it.board.items()) > MOST_SHARED for it in known):
            continue
        for last, line in _finds(engine, selection, played, is_reckless):
            if line:
                known.append(last.after)
                yield Puzzle.of(line, move_effect(last.before, last.move))
                break


def _finds(engine: Engine, selection: Selection, played: Ply, is_reckless: bool) -> Iterator[tuple[Ply, Line | None]]:
    """Looks at the move that was played, and at those others that are likely to lead to a rare theme."""
    before = played.before
    if (is_reckless or _is_crowd(before)) and (any(mates_in_one(played.after)) or _is_threatened(before)):
        # Most longer mates come after a move that parries a shorter one.
        parries = likely_defences(before)[:_PARRIES] if len(before.living) <= 3 else []
        for last in sorted(_plies(before, [played.move, *parries]), key=lambda ply: any(mates_in_one(ply.after))):
            yield last, _find_mate(engine, selection, last.after)
    elif _is_crowd(before):
        for last in _plies(before, (move for move, victim in checks(before) if victim != played.after.turn)):
            yield last, _find_mate(engine, selection, last.after) if any(mates_in_one(last.after)) else None
    elif not is_reckless:
        king = king_cell(before.board, before.turn)
        for last in _plies(before, (Move(king, cell) for cell in duty(before).targets.get(king, [])[::3])):
            is_rare = {"skewer", "discovered-attack"}.intersection(double_threats(last.after))
            yield last, _find_material(engine, selection, last) if is_rare else None
    yield played, _find_material(engine, selection, played)


def _plies(before: Position, moves: Iterable[Move]) -> Iterator[Ply]:
    """Those after which a position's line tells all."""
    plies = (Ply(before, move, play(before, move)) for move in moves)
    return (ply for ply in plies if not (ply.after.outcome or ply.after.events or ply.after.waiting))


def _is_threatened(position: Position) -> bool:
    """Whether, between two, the other army would mate if it were its turn."""
    if _is_crowd(position) or in_check(position.variant, position.board, position.turn):
        return False
    return any(mates_in_one(replace(position, turn=position.living_after(position.turn)[0])))


def _find_mate(engine: Engine, selection: Selection, position: Position) -> Line | None:
    if any(mates_in_one(position)):
        moves = 1
    elif _is_crowd(position):
        moves = 2
    else:
        score = engine.search(position, nodes=FILTER_NODES).ranking[0][1]
        moves = int(1001 - score) // 2
    if moves > LONGEST or (moves > 1 and not selection.wants(position, [f"mate-in-{moves}"])):
        return None
    line = mate_line(engine, position, moves) if selection.is_unlike(position) else None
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
    for nodes in (FILTER_NODES, SHALLOW_NODES, DEEP_NODES // (armies - 1)):
        line = material_line(engine, position, nodes, longest)
        if not line or not selection.takes(line):
            return None
        longest = len(solver_plies(line))
    return line


def _self_play(engine: Engine, chance: Random, style: Style | None) -> Iterator[Ply]:
    [players] = chance.choices(list(_PLAYERS), list(_PLAYERS.values()))
    rules = [rule for rule, odds in _RULES.items() if chance.random() < odds and (players > 2 or rule != "help-duty")]
    position = _thinned(start_position(players, rules), chance, _GONE[style is not None])
    for ply in range(_ROUNDS * players):
        leads = position.material(position.turn) > min(map(position.material, position.living))
        if ply < _OPENING_ROUNDS * players or chance.random() < _CARELESS[leads]:
            move = _careless_move(position, chance)
        else:
            move = engine.search(position, "medium", nodes=SHALLOW_NODES, seed=chance.getrandbits(32), style=style).move
        after = play(position, move)
        armies = Counter(piece.seat for piece in after.board.values())
        if after.outcome or after.out or min(armies.values()) < _SMALLEST_ARMY or after.turns_until_material < 20:
            return
        yield Ply(position, move, position := after)


def _thinned(start: Position, chance: Random, gone: dict[str, tuple[int, int]]) -> Position:
    """Smaller armies are quicker to search and to read, and far more often have just one best move."""
    board = dict(start.board)
    for kinds, limits in gone.items():
        number = chance.randint(*limits)
        for seat in start.living:
            cells = [cell for cell, (kind, owner) in board.items() if owner == seat and kind in kinds]
            for cell in chance.sample(cells, number):
                del board[cell]
    return replace(start, board=board)


def _careless_move(position: Position, chance: Random) -> Move:
    """A move that does not give the moved piece away, and heeds no threat. With a wormhole it often goes to a spoke."""
    choices = duty(position).targets
    # Each piece is as likely as any other, so that kings come out too.
    tried = [Move(origin, chance.choice(choices[origin])) for origin in chance.sample(list(choices), len(choices))]
    if position.variant.wormhole and chance.random() < 0.5:
        tried[:0] = [
            it for it in legal_moves(position) if it.target in _SPOKES and position.board[it.origin].kind in "QU"
        ]
    return next((move for move in tried if exchange_value(position.variant, position.board, move) >= 0), tried[0])


def _is_crowd(position: Position) -> bool:
    return len(position.living) > 2
