"""A game's task of the day, which is the same for everyone on a date."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Literal, TypeAlias

Medal: TypeAlias = Literal["par", "gold", "silver", "bronze"]


@dataclass(frozen=True)
class Score:
    """A lower `value` ranks higher. It is None for somebody who has given up."""

    value: int | None
    medal: Medal | None = None


@dataclass(frozen=True)
class Daily:
    """`judge` takes the day, the actions and the slips made on the way, and raises `InputError` unless they solve it.

    Where a task can be `repeated`, a player's best result counts, and else their first.
    """

    judge: Callable[[date, Sequence[str], int], Score]
    repeated: bool
