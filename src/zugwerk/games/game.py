"""What a board game offers to a table. Seats are numbered from 0, in the order in which they were set up."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from types import MappingProxyType
from typing import Any, Generic, Literal, TypeAlias, TypeVar, get_args

from zugwerk.errors import InputError
from zugwerk.games.daily import Daily

JsonObject: TypeAlias = dict[str, Any]
Colour: TypeAlias = Literal["blue", "red", "green", "yellow", "purple", "turquoise", "orange", "pink"]
Level: TypeAlias = Literal["easy", "medium", "strong", "master"]
LEVELS: tuple[Level, ...] = ("easy", "medium", "strong", "master")
SeatLevel: TypeAlias = Literal[Level, "adaptive"]
"""A computer's level at a table. An adaptive one plays as well as the table's host."""
Taste: TypeAlias = Literal["charge", "wall", "develop", "greed", "reach", "tease"]
Grade: TypeAlias = Literal["best", "sound", "inaccuracy", "mistake", "blunder", "missed-win"]
Pace: TypeAlias = Literal["quick", "long", "days"]

State = TypeVar("State")


@dataclass(frozen=True)
class Result:
    """How a game ended. `places` has one entry a seat, from 1; equals share a place."""

    reason: str
    winners: tuple[int, ...]
    places: tuple[int, ...]

    @classmethod
    def ranked(cls, reason: str, scores: Sequence[float]) -> "Result":
        """The seats with the highest score win, unless all are level. So it takes two or more seats."""
        places = tuple(1 + sum(other > score for other in scores) for score in scores)
        return cls(reason, tuple(seat for seat, place in enumerate(places) if place == 1 < max(places)), places)


@dataclass(frozen=True)
class Step(Generic[State]):
    """The state after an action, and what happened on the way. Each effect is a JSON object with a `type`."""

    state: State
    effects: Sequence[Mapping[str, Any]] = ()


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
    """

    best: str
    loss: float
    ruinous: bool = False
    missed_win: bool = False

    @property
    def counted_loss(self) -> float | None:
        """`loss` as it is told, or None if it is beyond counting."""
        return None if self.ruinous else round(self.loss, 1)

    def grade(self, action: str, blunder: float) -> Grade:
        """For the `action` that was appraised. A mistake loses half as much as a `blunder`, a sound move a quarter."""
        if self.missed_win:
            return "missed-win"
        if self.loss >= blunder / 2:
            return "blunder" if self.loss >= blunder else "mistake"
        return "best" if action == self.best else "sound" if self.loss <= blunder / 4 else "inaccuracy"


@dataclass(frozen=True)
class Explanation:
    """How play could go on: the `line` begins with an action, and `better` with the best one, if that is another.

    `reason` is what they show to be wrong with the action, as JSON that the game's client puts into words.
    `shown` is how much worse the line ends than the better one, in the computer's `unit`, if that can be counted.
    """

    line: tuple[str, ...]
    better: tuple[str, ...]
    reason: JsonObject | None = None
    shown: float | None = None


@dataclass(frozen=True)
class Format:
    """A usual way for two to play, which the lobby offers in one tap. One of the `set_ups` is drawn for each game."""

    set_ups: Sequence[JsonObject]
    clock: Literal["move", "game", "correspondence"]
    seconds: float
    increment: float = 0


class Game(ABC, Generic[State]):
    """The rules of a board game: pure functions over immutable states, on the standard library alone.

    A game must give `seat_counts` and the abstract methods. The defaults suit one without options or a score.
    """

    seat_counts: range
    # Rises when a rule is corrected, so that older records are shown from their effects and not judged again.
    revision = 1
    # The difference in `standing` at which people would say that somebody is ahead.
    clear_lead: float = 1
    # The types of effect in which a `seat` comes to grief with nobody else to blame.
    mishaps: Collection[str] = ()
    # The option that embeds a file, as a JSON object with a `name`. However many tables have it, it is stored once.
    attached_option: str | None = None
    # The options that have an entry for each seat, and so do not carry over to a table of another size.
    seat_options: Collection[str] = ()
    # Numbers of seats, each with options, that the shared tests play beside the defaults.
    test_set_ups: Sequence[tuple[int, JsonObject]] = ()
    # The lobby's one-tap games.
    formats: Mapping[Pace, Format] = MappingProxyType({})

    @abstractmethod
    def start(self, options: Mapping[str, Any], players: int) -> State:
        """The first state. Missing options take their defaults; a bad set-up raises `InputError`."""

    @abstractmethod
    def to_move(self, state: State) -> int | None:
        """The seat to act, which has at least one legal action; None exactly when there is a result."""

    @abstractmethod
    def legal(self, state: State) -> Sequence[str]:
        """The actions open to the seat to move."""

    @abstractmethod
    def apply(self, state: State, action: str) -> Step[State]:
        """Play `action` for the seat to move. Raises `InputError` if it is malformed or illegal."""

    @abstractmethod
    def leave(self, state: State, seat: int) -> Step[State]:
        """A playing seat resigns or has spent its game time, on its turn or not."""

    @abstractmethod
    def result(self, state: State) -> Result | None:
        """The result, once the rules have ended the game."""

    @abstractmethod
    def dump(self, state: State) -> JsonObject:
        """The state without its options, as JSON with lists and no tuples. Records store how each action changes it."""

    @abstractmethod
    def load(self, options: Mapping[str, Any], data: Mapping[str, Any]) -> State:
        """The inverse of `options` and `dump`. It runs for every action, so it is quick."""

    def check_set_up(self, options: Mapping[str, Any], players: int, known: Collection[str] = ()) -> None:
        """For `start`: refuse a number of players outside `seat_counts`, and any option that is not `known`."""
        if players not in self.seat_counts:
            counts = " or ".join(map(str, self.seat_counts))
            raise InputError(f"This game is for {counts} players, not {players}.", "seat-count")
        if unknown := [name[:40] for name in options if name not in known]:
            raise InputError(f"This game has no option {unknown[0]!r}.", "unknown-option", option=unknown[0])

    def options(self, state: State) -> JsonObject:
        """Every option spelled out, with all that it refers to embedded, so that `start` needs nothing else."""
        return {}

    def view(self, state: State) -> JsonObject:
        """All that a client needs, beside the options and the log, to draw the state without knowing the rules."""
        return self.dump(state)

    def describe(self, state: State, action: str, words: Mapping[str, str]) -> str:
        """A legal action as the move list names it. `words` are those under `[move]` in the game's `words.toml`."""
        return action

    def earlier_effects(self, step: Step[State]) -> Sequence[Mapping[str, Any]]:
        """The effects as an earlier release recorded them under the same rules, so that its save files still load."""
        return step.effects

    def is_heavy(self, state: State) -> bool:
        """Whether, with these options, the rules may take so long that other tables must not wait for them."""
        return False

    def footprint(self, state: State) -> int:
        """About how many bytes a heavy state keeps in memory, with all that the rules work out for its options."""
        return 0

    def colours(self, state: State) -> Sequence[str]:
        """Each seat's `Colour`, unless its player picks another."""
        return get_args(Colour)[: len(self.standing(state))]

    def marks(self, state: State) -> Sequence[str]:
        """Each seat's mark, such as "x", unless its player picks another."""
        return [""] * len(self.colours(state))

    def standing(self, state: State) -> Sequence[float]:
        """How well each seat is doing; higher is better. Whoever has won alone has minus their number of moves.

        A game for several numbers of seats must say this itself, since the other defaults count the seats by it.
        """
        return [0] * self.seat_counts[0]

    def playing(self, state: State) -> Sequence[int]:
        """The seats that still take turns."""
        return range(len(self.standing(state)))

    def lapse(self, state: State) -> Step[State]:
        """The seat to move has let its time for this move run out."""
        seat = self.to_move(state)
        assert seat is not None
        return self.leave(state, seat)

    def adjudicate(self, state: State) -> Result:
        """The result if play stopped now."""
        return self.result(state) or Result.ranked("standing", self.standing(state))

    def club_places(self, options: Mapping[str, Any], result: Result) -> Sequence[int]:
        """The places that count for a club's points and ratings."""
        return result.places

    def has_set_position(self, options: Mapping[str, Any]) -> bool:
        """Whether play begins from another position than the usual one. Such a game is not rated."""
        return False

    def par(self, options: Mapping[str, Any]) -> int | None:
        """The fewest moves in which one can win alone, if prepared options say."""
        return None

    def victims(self, state: State, action: str) -> Sequence[int]:
        """The seats that a legal action hurts. Feuds, pacts and the review's psychology go by it."""
        return ()

    def hindered(self, state: State, action: str) -> Sequence[int]:
        """The seats in whose way a legal action stands. They are victims only of `Computer.costly_blocks`."""
        return ()

    def exposure(self, state: State) -> Mapping[int, float]:
        """For each seat that the mover could hurt, the share of the legal actions that would."""
        legal = self.legal(state)
        chances = Counter(seat for action in legal for seat in self.victims(state, action))
        return {seat: count / len(legal) for seat, count in chances.items()}


class Computer(Generic[State]):
    """A game's computer. It runs in a worker process, and only proposes: the rules decide.

    It has to `choose`. The rest is for the review, which is plainer without it.
    """

    # What `prospects` and an appraisal's `loss` count, and the smallest `loss` that is a blunder.
    unit = "points"
    blunder: float = 1

    def choose(self, state: State, level: Level, seed: int, seconds: float, leaning: Leaning | None = None) -> str:
        """An action for the seat to move, within about `seconds`."""
        raise NotImplementedError

    def choose_at(
        self, state: State, strength: float, seed: int, seconds: float, leaning: Leaning | None, threads: int
    ) -> str:
        """`choose` for a table in play, at a `strength` from 0 for easy to 3 for master.

        It may use so many `threads`, and what it remembers of earlier moves. By default, a strength between two levels
        makes some moves at the one and some at the other.
        """
        return self.choose(state, LEVELS[int(strength + Random(seed).random())], seed, seconds, leaning)

    def warm_up(self) -> None:
        """Compile the kernels, or load them from their cache."""

    def appraise(self, state: State, action: str, seconds: float) -> Appraisal | None:
        """Judge a legal action, with as much thought as an idle machine has in `seconds`."""
        return None

    def explain(self, state: State, action: str, appraisal: Appraisal, seconds: float) -> Explanation | None:
        """Show what is wrong with an appraised action. Without this, the review has `choose` play on from it."""
        return None

    def costly_blocks(self, state: State) -> Mapping[str, Sequence[int]]:
        """The legal actions that hinder somebody at a cost to the mover, each with whom. These are attacks too."""
        return {}

    def prospects(self, state: State) -> Sequence[float | None] | None:
        """How each seat stands, if the rules' `standing` is not to be charted. None where that cannot be told now."""
        return None


@dataclass(frozen=True)
class Tool:
    """A stateless service of a game, such as analysis, served as `POST /api/games/GAME/NAME`.

    `run` checks its own input and raises `InputError`. A `heavy` tool runs in a worker process and counts
    against the caller's computer time; any other must answer within milliseconds.
    """

    run: Callable[[JsonObject], Mapping[str, Any]]
    heavy: bool = False


@dataclass(frozen=True)
class Toolbox:
    """A game's services. `prepare` completes a new table's options, in a worker, where that takes a kernel."""

    tools: Mapping[str, Tool] = field(default_factory=dict)
    prepare: Callable[[JsonObject, int], JsonObject] | None = None
    daily: Daily | None = None
