"""Many games on one core of the engine. Each is a small record, and is set up on the core only to make a move.

The rules are the engine's. What is added here are the two halves of a move, the rewards and the observation.
"""

from typing import Any, TypeAlias
from zlib import crc32

import numpy as np

from zugwerk.envs.batch import Array
from zugwerk.games.kernels import inline, kernel
from zugwerk.games.star.engine.core import Core
from zugwerk.games.star.engine.generation import legal_moves
from zugwerk.games.star.engine.geometry import cell_number
from zugwerk.games.star.engine.layout import (
    BISHOP_SLIDE,
    KING,
    KNIGHT_LEAP,
    PAWN,
    RIDER_SLIDE,
    ROOK_SLIDE,
    RUNNING,
    SEATS,
    UNICORN_SLIDE,
)
from zugwerk.games.star.engine.turns import count_bits, make, set_up

# A kernel is cached under its module's whole numbers, so this one has them compiled anew whenever the engine is.
ENGINE_VERSION = crc32(make.__qualname__.encode())

# The columns of an observation. After `OWNER` comes one for each further seat.
IS_PAWN, IS_KING, GAITS = range(3)
CHOOSABLE, CHOSEN, CAPTURES, IN_CHECK, TIPS, QUIET, OWNER = range(GAITS + 5, GAITS + 12)
_GAIT_BITS = ROOK_SLIDE, BISHOP_SLIDE, UNICORN_SLIDE, KNIGHT_LEAP, RIDER_SLIDE
NO_SQUARE = -1
LARGEST_ARMY = 30
_MOST_PIECES, _MOST_MOVES = SEATS * LARGEST_ARMY, 133 * LARGEST_ARMY
"""No piece has more moves than an amazon's 109 and 24 through the wormhole."""
_NEVER = 1 << 40

Game: TypeAlias = Any
"""A record of the type `GAME`. Sets of seats are bits."""
GAME = np.dtype(
    [
        ("pieces", np.int64),
        ("turn", np.int64),
        ("quiet", np.int64),
        ("passed", np.int64),  # How many seats the turn has passed, empty ones too,
        ("limit", np.int64),  # and at what count the game is cut off.
        ("chosen", np.int64),  # The square of the piece that is about to move.
        ("contenders", np.int64),  # How many armies began.
        ("playing", np.int64),  # The seats that have no result yet,
        ("agents", np.int64),  # and those that act from outside.
        ("living", np.int64),
        ("checked", np.int64),
        ("helpless", np.int64),
        ("winners", np.int64),
        ("dice", np.int64),
        ("illegal", np.bool_),
        ("pawn_reward", np.float64),
        ("material", np.int64, SEATS),
        ("gains", np.int64, SEATS),  # In material, by the last move.
        ("rewards", np.float64, SEATS),
        ("squares", np.int16, _MOST_PIECES),  # In the order of the engine's slots.
        ("kinds", np.uint8, _MOST_PIECES),
        ("owners", np.uint8, _MOST_PIECES),
        ("move_count", np.int64),
        ("moves", np.int64, _MOST_MOVES),  # The legal ones,
        ("captures", np.uint8, _MOST_MOVES),  # and which of them take a piece.
    ],
    align=True,
)


@inline
def _load(core: Core, game: Game) -> None:
    for at in range(game.pieces):
        core.square[at + 1], core.kind[at + 1], core.owner[at + 1] = game.squares[at], game.kinds[at], game.owners[at]
    core.turn[0], core.quiet[0], core.peace[0], core.last_peace[0] = game.turn, game.quiet, game.passed, _NEVER
    core.helpless[0], core.top[1] = game.helpless, 0
    set_up(core, game.pieces)


@kernel
def store(core: Core, game: Game) -> None:
    """Take the core's position with its legal moves, and reward each seat for the change in its lead."""
    ply, count, total = core.ply, 0, 0
    start = core.top[ply]
    game.move_count = legal_moves(core) - start if core.ending[ply] == RUNNING else 0
    for at in range(game.move_count):
        move = core.moves[start + at]
        game.moves[at], game.captures[at] = move, core.board[move >> 11] != 0
    game.turn, game.quiet, game.passed, game.chosen = core.turn[ply], core.quiet[ply], core.peace[ply], NO_SQUARE
    game.living, game.checked, game.helpless = core.living[ply], core.checked[ply], core.helpless[ply]
    for seat in range(core.players):
        material = 0
        for slot in range(core.first[seat], core.first[seat + 1]):
            if core.powers[slot]:
                game.squares[count], game.kinds[count], game.owners[count] = core.square[slot], core.kind[slot], seat
                material += core.rule_value[core.kind[slot]]
                count += 1
        game.gains[seat], game.material[seat] = material - game.material[seat], material
        total += game.gains[seat]
    game.pieces = count
    for seat in range(core.players):
        if game.playing >> seat & 1:
            gain = game.gains[seat]
            game.rewards[seat] += game.pawn_reward * (gain - (total - gain) / (game.contenders - 1))


@inline
def _give_results(game: Game, seats: int) -> None:
    for seat in range(SEATS):
        if (seats & game.playing) >> seat & 1:
            points = 1 / count_bits(game.winners) if game.winners >> seat & 1 else 0.0
            game.rewards[seat] += (game.contenders * points - 1) / (game.contenders - 1)
    game.playing &= ~seats


@kernel
def play(core: Core, game: Game, move: int) -> None:
    """Play a whole move, which must be legal."""
    _load(core, game)
    make(core, move)
    store(core, game)
    is_over = core.ending[core.ply] != RUNNING
    if is_over:
        game.winners = core.winners[core.ply]
    _give_results(game, -1 if is_over else ~game.living)


@inline
def _goes_on(game: Game) -> bool:
    return bool(game.playing & game.agents and game.passed < game.limit)


@kernel
def awaits_opponent(game: Game) -> bool:
    return _goes_on(game) and not game.agents >> game.turn & 1


@inline
def _choice(game: Game, move: int) -> int:
    """The square that is to be chosen now for a move, or `NO_SQUARE` if another piece has been chosen."""
    origin = move & 0x7FF
    return origin if game.chosen == NO_SQUARE else move >> 11 if game.chosen == origin else NO_SQUARE


@kernel
def act(core: Core, games: Array, turned: Array, actions: Array) -> None:
    """Choose a piece in each game, or move the chosen one. Who chooses what is not allowed has lost."""
    for row in range(len(games)):
        game = games[row]
        game.rewards[:] = 0
        if not _goes_on(game):
            continue
        found = 0
        for move in game.moves[: game.move_count]:
            square = _choice(game, move)
            if square != NO_SQUARE and turned[game.turn, cell_number(square)] == actions[row]:
                found = move
                break
        if not found:
            game.illegal, game.winners = True, game.playing & ~(1 << game.turn)
            _give_results(game, -1)
        elif game.chosen == NO_SQUARE:
            game.chosen = found & 0x7FF
        else:
            play(core, game, found)


@kernel
def answer_at_random(core: Core, games: Array) -> None:
    """Move for the seats that have no agent, until it is an agent's turn."""
    for row in range(len(games)):
        game = games[row]
        while awaits_opponent(game):
            # Knuth's linear congruential generator, of which only the high bits are good.
            game.dice = game.dice * 6364136223846793005 + 1442695040888963407
            play(core, game, game.moves[(game.dice >> 32 & 0xFFFFFFFF) * game.move_count >> 32])


@kernel
def observe(core: Core, games: Array, seats: Array, turned: Array, tips: Array, boards: Array, masks: Array) -> None:
    """Write what each of `seats` sees of its game, and what it may choose, into arrays of zeros."""
    for row in range(len(games)):
        game, seat, board = games[row], seats[row], boards[row]
        rows = turned[seat]
        for at in range(game.pieces):
            cell, kind, owner = board[rows[cell_number(game.squares[at])]], game.kinds[at], game.owners[at]
            cell[IS_PAWN], cell[IS_KING] = kind == PAWN, kind == KING
            for column, bit in enumerate(_GAIT_BITS):
                cell[GAITS + column] = core.kind_powers[kind] & bit != 0
            cell[IN_CHECK] = kind == KING and game.checked >> owner & 1
            cell[OWNER + owner - seat + (core.players if owner < seat else 0)] = 1
        for other in range(core.players):
            board[rows[tips[other]], TIPS] = ((other - seat) % core.players + 1) / core.players
        if game.quiet >= 0:
            board[:, QUIET] = min((game.quiet + 1) / (core.quiet_rounds * count_bits(game.living)), 1)
        if game.chosen != NO_SQUARE:
            board[rows[cell_number(game.chosen)], CHOSEN] = 1
        for at in range(game.move_count if game.playing & 1 << game.turn & 1 << seat else 0):
            square = _choice(game, game.moves[at])
            if square != NO_SQUARE:
                action = rows[cell_number(square)]
                masks[row, action] = board[action, CHOOSABLE] = 1
                if game.captures[at]:
                    board[action, CAPTURES] = 1
