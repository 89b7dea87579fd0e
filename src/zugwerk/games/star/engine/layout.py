"""The one block of memory that all kernels work on, and what the numbers in it mean.

The kernels number cells as 256 x + 16 y + z and call them squares. A step off the board then sets a bit outside
0x777, and the difference of two squares tells the line between them. A move is `origin | target << 11`.
"""

from ctypes import Structure, c_bool, c_int8, c_int16, c_int32, c_int64, c_uint8, c_uint16
from functools import reduce
from operator import mul
from typing import Annotated, Any, get_type_hints

from zugwerk.games.star.engine.terms import AIMS, FRONTS, KINDS, WEIGHT_COUNT

WORDS = 8
"""In a set of cells."""
CELL_COUNT = 512
WHOLE_BOARD = 7
"""So many king's steps lead from any cell to any other."""
DIRECTIONS = 50
SQUARES = 0x800
OFF_BOARD = ~0x777
SAME_SQUARE = 0x777
"""Added to the difference of two squares to make it an index."""
DIFFERENCES = 2 * SAME_SQUARE + 1

SEATS = 8
SLOTS = 513
"""One for each piece of a full board. Slot 0 stands for no piece."""
MAX_PLY = 120
MOST_MOVES = 1 << 15
"""More than any position has: at most 58 lines lead to each of the 512 cells."""
STACK_SIZE = 4 * MOST_MOVES
TABLE_SIZE = 1 << 20

PAWN, KNIGHT, BISHOP, UNICORN, ROOK, QUEEN, KING = range(7)
NIGHTRIDER = KINDS - 1
PAWN_RANK, LESSER_RANK, QUEEN_RANK, KING_RANK = range(4)

# An army's sets of cells. The first are those of its pawns, with a front for each number of moves to promote.
PAWNS, BY_PAWNS, BY_TWO_PAWNS, FRONT = range(4)
ARMY_SETS = FRONT + FRONTS + 9
PIECES, OFFICERS, QUEENS, COVER, TWICE, BY_LESSER, BY_QUEENS, KING_LINES, WATCHED = range(FRONT + FRONTS, ARMY_SETS)
"""`COVER` is what it attacks or guards, and `TWICE` what two of its pieces do. `BY_LESSER` includes `BY_PAWNS`.
`KING_LINES` is what a queen would see from the king's cell. A move that touches no `WATCHED` cell changes no set."""

# The ways in which a piece attacks, as bits: one for each `Gait` in its order, then one for each seat's pawns.
ROOK_SLIDE, BISHOP_SLIDE, UNICORN_SLIDE, RIDER_SLIDE, KNIGHT_LEAP, KING_STEP, PAWN_CAPTURE = (1 << n for n in range(7))
QUEEN_SLIDES = ROOK_SLIDE | BISHOP_SLIDE | UNICORN_SLIDE
SLIDES = QUEEN_SLIDES | RIDER_SLIDE

WIN = 30_000
"""The score of winning at once, in hundredths of a pawn. Each ply until then takes 1 off."""
FORCED = WIN - 1000
"""Scores beyond this are mates or bare kings."""
NO_ESTIMATE = 1 << 20
REMEMBERED = 1 << 24
"""The highest merit of a move: that of a mate, or of the table's move."""
RUNNING, BY_MATE, BY_BARE_KING, BY_MATERIAL = range(4)


class Core(Structure):
    """All that one thread of the search knows. A kernel gets it as one pointer.

    What mostly serves as an index is unsigned, which spares it Numba's test for counting from the end.
    """

    # Sets of cells, which come first so that each fills one line of the processor's cache.
    boxes: Annotated[Any, c_int64, WHOLE_BOARD + 1, CELL_COUNT, WORDS]
    lines: Annotated[Any, c_int64, KINDS + SEATS, CELL_COUNT, WORDS]  # By kind, then for each seat's pawns.
    rays: Annotated[Any, c_int64, DIRECTIONS, CELL_COUNT, WORDS]
    strides: Annotated[Any, c_int64, SEATS, CELL_COUNT, WORDS]  # Where a pawn might step or capture.
    promotion_cells: Annotated[Any, c_int64, SEATS, WORDS]
    spokes: Annotated[Any, c_int64, WORDS]  # Empty without the wormhole.
    changed: Annotated[Any, c_int64, WORDS]
    aims: Annotated[Any, c_int64, AIMS, WORDS]
    occupied: Annotated[Any, c_int64, MAX_PLY, WORDS]
    armies: Annotated[Any, c_int64, MAX_PLY, SEATS, ARMY_SETS, WORDS]
    sights: Annotated[Any, c_int64, MAX_PLY, SLOTS, WORDS]

    # Geometry, the same in every game.
    reach: Annotated[Any, c_int16, DIFFERENCES]  # The attack bits that span a difference.
    step: Annotated[Any, c_int16, DIFFERENCES]  # The step that leads across it.
    kind_powers: Annotated[Any, c_int16, KINDS]
    step_count: Annotated[Any, c_int16, KINDS]
    steps: Annotated[Any, c_int16, KINDS, 50]
    direction: Annotated[Any, c_uint8, DIFFERENCES]  # That step's number.
    rank: Annotated[Any, c_uint8, KINDS]
    usual_mobility: Annotated[Any, c_int16, KINDS]
    centrality: Annotated[Any, c_int8, SQUARES]
    walls: Annotated[Any, c_uint8, SQUARES]  # How many faces of the cube a square touches.
    distance: Annotated[Any, c_uint8, DIFFERENCES]
    centre: Annotated[Any, c_int16, 8]  # The eight inner ends of the spokes.
    value: Annotated[Any, c_int16, KINDS]
    piece_key: Annotated[Any, c_int64, SEATS, KINDS]
    square_key: Annotated[Any, c_int64, SQUARES]

    # The variant.
    players: Annotated[int, c_int64]
    elimination: Annotated[bool, c_bool]
    help_duty: Annotated[bool, c_bool]
    inventor: Annotated[bool, c_bool]
    rule_value: Annotated[Any, c_int16, KINDS]
    quiet_rounds: Annotated[int, c_int64]
    peace_limit: Annotated[int, c_int64]
    inward: Annotated[Any, c_int16, SQUARES]  # On a spoke, the step to the centre; all zero without the wormhole.
    forward: Annotated[Any, c_int16, SEATS, 3]
    home: Annotated[Any, c_int8, SEATS, SQUARES]
    promotes: Annotated[Any, c_int8, SEATS, SQUARES]
    moves_left: Annotated[Any, c_uint8, SEATS, SQUARES]  # For a pawn to promote.
    onward: Annotated[Any, c_int16, SEATS, SQUARES]  # Where the first of these leads.

    # The pieces. Each army has a run of slots, the king first and the pawns last.
    board: Annotated[Any, c_uint16, SQUARES]
    first: Annotated[Any, c_int16, SEATS + 1]
    army_size: Annotated[Any, c_int16, SEATS]
    square: Annotated[Any, c_int16, SLOTS]
    kind: Annotated[Any, c_uint8, SLOTS]
    owner: Annotated[Any, c_uint8, SLOTS]
    powers: Annotated[Any, c_int16, SLOTS]  # Attack bits; none once the piece is off the board.
    left_at: Annotated[Any, c_int16, SLOTS]  # The ply at which it left with its army.

    # The line being played, by ply. Sets of seats are bits.
    ply: Annotated[int, c_uint8]
    turn: Annotated[Any, c_int64, MAX_PLY]
    quiet: Annotated[Any, c_int64, MAX_PLY]  # -1 until the first capture.
    peace: Annotated[Any, c_int64, MAX_PLY]  # How many seats the turn has passed.
    last_peace: Annotated[Any, c_int64, MAX_PLY]  # The count of `peace` at which a short game ends.
    living: Annotated[Any, c_int64, MAX_PLY]
    checked: Annotated[Any, c_int64, MAX_PLY]
    helpless: Annotated[Any, c_int64, MAX_PLY]
    ending: Annotated[Any, c_int64, MAX_PLY]
    winners: Annotated[Any, c_int64, MAX_PLY]
    key: Annotated[Any, c_int64, MAX_PLY]
    played: Annotated[Any, c_int64, MAX_PLY]  # The move that led here; 0 for a pass.
    last_target: Annotated[Any, c_int64, MAX_PLY]  # Where the last move ended, whatever passes followed.
    captured: Annotated[Any, c_int64, MAX_PLY]
    promoted: Annotated[Any, c_int8, MAX_PLY]
    top: Annotated[Any, c_int64, MAX_PLY]  # Where this ply's moves begin on the stack.
    moves: Annotated[Any, c_int32, STACK_SIZE]
    merits: Annotated[Any, c_int32, STACK_SIZE]

    # The survey, by ply. Worth is in the unit of the weights.
    surveyed: Annotated[Any, c_int8, MAX_PLY]
    army_at: Annotated[Any, c_uint8, MAX_PLY, SEATS]
    army_worth: Annotated[Any, c_int64, MAX_PLY, SEATS]
    pawn_worth: Annotated[Any, c_int64, MAX_PLY, SEATS]
    piece_worth: Annotated[Any, c_int32, MAX_PLY, SLOTS]
    moved_at: Annotated[Any, c_uint8, MAX_PLY]  # The ply of the last move, whatever passes followed.
    estimates: Annotated[Any, c_int64, MAX_PLY, 2]  # The evaluations there, while the engine waits and is to move.
    horizon: Annotated[int, c_uint8]  # How many cells far a piece sees.

    # The search. What is by seat is in 256ths.
    me: Annotated[int, c_int64]
    quarry: Annotated[int, c_int64]  # The rival whose king the engine's quiet moves are ordered against.
    weights: Annotated[Any, c_int32, WEIGHT_COUNT]
    aim_weights: Annotated[Any, c_int16, AIMS]
    hostility: Annotated[Any, c_int64, SEATS]  # How much a seat's losses count,
    aggression: Annotated[Any, c_int64, SEATS]  # the engine's pressure on its king,
    wariness: Annotated[Any, c_int64, SEATS]  # its pressure on the engine's king,
    ill_will: Annotated[Any, c_int64, SEATS]  # and threats and traps against it.
    defenceless: Annotated[int, c_int64]  # The rivals who cannot parry a threat of mate by themselves.
    par: Annotated[int, c_int64]  # Added to every estimate, so that equal armies score 0.
    free_opponents: Annotated[int, c_int64]
    avoids_gifts: Annotated[bool, c_bool]
    selfish_rivals: Annotated[bool, c_bool]  # Whether each of several rivals is taken to look after itself.
    nodes: Annotated[int, c_int64]
    node_limit: Annotated[int, c_int64]
    stop: Annotated[bool, c_bool]  # Another thread may set it.
    watcher: Annotated[int, c_int64]  # What `zugwerk_is_due` is called with now and then, unless it is 0.
    biases: Annotated[Any, c_int32, MOST_MOVES]  # What whims, favours and traps add to each first move's score.
    killers: Annotated[Any, c_int32, MAX_PLY, 2]
    history: Annotated[Any, c_int16, SEATS, KINDS, SQUARES]
    exchange_slots: Annotated[Any, c_int16, 16, 2]  # The pieces lifted during an exchange, with their powers.
    exchange_gains: Annotated[Any, c_int64, 16]
    table_mask: Annotated[int, c_int64]
    table_salt: Annotated[int, c_int64]  # Keeps apart what was found for other seats, styles and rules.
    table_offset: Annotated[int, c_int64]  # In bytes, from this core.

    @property
    def data(self) -> "Core":
        """Where Numba looks for the bytes of a record."""
        return self


class Table(Structure):
    """The transposition table, which lies behind the cores that share it."""

    entries: Annotated[Any, c_int64, TABLE_SIZE, 2]


for _record in (Core, Table):
    _record._fields_ = [
        (name, reduce(mul, reversed(hint.__metadata__[1:]), hint.__metadata__[0]))
        for name, hint in get_type_hints(_record, include_extras=True).items()
    ]
