"""Quick games with many mistakes, in which to look for puzzles."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from zugwerk.games.star.board import CORNERS, spoke
from zugwerk.games.star.engine import Engine, Style
from zugwerk.games.star.explain.control import exchange_value
from zugwerk.games.star.position import Move, Position, start_position
from zugwerk.games.star.puzzles.line import Ply
from zugwerk.games.star.puzzles.tactics import SHALLOW_NODES
from zugwerk.games.star.rules import duty, legal_moves, play

_PLAYERS = {2: 60, 3: 10, 4: 7, 5: 1, 6: 1, 8: 1}
_RULES = {"wormhole": 0.4, "late-promotion": 0.4, "help-duty": 0.5}
_RECKLESS = Style(attack=4, safety=0)
_OPENING_ROUNDS, _ROUNDS = 8, 45
_GONE = {False: {"P": (6, 9), "Q": (0, 1), "RBNU": (0, 2)}, True: {"P": (2, 6), "RBNU": (1, 4)}}
"""How many pieces of which kinds each army begins without, in a calm game and in a reckless one."""
_SPOKES = {cell for tip in CORNERS for cell in spoke(tip)}
_CARELESS = {False: 0.3, True: 0.6}
"""How often a player moves without looking. Whoever leads does so more often, which keeps the game open."""
_SMALLEST_ARMY = 5
"""With so many pieces no king is left bare within a solution, so that a mate is the only quick win."""


def self_play(engine: Engine, chance: Random, is_reckless: bool) -> Iterator[Ply]:
    """The moves of one game, short of its last. Players who mind their kings are seldom mated; reckless ones are."""
    style = _RECKLESS if is_reckless else None
    [players] = chance.choices(list(_PLAYERS), list(_PLAYERS.values()))
    rules = [rule for rule, odds in _RULES.items() if chance.random() < odds and (players > 2 or rule != "help-duty")]
    position = _thinned(start_position(players, rules), chance, _GONE[is_reckless])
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
