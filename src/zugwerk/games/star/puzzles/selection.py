"""Keeps a collection of puzzles varied while it grows."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Set

from zugwerk.games.star.position import Position
from zugwerk.games.star.puzzles.collection import Puzzle
from zugwerk.games.star.puzzles.line import Line
from zugwerk.games.star.puzzles.themes import themes_of

MOST_SHARED, MOST_SHARED_ALIKE = 0.7, 0.5
"""The share of their pieces that two puzzles may have on the same cells, and two with the same solution."""
_SHARES = {"mate-in-1": 0.27, "mate-in-2": 0.2, "mate-in-3": 0.02, "hanging-piece": 0.165, "promotion": 0.06}
_USUAL_SHARE = 0.1
_CROWD_SHARE = 0.65
"""A theme's share among three or more armies, as a part of its share between two."""


class Selection:
    """The puzzles kept so far, out of `size` that are wanted. With `themes`, each new one must have one of those."""

    def __init__(self, size: int, kept: Iterable[Puzzle] = (), themes: Iterable[str] = ()) -> None:
        self.size = size
        self.themes = frozenset(themes)
        self.puzzles: list[Puzzle] = []
        self._counts: Counter[tuple[bool, str]] = Counter()
        self._boards: defaultdict[int, list[tuple[Set[object], list[str]]]] = defaultdict(list)
        for puzzle in kept:
            self.add(puzzle)

    def add(self, puzzle: Puzzle) -> None:
        self.puzzles.append(puzzle)
        start = puzzle.line[0].before
        self._counts.update((is_crowd(start), theme) for theme in puzzle.themes)
        self._boards[start.variant.players].append((frozenset(start.board.items()), puzzle.solution))

    def wants(self, position: Position, themes: Iterable[str]) -> bool:
        """Whether any of the `themes` is short of its share. Without shares, nearly all would be hanging pieces."""
        if self.themes:
            return not self.themes.isdisjoint(themes)
        crowd = is_crowd(position)
        room = self.size * (_CROWD_SHARE if crowd else 1)
        return any(self._counts[crowd, theme] < room * _SHARES.get(theme, _USUAL_SHARE) for theme in themes)

    @property
    def wants_only_mates(self) -> bool:
        return bool(self.themes) and all(theme.startswith("mate-in") for theme in self.themes)

    def is_unlike(self, position: Position, solution: list[str] | None = None) -> bool:
        """Whether no puzzle has much the same position. One with the same `solution` must differ more."""
        players, pieces = position.variant.players, frozenset(position.board.items())
        return all(
            shared(pieces, other) <= (MOST_SHARED_ALIKE if moves == solution else MOST_SHARED)
            for other, moves in self._boards[players]
        )

    def takes(self, line: Line) -> bool:
        start = line[0].before
        themes = [theme for theme in themes_of(line) if self.themes or theme not in ("material", "many-armies")]
        if any(ply.after.events for ply in line) or not self.wants(start, themes or ["material"]):
            return False
        return self.is_unlike(start, [str(ply.move) for ply in line])


def shared(pieces: Set[object], others: Set[object]) -> float:
    return len(pieces & others) / min(len(pieces), len(others))


def is_crowd(position: Position) -> bool:
    return len(position.living) > 2
