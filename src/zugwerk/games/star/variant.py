"""What is agreed before a game: how many play, where they sit, and which optional rules hold."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from zugwerk.errors import InputError
from zugwerk.games.star.board import CELLS, CORNERS, Cell, Tip, are_neighbours, layer
from zugwerk.games.star.pieces import INVENTOR_VALUES, VALUES, Kind, Seat

RULES = ("elimination", "help-duty", "inventor", "late-promotion", "no-unicorns", "wormhole")

_TETRAHEDRON = {"blue": 1, "red": 2, "green": 3, "yellow": 4}
SEATING: dict[int, dict[str, Tip]] = {
    2: {"blue": 1, "green": 5},
    3: {"blue": 2, "red": 3, "purple": 4},
    4: _TETRAHEDRON,
    5: _TETRAHEDRON | {"purple": 5},
    6: {"blue": 2, "red": 8, "green": 3, "yellow": 6, "purple": 4, "turquoise": 7},
    7: _TETRAHEDRON | {"turquoise": 6, "orange": 7, "pink": 8},
    8: _TETRAHEDRON | {"purple": 5, "turquoise": 6, "orange": 7, "pink": 8},
}
"""For each number of players, the colours in turn order and their tips."""
INVENTOR_SEATING: dict[int, dict[str, Tip]] = {
    2: {"blue": 1, "green": 5},
    3: {"blue": 4, "red": 3, "purple": 2},
    4: {"blue": 1, "red": 4, "green": 3, "yellow": 2},
    5: {"blue": 1, "red": 4, "purple": 5, "green": 3, "yellow": 2},
    6: {"blue": 4, "red": 7, "green": 2, "yellow": 8, "purple": 3, "turquoise": 6},
    7: {"blue": 1, "red": 4, "turquoise": 8, "green": 3, "orange": 7, "yellow": 2, "pink": 6},
    8: {"blue": 1, "purple": 5, "red": 4, "turquoise": 8, "green": 3, "orange": 7, "yellow": 2, "pink": 6},
}

PROMOTION_LAYERS = range(3)
_PEAKS = {tip: [cell for cell in CELLS if layer(cell, tip) in PROMOTION_LAYERS] for tip in CORNERS}


@dataclass(frozen=True, init=False)
class Variant:
    """A number of players and a set of optional rules. Anything unknown raises `InputError`."""

    players: int
    rules: frozenset[str]

    def __init__(self, players: int = 2, rules: Iterable[str] = ()) -> None:
        object.__setattr__(self, "players", players)
        object.__setattr__(self, "rules", frozenset(rules))
        if players not in SEATING:
            raise InputError(f"Sternschach is for 2 to 8 players, not {players}.", "star-players", players=players)
        if unknown := sorted(self.rules.difference(RULES)):
            rule = unknown[0][:30]
            raise InputError(f"There is no rule {rule!r}; choose from {', '.join(RULES)}.", "star-rule", rule=rule)

    @cached_property
    def colours(self) -> tuple[str, ...]:
        """Each seat's colour."""
        return tuple(self._seating)

    @cached_property
    def tips(self) -> tuple[Tip, ...]:
        """Each seat's tip."""
        return tuple(self._seating.values())

    @property
    def _seating(self) -> Mapping[str, Tip]:
        return (INVENTOR_SEATING if self.inventor else SEATING)[self.players]

    @property
    def inventor(self) -> bool:
        """Whether seats, armies, values and endings are as in the program of the game's inventor."""
        return "inventor" in self.rules

    @cached_property
    def values(self) -> Mapping[Kind, int]:
        """What each kind of piece counts as material, in pawns."""
        return INVENTOR_VALUES if self.inventor else VALUES

    @cached_property
    def wormhole(self) -> bool:
        """Whether a unicorn's slide may change spokes in the centre."""
        return "wormhole" in self.rules

    @property
    def elimination(self) -> bool:
        """Whether play goes on after a mate."""
        return "elimination" in self.rules

    @property
    def help_duty(self) -> bool:
        """Whether a player in check must be helped. The rule does nothing in a game for two."""
        return "help-duty" in self.rules and self.players > 2

    def promotes(self, seat: Seat, cell: Cell) -> bool:
        """Whether a pawn of `seat` that arrives on `cell` becomes a queen."""
        return cell in self.promotion_cells[seat]

    @cached_property
    def promotion_cells(self) -> tuple[frozenset[Cell], ...]:
        """For each seat, where its pawns become queens."""
        return tuple(frozenset(cell for tip in tips for cell in _PEAKS[tip]) for tips in self.promotion_tips)

    @cached_property
    def promotion_tips(self) -> tuple[frozenset[Tip], ...]:
        """For each seat, the tips in whose outermost layers its pawns become queens."""
        barred = CORNERS.keys() - self.tips if "late-promotion" in self.rules else set()
        return tuple(
            frozenset(tip for tip in CORNERS if tip != own and not (tip in barred and are_neighbours(own, tip)))
            for own in self.tips
        )
