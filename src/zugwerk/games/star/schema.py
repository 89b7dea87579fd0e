"""The JSON that Sternschach and its client exchange. `scripts/game_types.py` writes it out as TypeScript."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, NotRequired, TypeAlias, TypedDict, get_args

from zugwerk.games import game
from zugwerk.games.star import board, limit, pieces, position, rules, variant
from zugwerk.games.validation import ClientType, Length, Range, described

RULES, SEATING, VALUES = variant.RULES, variant.SEATING, pieces.VALUES
INVENTOR_SEATING, INVENTOR_VALUES = variant.INVENTOR_SEATING, pieces.INVENTOR_VALUES
CORNERS, LAPSES_THAT_RESIGN = tuple(board.CORNERS.values()), rules.LAPSES_THAT_RESIGN
HOME_LAYERS, PROMOTION_LAYERS = len(board.HOME_LAYERS), len(variant.PROMOTION_LAYERS)
REASONS, EXTRA_ROUNDS = get_args(position.Ending), limit.EXTRA_ROUNDS

Rule: TypeAlias = Annotated[str, ClientType(Literal[RULES])]
Kind: TypeAlias = Annotated[str, ClientType(Literal[tuple(VALUES)])]
_Line: TypeAlias = Annotated[str, described("a position on one line")]
_Mate: TypeAlias = Annotated[list[int | None], Length(2, exact=True), described("a pair of seats")]


class Options(TypedDict, total=False):
    """`position` is a line to start from. With `hints`, players may ask the engine for a move.

    With `rounds`, material decides after so many.
    """

    rules: Annotated[list[Rule], described('a list of names, such as ["wormhole"]')] | None
    position: _Line | None
    hints: bool
    rounds: Annotated[int, Range(1, limit.MOST_ROUNDS)] | None


class Capture(TypedDict):
    seat: int
    piece: Kind


MoveEffect = TypedDict(
    "MoveEffect",
    {
        "type": Literal["move"],
        "seat": int,
        "piece": Kind,
        "from": str,
        "to": str,
        "path": list[str],
        "captured": Capture | None,
        "promoted": bool,
    },
)


class SkipNote(TypedDict):
    type: Literal["skip"]
    seat: int
    reason: position.SkipReason


class OutNote(TypedDict):
    type: Literal["out"]
    seat: int
    reason: position.Defeat
    by: int | None


class CheckNote(TypedDict):
    """An effect has `again` if the king was in check already, from another piece."""

    type: Literal["check"]
    seat: int
    again: NotRequired[bool]


class MateNote(TypedDict):
    type: Literal["mate"]
    seat: int
    by: int | None
    final: bool


Note: TypeAlias = SkipNote | OutNote | CheckNote | MateNote
Effect: TypeAlias = MoveEffect | Note


class Outcome(TypedDict):
    reason: position.Ending
    winners: list[int]
    mated: int | None


class Pending(TypedDict):
    """What a position's line leaves out. Each of the `waiting` mates is its victim and its maker."""

    waiting: Annotated[list[_Mate], described("a list of pairs: a mated seat, and the seat that mated it")]
    lapses: Annotated[list[int], described("a list of seats")]


class Moment(Pending):
    """All that is needed to go on from a position."""

    position: _Line


class LimitCount(TypedDict):
    """The `extra` rounds that a short game has been given, and how many seats the turn has `passed`."""

    extra: int
    passed: int


class Snapshot(Pending):
    """A state without its options. The `board` maps a cell's name to a letter and a seat, such as `Q0`."""

    players: int
    board: dict[str, str]
    turn: int
    quiet: int | None
    peace: int
    out: list[int]
    outcome: Outcome | None
    last_move: MoveEffect | None
    notes: list[Note]
    limit: NotRequired[LimitCount]


class View(Snapshot, Moment):
    """All that a client needs to draw a state without knowing the rules.

    `moves` maps each piece's cell to its targets: the legal ones for the player to move, and for any other army
    those it would have on its turn. Among them, `wormhole` holds those that no straight line reaches, and
    `promotions` the mover's that make a queen. `checks` has the path of each attack on a king. Each seat's pawns
    promote in the outermost `PROMOTION_LAYERS` of its `promotion_tips`. There is a `countdown` if
    `turns_until_material` runs to the option `rounds`; to a `final-limit` no round can be added.
    """

    rules: list[Rule]
    tips: list[int]
    promotion_tips: list[list[int]]
    material: list[int]
    moves: dict[str, list[str]]
    wormhole: dict[str, list[str]]
    promotions: dict[str, list[str]]
    checks: list[list[str]]
    helped: list[int]
    helpless: list[int]
    turns_until_material: int
    countdown: Literal["limit", "final-limit"] | None


class ReplayStep(TypedDict):
    before: Moment
    effects: Annotated[Sequence[Mapping[str, Any]], ClientType(list[Effect])]


class Replay(TypedDict):
    view: View
    steps: list[ReplayStep]


class LineStep(ReplayStep):
    """A move of a line. The tool `play` gives the view after it."""

    action: str


class Placed(Capture):
    cell: str


Weakness: TypeAlias = Literal["unguarded", "cheaper", "no-recapture", "outnumbered"]
Tactic: TypeAlias = Literal[
    "walked-in", "queened", "line-opened", "guard-left", "ignored", "fork", "skewer", "check", "pin", "trapped"
]
ReasonKind: TypeAlias = Literal[
    "mate", "bare-king", "defeat", "loss", "promotion", "missed-mate", "missed-win", "missed-gain"
]


class Cause(TypedDict):
    """How a piece came to be attacked, and why taking it pays.

    The `other` piece opened the line, stopped guarding, is forked as well, or stood in front.
    """

    tactic: Tactic | None
    other: Placed | None
    weakness: Weakness | None


class Reason(TypedDict):
    """What a line shows for `seat`: the better line if something was missed, and else the refutation.

    `move` is the one that matters, at `step` in that line, and its army has then made `moves` moves. It wins
    `gain` pawns for `seat`, and the whole line `net`. A mate is `forced` only if the plain rules have proved it.
    """

    kind: ReasonKind
    seat: int
    step: int
    move: MoveEffect
    moves: int
    gain: int
    net: int
    forced: bool
    cause: Cause | None


class Verdict(TypedDict):
    """`loss` is the engine's estimate in pawns. `line` begins with the move, and `better` with another, the `best`."""

    grade: game.Grade
    loss: float
    best: str
    reason: Reason | None
    line: list[LineStep]
    better: list[LineStep]


class RankedMove(TypedDict):
    """Its `line`, which begins with it, comes if the request has `lines`."""

    action: str
    score: float
    path: list[str]
    line: NotRequired[list[LineStep]]


class Advice(TypedDict):
    """The best `moves` first, each with its `score` for the player to move, and the `standings`.

    Both count in pawns. A standing is a seat's lead over the average, without a search, and None for one that is out.
    """

    moves: list[RankedMove]
    standings: list[float | None]


class Threats(TypedDict):
    """The paths of the attacks on a seat's pieces, and its `risky` moves: those to an attacked cell.

    An attack is `serious` if the exchange that it begins wins material, and otherwise `parried`; the worst comes first.
    `mates` has a move of each army that could mate the seat if it were its turn. `promotions` has the moves by
    which a sole rival could make a queen and gain by it.
    """

    serious: list[list[str]]
    parried: list[list[str]]
    risky: dict[str, list[str]]
    mates: list[list[str]]
    promotions: list[list[str]]


class Control(TypedDict):
    """The paths of the pieces that attack and that guard a piece, the cheapest first.

    `stake` is what another army wins by taking it, in pawns, once the exchange on its cell is over.
    """

    attackers: list[list[str]]
    guards: list[list[str]]
    stake: int


class Target(Control):
    """A piece after one of its moves. `balance` is what the move gains at once, less the `stake`."""

    check: bool
    balance: int


class Flight(TypedDict):
    """A cell beside a king that it cannot go to. With no paths that cover it, a piece there is in its way."""

    cell: str
    covers: list[list[str]]


class Pin(TypedDict):
    """The piece on `cell` shields its king from an attack along `path`."""

    cell: str
    path: list[str]


Stuck: TypeAlias = Literal["blocked", "pinned", "check", "no-flight", "mated"]


class Inspection(Control):
    """All about one cell. On an empty one, every piece that covers it is among the `attackers`.

    `targets` are the moves that leave the piece's king safe, and `stuck` says why there are none.
    """

    targets: dict[str, Target]
    flights: list[Flight]
    pins: list[Pin]
    stuck: Stuck | None


class MateReport(TypedDict):
    """A mate on its `board`. `pins` hold the pieces that could otherwise take the attacker or step in its way."""

    board: dict[str, str]
    king: str
    checks: list[list[str]]
    flights: list[Flight]
    pins: list[Pin]


THEMES = (
    *("mate-in-1", "mate-in-2", "mate-in-3", "material", "hanging-piece", "fork", "pin", "skewer", "discovered-attack"),
    *("promotion", "sacrifice", "wormhole", "many-armies", "third-player", "help-duty"),
)
Theme: TypeAlias = Annotated[str, ClientType(Literal[THEMES])]
CHAPTERS = {
    "moves": (
        *("turn", "army", "look", "rook", "bishop", "unicorn", "queen", "knight", "pawn", "promotion", "king"),
        *("wormhole", "mate", "layers"),
    ),
    "race": ("race-start", "race-safe", "race-guard", "race-late"),
    "tactics": ("knight-fork", "unicorn-fork", "pin", "pinned-guard", "skewer", "discovery"),
    "mates": ("face-mate", "king-and-queen", "smothered", "mate-in-two"),
    "wormhole": ("wormhole-block", "wormhole-fork", "wormhole-mate"),
    "third-player": ("foreign-guard", "finish", "stop-mate"),
    "help-duty": ("must-help", "next-in-turn", "no-help"),
}
Goal: TypeAlias = Literal["mate", "material", "capture", "promotion", "move"]


class Exercise(TypedDict):
    """A puzzle or a lesson: reach the `goal` in so many `moves`. `next` is a right move, if it takes any."""

    id: str
    view: View
    goal: Goal
    moves: int
    next: str | None


class RatedExercise(Exercise):
    rating: int
    themes: list[Theme]


class Frame(TypedDict):
    """A move, and the `view` after it."""

    action: str
    effects: Annotated[Sequence[Mapping[str, Any]], ClientType(list[Effect])]
    view: View


MissKind: TypeAlias = Literal[
    "allows-mate", "helped", "escape", "no-check", "defence", "taken", "no-capture", "no-promotion", "other"
]


class Miss(TypedDict):
    """What the plain rules see wrong with a move, and the `reply` that shows it."""

    kind: MissKind
    reply: MoveEffect | None


class Attempt(TypedDict):
    """The `frames` of a move and, if it was right, of the replies. With neither a `miss` nor a `next` it has solved.

    `gain` is the material won since the start, in pawns, less what an exchange could still win back.
    """

    frames: list[Frame]
    miss: Miss | None
    next: str | None
    gain: int
