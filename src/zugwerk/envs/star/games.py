"""A batch of Sternschach games, and the opponents who play the other seats."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from threading import get_ident
from typing import Any

import numpy as np
from gymnasium import spaces

from zugwerk.envs.batch import Array, Batch, Report
from zugwerk.envs.checks import MOST_ENVS, plain, require_weight, require_whole
from zugwerk.envs.star import kernels
from zugwerk.envs.star.picture import picture
from zugwerk.errors import InputError
from zugwerk.games import star
from zugwerk.games.game import LEVELS
from zugwerk.games.star.board import CELLS, Cell, cell_from, coordinates, distances
from zugwerk.games.star.engine import Engine
from zugwerk.games.star.engine.layout import Core
from zugwerk.games.star.engine.loading import decode, encode, load_position, load_variant, new_core

MOST_ROUNDS, MOST_NODES = 1_000_000, 1_000_000_000
_KINDS = tuple(star.Kind)


def cells(variant: star.Variant, seat: int) -> tuple[Cell, ...]:
    """The cell that each action, and each row of an observation, stands for when `seat` is the observer.

    The cube is turned so that the seat's king starts on 000 and its queen on 100.
    """
    tip = variant.tips[require_whole("seat", seat, 0, variant.players - 1)]
    start = star.start_position(variant.players, variant.rules).board
    queen = next(cell for cell, piece in start.items() if piece == (star.Kind.QUEEN, seat))
    axis = distances(queen, tip).index(1)
    turned = (coordinates(cell) for cell in CELLS)
    return tuple(cell_from(tip, (it[-axis], it[1 - axis], it[2 - axis])) for it in turned)


# Cores and engines hold nothing between two calls, and take megabytes. So all environments of a thread share them,
# and an environment itself is small and can be copied.
@lru_cache(maxsize=64)
def _core(variant: star.Variant, thread: int) -> Core:
    core = new_core()
    load_variant(core, variant)
    return core


@lru_cache(maxsize=64)
def _engine(variant: star.Variant, thread: int) -> Engine:
    return Engine()


def _require_names(rules: Any) -> list[str]:
    names: list[Any] = list(rules) if isinstance(rules, Iterable) and not isinstance(rules, str) else [None]
    if not all(isinstance(name, str) for name in names):
        raise InputError(f"rules is a list of names, such as ['wormhole'], not {rules!r:.60}.")
    return names


class Games(Batch):
    """With the opponent `self`, every seat acts from outside, and the observer is whoever is to move."""

    actions = len(CELLS)

    def __init__(
        self,
        size: int,
        players: int,
        rules: Iterable[str],
        material: float,
        max_rounds: int,
        opponent: Any = "self",
        seat: int | None = None,
        nodes: int = 1,
    ) -> None:
        start = star.start_position(require_whole("players", players, 2, 8), _require_names(rules))
        opponent = plain(opponent)
        is_strength = isinstance(opponent, int | float) and 0 <= opponent <= len(LEVELS) - 1
        if not is_strength and opponent not in ("random", "self", *LEVELS):
            choices = f"random, self, {', '.join(LEVELS)} or a strength from 0 to {len(LEVELS) - 1}"
            raise InputError(f"There is no opponent {opponent!r}; choose {choices}.")
        if opponent == "self" and seat is not None:
            raise InputError("With the opponent self the agent has every seat, so leave seat away.")
        self.size, self.variant = require_whole("num_envs", size, 1, MOST_ENVS), start.variant
        self.observation_space = spaces.Box(0, 1, (len(CELLS), kernels.OWNER + players))
        self._opponent, self._nodes = opponent, require_whole("nodes", nodes, 1, MOST_NODES)
        self._seat = None if seat is None else require_whole("seat", seat, 0, players - 1)
        self._pawn_reward = require_weight("material", material)
        self._limit = require_whole("max_rounds", max_rounds, 2, MOST_ROUNDS) * players
        self._rows = np.argsort([cells(self.variant, seat) for seat in range(players)])
        self._tips = np.array([cell_from(tip, (0, 0, 0)) for tip in self.variant.tips])
        self._start = self._record(start)
        self.records = self._start.repeat(size)
        self._actors = np.zeros(size, np.int64)

    @property
    def _core(self) -> Core:
        return _core(self.variant, get_ident())

    def restart(self, rows: Array, chance: np.random.Generator, options: Mapping[str, Any]) -> None:
        """From the line in `options["position"]`, the agent plays the seat that is to move."""
        line = options.get("position")
        fresh = (self._start if line is None else self._record(self._parse(line))).repeat(len(rows))
        if self._opponent == "self" or line is not None:
            seats = fresh["turn"].copy()
        else:
            seats = chance.choice(range(self.variant.players) if self._seat is None else [self._seat], len(rows))
        fresh["agents"] = -1 if self._opponent == "self" else 1 << seats
        fresh["dice"] = chance.integers(1 << 63, size=len(rows))
        self._answer(fresh)
        fresh["rewards"] = 0
        self.records[rows], self._actors[rows] = fresh, seats

    def act(self, actions: Array) -> None:
        self._actors = self._observers()
        kernels.act(self._core, self.records, self._rows, actions)
        self._answer(self.records)

    def observe(self, seats: Array) -> tuple[Array, Array]:
        """The boards and the masks."""
        boards = np.zeros((self.size, *self.observation_space.shape), np.float32)
        masks = np.zeros((self.size, self.actions), np.int8)
        kernels.observe(self._core, self.records, seats, self._rows, self._tips, boards, masks)
        return boards, masks

    def report(self) -> Report:
        games, seats, players = self.records, self._observers(), self.variant.players
        terminated, rewards = games["playing"] & games["agents"] == 0, games["rewards"][:, :players].copy()
        info = {
            "seat": seats,
            "rewards": rewards,
            "winners": games["winners"][:, None] >> np.arange(players) & 1 != 0,
            "is_success": games["winners"] == 1 << self._actors,
            "illegal": games["illegal"].copy(),
        }
        truncated = ~terminated & (games["passed"] >= self._limit)
        return Report(*self.observe(seats), rewards[np.arange(self.size), self._actors], terminated, truncated, info)

    def render(self, row: int, mode: str) -> Any:
        position = self._position(self.records[row])
        return star.format_position(position) if mode == "ansi" else picture(position)

    def _observers(self) -> Array:
        return np.array(self.records["turn"] if self._opponent == "self" else self._actors)

    def _answer(self, games: Array) -> None:
        """Have the opponents move, until it is the agent's turn or its game is over."""
        if self._opponent == "random":
            kernels.answer_at_random(self._core, games)
        elif self._opponent != "self":
            for game in games:
                while kernels.awaits_opponent(game):
                    engine, seed = _engine(self.variant, get_ident()), int(game["dice"]) + int(game["passed"])
                    found = engine.search(self._position(game), self._opponent, nodes=self._nodes, seed=seed)
                    kernels.play(self._core, game, encode(found.move))

    def _parse(self, line: Any) -> star.Position:
        if not isinstance(line, str):
            raise InputError("The option position is a line, as format_position writes it.")
        position = star.parse_position(line)
        if position.variant != self.variant:
            raise InputError("The position is for other players or rules than this environment.")
        if max(Counter(piece.seat for piece in position.board.values()).values()) > kernels.LARGEST_ARMY:
            raise InputError(f"In this environment an army has at most {kernels.LARGEST_ARMY} pieces.")
        if self._seat not in (None, position.turn):
            raise InputError(f"The agent has seat {self._seat}, but in the position seat {position.turn} is to move.")
        return position

    def _record(self, position: star.Position) -> Array:
        """An array of one game."""
        games = np.zeros(1, kernels.GAME)
        games["contenders"], games["limit"], games["pawn_reward"] = len(position.living), self._limit, self._pawn_reward
        load_position(self._core, position)
        kernels.store(self._core, games[0])
        games["playing"] = games["living"]
        return games

    def _position(self, game: Any) -> star.Position:
        pieces = zip(*(game[field][: game["pieces"]].tolist() for field in ("squares", "kinds", "owners")), strict=True)
        board = {decode(square).origin: star.Piece(_KINDS[kind], owner) for square, kind, owner in pieces}
        out = tuple(seat for seat in range(self.variant.players) if not game["living"] >> seat & 1)
        quiet, peace = (None, int(game["passed"])) if game["quiet"] < 0 else (int(game["quiet"]), 0)
        return star.Position(self.variant, board, int(game["turn"]), quiet, peace, out)
