"""What a character remembers of a person, from game to game."""

from collections.abc import Mapping
from dataclasses import astuple, dataclass
from typing import Literal, TypeAlias

from zugwerk.characters.cast import NAMES, Name, character
from zugwerk.compat import TypedDict

Opinion: TypeAlias = Literal["new", "traitor", "winner", "fierce", "gentle", "loyal", "known"]

# Fewer attacks than this, made or expected, say nothing about a person.
_TELLING_ATTACKS = 4
_UNUSUAL = 1.5


@dataclass(frozen=True)
class Memory:
    """`usual_attacks` is how many the others at the same tables made in as many moves."""

    games: int = 0
    wins: int = 0
    moves: int = 0
    attacks: int = 0
    usual_attacks: float = 0
    kept: int = 0
    broken: int = 0

    def __add__(self, other: "Memory") -> "Memory":
        # A takeback subtracts, from a memory that may have been erased meanwhile.
        return Memory(*(max(mine + theirs, 0) for mine, theirs in zip(astuple(self), astuple(other), strict=True)))

    def opinion(self, forgiveness: float) -> Opinion:
        """What stands out most. Promises kept make up for a broken one, as far as the character forgives."""
        if self.broken > self.kept * forgiveness:
            return "traitor"
        if self.wins >= 2 and self.wins * 2 > self.games:
            return "winner"
        if self.attacks >= max(_TELLING_ATTACKS, self.usual_attacks * _UNUSUAL):
            return "fierce"
        if self.kept:
            return "loyal"
        if self.usual_attacks >= max(_TELLING_ATTACKS, self.attacks * _UNUSUAL):
            return "gentle"
        return "known" if self.games else "new"


class Recollection(TypedDict):
    """What one character knows of a player. `kept` and `broken` count promises."""

    character: Name
    opinion: Opinion
    games: int
    wins: int
    moves: int
    attacks: int
    kept: int
    broken: int


def recollections(known: Mapping[str, Memory]) -> list[Recollection]:
    return [
        Recollection(
            character=name,
            opinion=memory.opinion(character(name).temper.forgiveness),
            games=memory.games,
            wins=memory.wins,
            moves=memory.moves,
            attacks=memory.attacks,
            kept=memory.kept,
            broken=memory.broken,
        )
        for name in NAMES
        if (memory := known.get(name))
    ]
