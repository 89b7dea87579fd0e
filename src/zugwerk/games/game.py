"""What a board game offers to a table. Seats are numbered from 0, in the order in which they were set up."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, Protocol, TypeAlias, TypeVar

JsonObject: TypeAlias = dict[str, Any]
Level: TypeAlias = Literal["easy", "medium", "strong", "master"]
LEVELS: tuple[Level, ...] = ("easy", "medium", "strong", "master")
Taste: TypeAlias = Literal["charge", "wall", "develop", "greed", "reach", "tease"]

State = TypeVar("State")
State_contra = TypeVar("State_contra", contravariant=True)


@dataclass(frozen=True)
class Result:
    """How a game ended. `places` has one entry a seat, from 1; equals share a place."""

    reason: str
    winners: tuple[int, ...]
    places: tuple[int, ...]


@dataclass(frozen=True)
class Step(Generic[State]):
    """The state after an action, and what happened on the way. Each effect is a JSON object with a `type`."""

    state: State
    effects: Sequence[JsonObject] = ()


@dataclass(frozen=True)
class Leaning:
    """What a computer cares for beside winning. Each game says what a taste, from 0 to 1, means on its board.

    A feeling for a seat runs from -1 to 1, a wish to hurt it. A `spared` seat is hurt only to win or to survive.
    """

    tastes: Mapping[Taste, float] = field(default_factory=dict)
    feelings: Mapping[int, float] = field(default_factory=dict)
    spared: frozenset[int] = frozenset()


@dataclass(frozen=True)
class Appraisal:
    """An action beside the best one. `loss` is what it gave away, in the computer's `unit`.

    A `ruinous` one gave away more than can be counted, and its `loss` is only a large number.
    `exposure` is, for each seat that the mover could have hurt, the share of the legal actions that would have.
    """

    best: str
    loss: float
    ruinous: bool
    missed_win: bool
    exposure: Mapping[int, float]


class Game(Protocol[State]):
    """The rules of a board game: pure functions over immutable states, on the standard library alone."""

    @property
    def revision(self) -> int:
        """Rises when a rule is corrected, so that older records are shown from their effects and not judged again."""

    @property
    def clear_lead(self) -> float:
        """The difference in `standing` at which people would say that somebody is ahead."""

    @property
    def mishaps(self) -> Collection[str]:
        """The types of effect in which a `seat` comes to grief with nobody else to blame."""

    def start(self, options: Mapping[str, Any], players: int) -> State:
        """The first state. Missing options take their defaults; bad ones raise `InputError`."""

    def options(self, state: State) -> JsonObject:
        """Every option spelled out, with all that it refers to embedded, so that `start` needs nothing else.

        A game in which the players have marks lists each seat's under `marks`.
        """

    def is_heavy(self, state: State) -> bool:
        """Whether, with these options, the rules may take so long that other tables must not wait for them."""

    def colours(self, state: State) -> Sequence[str]:
        """Each seat's colour: blue, red, green, yellow, purple, turquoise, orange or pink."""

    def to_move(self, state: State) -> int | None:
        """The seat to act, which has at least one legal action; None exactly when there is a result."""

    def playing(self, state: State) -> Sequence[int]:
        """The seats that still take turns."""

    def legal(self, state: State) -> Sequence[str]:
        """The actions open to the seat to move."""

    def apply(self, state: State, action: str) -> Step[State]:
        """Play `action` for the seat to move. Raises `InputError` if it is malformed or illegal."""

    def lapse(self, state: State) -> Step[State]:
        """The seat to move has let its time for this move run out."""

    def leave(self, state: State, seat: int) -> Step[State]:
        """A playing seat resigns or has spent its game time, on its turn or not."""

    def adjudicate(self, state: State) -> Result:
        """The result if play stopped now, by material or by distance left."""

    def result(self, state: State) -> Result | None:
        """The result, once the rules have ended the game."""

    def standing(self, state: State) -> Sequence[float]:
        """How well each seat is doing; higher is better. Whoever has won alone has minus their number of moves."""

    def victims(self, state: State, action: str) -> Sequence[int]:
        """The seats that a legal action hurts."""

    def dump(self, state: State) -> JsonObject:
        """The state without its options, as JSON with lists and no tuples. Records store how each action changes it."""

    def load(self, options: Mapping[str, Any], data: Mapping[str, Any]) -> State:
        """The inverse of `options` and `dump`. It runs for every action, so it is quick."""

    def view(self, state: State) -> JsonObject:
        """All that a client needs, beside the options and the log, to draw the state without knowing the rules."""


class Computer(Protocol[State_contra]):
    """The compiled side of a game. It runs in a worker process, and only proposes: the rules decide."""

    @property
    def unit(self) -> Literal["material", "moves"]:
        """What `prospects` and an appraisal's `loss` count."""

    @property
    def blunder(self) -> float:
        """The smallest `loss` that is a blunder."""

    def warm_up(self) -> None:
        """Compile the kernels, or load them from their cache."""

    def choose(
        self, state: State_contra, level: Level, seed: int, seconds: float, leaning: Leaning | None = None
    ) -> str:
        """An action for the seat to move, within about `seconds`."""

    def rank(self, state: State_contra, count: int, seconds: float) -> Sequence[tuple[str, float]]:
        """Up to `count` actions with their scores for the seat to move, best first."""

    def appraise(self, state: State_contra, action: str, seconds: float) -> Appraisal:
        """Judge a legal action, with as much thought as an idle machine has in `seconds`."""

    def prospects(self, state: State_contra) -> Sequence[float | None]:
        """How each seat stands, for a chart; higher is better. None where that cannot be told just now."""


@dataclass(frozen=True)
class Tool:
    """A stateless service of a game, such as analysis, served as `POST /api/games/GAME/NAME`.

    `run` checks its own input and raises `InputError`. A `heavy` tool runs in a worker process and counts
    against the caller's computer time; any other must answer within milliseconds.
    """

    run: Callable[[JsonObject], JsonObject]
    heavy: bool = False


@dataclass(frozen=True)
class Toolbox:
    """A game's services. `prepare` completes a new table's options, in a worker, where that takes a kernel."""

    tools: Mapping[str, Tool] = field(default_factory=dict)
    prepare: Callable[[JsonObject, int], JsonObject] | None = None
