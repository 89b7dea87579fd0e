"""The one block of memory that all kernels work on.

The kernels number cells as 256 x + 16 y + z and call them squares. A step off the board then sets a bit outside
0x777, and the difference of two squares tells the line between them. A move is `origin | target << 11`.
"""

from typing import Annotated, Any, cast, get_type_hints

import numba
import numpy as np

from zugwerk.games.kernels import NUMBA_TYPES, kernel

SQUARES = 0x800
OFF_BOARD = ~0x777
SAME_SQUARE = 0x777
"""Added to the difference of two squares to make it an index."""
DIFFERENCES = 2 * SAME_SQUARE + 1

SEATS = 8
KINDS = 13
SLOTS = 513
"""One for each piece of a full board. Slot 0 stands for no piece."""
MAX_PLY = 120
MOST_MOVES = 1 << 15
"""More than any position has: at most 58 lines lead to each of the 512 cells."""
STACK_SIZE = 4 * MOST_MOVES
TABLE_SIZE = 1 << 20

PAWN, KNIGHT, BISHOP, UNICORN, ROOK, QUEEN, KING = range(7)

# The ways in which a piece attacks, as bits: one for each `Gait` in its order, then one for each seat's pawns.
ROOK_SLIDE, BISHOP_SLIDE, UNICORN_SLIDE, RIDER_SLIDE, KNIGHT_LEAP, KING_STEP, PAWN_CAPTURE = (1 << n for n in range(7))
QUEEN_SLIDES = ROOK_SLIDE | BISHOP_SLIDE | UNICORN_SLIDE
SLIDES = QUEEN_SLIDES | RIDER_SLIDE

RUNNING, BY_MATE, BY_BARE_KING, BY_MATERIAL = range(4)


class Core:
    """The layout of a NumPy record. Kernels get it as one pointer, which costs no reference counting."""

    # Geometry, the same in every game.
    reach: Annotated[Any, np.int16, DIFFERENCES]  # The attack bits that span a difference.
    step: Annotated[Any, np.int16, DIFFERENCES]  # The step that leads across it.
    kind_powers: Annotated[Any, np.int16, KINDS]
    step_count: Annotated[Any, np.int16, KINDS]
    steps: Annotated[Any, np.int16, KINDS, 50]
    around: Annotated[Any, np.int16, 27]  # The steps to a king's neighbours, and none.
    on_board: Annotated[Any, np.int32, SQUARES]  # Which of those stay on the board, as bits.
    aims: Annotated[Any, np.int32, KINDS, DIFFERENCES]  # Which of those a piece this far from the king aims at.
    distance: Annotated[Any, np.int8, DIFFERENCES]
    centre: Annotated[Any, np.int16, 8]  # The eight inner ends of the spokes.
    value: Annotated[Any, np.int16, KINDS]
    piece_key: Annotated[Any, np.int64, SEATS, KINDS]
    square_key: Annotated[Any, np.int64, SQUARES]

    # The variant.
    players: Annotated[int, np.int64]
    elimination: Annotated[bool, np.bool_]
    help_duty: Annotated[bool, np.bool_]
    inventor: Annotated[bool, np.bool_]
    rule_value: Annotated[Any, np.int16, KINDS]
    quiet_rounds: Annotated[int, np.int64]
    peace_limit: Annotated[int, np.int64]
    inward: Annotated[Any, np.int16, SQUARES]  # On a spoke, the step to the centre; all zero without the wormhole.
    forward: Annotated[Any, np.int16, SEATS, 3]
    home: Annotated[Any, np.int8, SEATS, SQUARES]
    promotes: Annotated[Any, np.int8, SEATS, SQUARES]
    activity: Annotated[Any, np.int16, KINDS, SQUARES]
    advance: Annotated[Any, np.int16, SEATS, SQUARES]

    # The pieces. Each army has a run of slots, the king first and the pawns last.
    board: Annotated[Any, np.int16, SQUARES]
    first: Annotated[Any, np.int16, SEATS + 1]
    army_size: Annotated[Any, np.int16, SEATS]
    square: Annotated[Any, np.int16, SLOTS]
    kind: Annotated[Any, np.int8, SLOTS]
    owner: Annotated[Any, np.int8, SLOTS]
    powers: Annotated[Any, np.int16, SLOTS]  # Attack bits; none once the piece is off the board.
    left_at: Annotated[Any, np.int16, SLOTS]  # The ply at which it left with its army.

    # The line being played, by ply. Sets of seats are bits.
    ply: Annotated[int, np.int64]
    turn: Annotated[Any, np.int64, MAX_PLY]
    quiet: Annotated[Any, np.int64, MAX_PLY]  # -1 until the first capture.
    peace: Annotated[Any, np.int64, MAX_PLY]
    living: Annotated[Any, np.int64, MAX_PLY]
    checked: Annotated[Any, np.int64, MAX_PLY]
    helpless: Annotated[Any, np.int64, MAX_PLY]
    ending: Annotated[Any, np.int64, MAX_PLY]
    winners: Annotated[Any, np.int64, MAX_PLY]
    key: Annotated[Any, np.int64, MAX_PLY]
    played: Annotated[Any, np.int64, MAX_PLY]  # The move that led here; 0 for a pass.
    last_target: Annotated[Any, np.int64, MAX_PLY]  # Where the last move ended, whatever passes followed.
    captured: Annotated[Any, np.int64, MAX_PLY]
    promoted: Annotated[Any, np.int8, MAX_PLY]
    top: Annotated[Any, np.int64, MAX_PLY]  # Where this ply's moves begin on the stack.
    moves: Annotated[Any, np.int32, STACK_SIZE]
    merits: Annotated[Any, np.int32, STACK_SIZE]

    # The search. Weights are in 256ths.
    me: Annotated[int, np.int64]
    material_weight: Annotated[int, np.int64]
    activity_weight: Annotated[int, np.int64]
    advance_weight: Annotated[int, np.int64]
    attack_weight: Annotated[int, np.int64]
    safety_weight: Annotated[int, np.int64]
    hostility: Annotated[Any, np.int64, SEATS]
    wariness: Annotated[int, np.int64]
    par: Annotated[int, np.int64]  # Added to every estimate, so that equal armies score 0.
    free_opponents: Annotated[int, np.int64]
    sees_replies: Annotated[bool, np.bool_]
    overlooks_mates: Annotated[bool, np.bool_]
    avoids_gifts: Annotated[bool, np.bool_]
    nodes: Annotated[int, np.int64]
    node_limit: Annotated[int, np.int64]
    stop: Annotated[Any, np.int8, 1]  # Another thread may set it.
    biases: Annotated[Any, np.int32, MOST_MOVES]  # What whims, favours and traps add to each first move's score.
    killers: Annotated[Any, np.int32, MAX_PLY, 2]
    history: Annotated[Any, np.int16, SEATS, KINDS, SQUARES]
    exchange_slots: Annotated[Any, np.int16, 16, 2]  # The pieces lifted during an exchange, with their powers.
    exchange_gains: Annotated[Any, np.int64, 16]
    table_mask: Annotated[int, np.int64]
    table: Annotated[Any, np.int64, TABLE_SIZE, 2]


_LAYOUT = np.dtype(
    [
        (name, hint.__metadata__[0], hint.__metadata__[1:])
        for name, hint in get_type_hints(Core, include_extras=True).items()
    ],
    align=True,
)
NUMBA_TYPES[Core] = numba.from_dtype(_LAYOUT)


def blank_core() -> Core:
    """A core full of zeros."""
    return cast(Core, np.zeros(1, _LAYOUT).view(np.recarray)[0])


@kernel
def must_stop(core: Core) -> bool:
    """Whether the search has been stopped or has made all its moves. What it returns from then on means nothing."""
    return bool(core.stop[0] or core.nodes >= core.node_limit)


@kernel
def is_out_of_room(core: Core) -> bool:
    """Whether the line may not grow any longer."""
    return bool(core.ply >= MAX_PLY - 2 or core.top[core.ply] > STACK_SIZE - 2 * MOST_MOVES)
