"""The seats `random` and `exec:COMMAND`, which play any board game."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from random import Random
from typing import Any, TypedDict

from zugwerk.bots.program import PREFIX, Program
from zugwerk.bots.signals import on_termination
from zugwerk.errors import InputError
from zugwerk.games.game import JsonObject
from zugwerk.games.registry import rules_of

RANDOM = "random"
SECONDS = 10.0
LONGEST_SECONDS = 86_400


class Question(TypedDict):
    """The line that a program reads. `options` and `state` are those of a table's view."""

    game: str
    options: JsonObject
    seat: int
    state: JsonObject
    legal: Sequence[str]
    seconds: float


def is_program(seat: str) -> bool:
    return seat.lower().startswith(PREFIX)


def is_outside(seat: str) -> bool:
    """Whether a seat is none of the game's own computer's."""
    return seat.lower() == RANDOM or is_program(seat)


def require_time_limit(seconds: float) -> None:
    if not 0 < seconds <= LONGEST_SECONDS:
        raise InputError(f"--seconds must be above 0 and at most {LONGEST_SECONDS}, not {seconds:g}.")


def question_of(game: str, state: Any, seconds: float) -> Question:
    rules = rules_of(game)
    seat = rules.to_move(state)
    assert seat is not None
    options, view, legal = rules.options(state), rules.view(state), rules.legal(state)
    return Question(game=game, options=options, seat=seat, state=view, legal=legal, seconds=seconds)


class OutsideSeats:
    """Those of a match. Seats with the same command share one program."""

    def __init__(self, game: str, programs: Mapping[str, Program], seconds: float) -> None:
        self._game, self._programs, self._seconds = game, programs, seconds

    def choose(self, seat: str, state: Any, dice: Random) -> str:
        if is_program(seat):
            return self._programs[seat].choose(question_of(self._game, state, self._seconds))
        return dice.choice(rules_of(self._game).legal(state))


@contextmanager
def outside_seats(game: str, seats: Iterable[str], seconds: float) -> Iterator[OutsideSeats]:
    """Start the programs among `seats`, and end them however the block ends."""
    require_time_limit(seconds)
    programs = {seat: Program(seat, seconds) for seat in seats if is_program(seat)}
    with ExitStack() as stack:
        if programs:
            stack.enter_context(on_termination())
        for program in programs.values():
            stack.callback(program.close)
            program.start()
        yield OutsideSeats(game, programs, seconds)
