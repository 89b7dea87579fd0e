"""The puzzles that come with the game, and which of them comes next."""

import json
from collections.abc import Collection
from dataclasses import asdict, dataclass
from datetime import date
from functools import cache, cached_property
from hashlib import sha256
from importlib.resources import files

from zugwerk.errors import InputError, NotFoundError
from zugwerk.games.star.notation import format_position, parse_move, parse_position
from zugwerk.games.star.puzzles.difficulty import rating_of
from zugwerk.games.star.puzzles.line import Line, played_out
from zugwerk.games.star.puzzles.tasks import Task
from zugwerk.games.star.puzzles.themes import themes_of
from zugwerk.games.star.schema import MoveEffect
from zugwerk.games.validation import naming

EASIEST_DAILY = 750


@dataclass(frozen=True)
class Puzzle:
    """`solution` has every army's moves, and `last_move` led to the `position`. The `id` depends on that alone."""

    id: str
    position: str
    solution: list[str]
    rating: int
    themes: list[str]
    last_move: MoveEffect | None

    @classmethod
    def of(cls, line: Line, last_move: MoveEffect | None = None) -> "Puzzle":
        position, themes = format_position(line[0].before), themes_of(line)
        solution = [str(ply.move) for ply in line]
        name = sha256(position.encode()).hexdigest()[:8]
        return cls(name, position, solution, rating_of(line, themes), themes, last_move)

    @cached_property
    def line(self) -> Line:
        return played_out(parse_position(self.position), map(parse_move, self.solution))

    @property
    def task(self) -> Task:
        return Task("material" if "material" in self.themes else "mate", self.position, tuple(self.solution))

    def as_json(self) -> str:
        return json.dumps(asdict(self), separators=(",", ":"))


@cache
def bundled() -> dict[str, Puzzle]:
    """By their ids, in the order of those."""
    lines = files(__package__).joinpath("puzzles.jsonl").read_text(encoding="utf-8").splitlines()
    puzzles = [Puzzle(**json.loads(line)) for line in lines]
    return {puzzle.id: puzzle for puzzle in sorted(puzzles, key=lambda puzzle: puzzle.id)}


def read_puzzles(text: str) -> list[Puzzle]:
    """The puzzles of a file that may have been edited. Each solution is played through."""
    puzzles = []
    for number, row in enumerate(text.splitlines(), 1):
        if not row.strip():
            continue
        with naming(f"line {number}"):
            try:
                given = Puzzle(**json.loads(row))
                puzzles.append(Puzzle.of(given.line, given.last_move))
            except (json.JSONDecodeError, RecursionError, TypeError, AttributeError, IndexError):
                raise InputError("this is not a puzzle; delete the line, or name another file.") from None
    return puzzles


def of_theme(theme: str | None) -> list[Puzzle]:
    return [puzzle for puzzle in bundled().values() if theme is None or theme in puzzle.themes]


def by_id(name: str) -> Puzzle:
    if name not in bundled():
        raise NotFoundError(f"There is no puzzle {name[:20]!r}.", "star-no-puzzle")
    return bundled()[name]


def of_the_day(day: date) -> Puzzle:
    """The same for everyone: a harder one for two. None comes again before all those have had their day."""
    harder = [it for it in bundled().values() if it.rating >= EASIEST_DAILY and "many-armies" not in it.themes]
    return harder[day.toordinal() % len(harder)]


def nearest(rating: float, theme: str | None, seen: Collection[str]) -> Puzzle:
    """The unseen puzzle of `theme` that is nearest to `rating`. If all are `seen`, the one that comes first there."""
    order = {name: at for at, name in enumerate(seen)}
    return min(of_theme(theme), key=lambda puzzle: (order.get(puzzle.id, -1), abs(puzzle.rating - rating)))
