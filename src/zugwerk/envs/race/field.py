"""A race of several cars for PettingZoo. The plain rules run it, and the kernels only look at the track."""

from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces

from zugwerk.envs.batch import Array
from zugwerk.envs.checks import require_weight, require_whole
from zugwerk.envs.race import kernels
from zugwerk.envs.race.atlas import Tracks, accelerations, atlas_of, read_tracks
from zugwerk.envs.race.picture import picture
from zugwerk.envs.turns import Turns
from zugwerk.errors import IllegalActionError, InputError
from zugwerk.games.race import Move, Options, Race, legal_actions, moves, play, result
from zugwerk.games.race.choices import CLEAN
from zugwerk.games.race.course.walkways import SQUARE
from zugwerk.games.race.geometry import minus, plus
from zugwerk.games.race.options import MAX_CARS
from zugwerk.games.race.rules import HALT

_RIVAL_SIZE = 6


class Field(Turns):
    metadata: ClassVar[dict[str, Any]] = {
        "name": "race_v1",
        "is_parallelizable": False,
        "render_modes": ["rgb_array"],
        "render_fps": 4,
    }

    def __init__(self, track: Tracks, cars: int, progress: float, render_mode: str | None, options: Options) -> None:
        if options.off_track not in ("out", "stop"):
            rule = f"off_track={options.off_track}"
            raise InputError(f"Under {rule} cars drive beside the track, where they see nothing; choose out or stop.")
        if options.defer:
            raise InputError("The environment has no action that puts a move off, so defer must be 0.")
        self._progress = require_weight("progress", progress)
        self._atlas = atlas = atlas_of(read_tracks(track), require_whole("cars", cars, 2, MAX_CARS), options)
        space = spaces.Box(-1, 1, (atlas.observation_size + _RIVAL_SIZE * (cars - 1),))
        super().__init__(cars, space, atlas.actions, render_mode)
        self._words, self._cars = atlas.words.copy(), np.zeros(cars, kernels.CAR)
        self._chance, self._track, self._race = np.random.default_rng(), 0, atlas.races[0]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Begin on random start points of a random track, or of the one whose number is `options["track"]`."""
        races = self._atlas.races
        if seed is not None:
            self._chance = np.random.default_rng(seed)
        track = (options or {}).get("track", self._chance.integers(len(races)))
        self._track = require_whole("The option track", track, 0, len(races) - 1)
        race = races[self._track]
        while race.round == 0:
            race = play(race, str(self._chance.choice(legal_actions(race)))).state
        self._follow(race)
        self._begin(range(len(race.cars)), race.queue[0])

    def observe(self, agent: str) -> dict[str, Array]:
        """A lone car's observation, in which other cars too make a move unsafe, and then the rivals, nearest first."""
        seat, race, shown = self._seats[agent], self._race, kernels.shortened
        (own,), _ = self._atlas.observe(self._words, self._cars[seat : seat + 1])
        mask, rivals = np.zeros(self._actions, np.int8), np.zeros((len(race.cars) - 1, _RIVAL_SIZE), np.float32)
        for action, move in self._moves(seat).items():
            mask[action] = move.legal and seat == race.to_move
            own[kernels.MOVES + kernels.MOVE_SIZE * action + kernels.SAFE] = move.outcome in CLEAN
        here, paper, distances = race.cars[seat].at, race.course.paper, self._cars["distance"] / SQUARE
        others = (other for other in race.racing if other != seat)
        for row, other in enumerate(sorted(others, key=lambda it: paper.squared_distance(race.cars[it].at, here))):
            car = race.cars[other]
            offset, velocity = shown(paper.on_sheet(minus(car.at, here))), shown(paper.on_sheet(car.velocity))
            lead = shown(distances[seat] - distances[other])
            rivals[row] = 1, offset.real, offset.imag, velocity.real, velocity.imag, lead
        return {"observation": np.concatenate([own, rivals.flat]), "action_mask": mask}

    def render(self) -> Array | None:
        race, colours = self._race, self._race.options.colours or ()
        cars = {str(colours[seat]): (race.cars[seat].at, race.cars[seat].velocity) for seat in race.racing}
        return picture(race.course, cars) if self.render_mode else None

    def _play(self, action: int) -> None:
        seat, before = self._seats[self.agent_selection], self._cars["distance"].copy()
        move = self._moves(seat).get(action)
        if move is None or not move.legal:
            raise IllegalActionError(f"The action {action} is not allowed now; choose one that action_mask marks.")
        self._follow(play(self._race, move.action).state)
        # A car that others have boxed in has nothing to choose.
        while legal_actions(self._race) == [HALT]:
            self._follow(play(self._race, HALT).state)
        race, outcome = self._race, result(self._race)
        is_cut_off, winners = race.ending == "max-rounds", outcome.winners if outcome else ()
        terminated = [car.status == "out" or bool(outcome and not is_cut_off) for car in race.cars]
        rewards, count = self._progress * (before - self._cars["distance"]) / SQUARE, len(race.cars)
        for other in np.flatnonzero(terminated):
            rewards[other] += (count * (1 / len(winners) if other in winners else 0) - 1) / (count - 1)
        self._hand_over(seat if race.to_move is None else race.to_move, rewards.tolist(), terminated, is_cut_off)

    def _moves(self, seat: int) -> dict[int, Move]:
        """By action. Oil leaves some out."""
        race = self._race
        velocities = [plus(race.cars[seat].velocity, step) for step in accelerations(race.course)]
        return {velocities.index(move.velocity): move for move in moves(race, seat)}

    def _follow(self, race: Race) -> None:
        """A car that has finished may be off the sheet, so it keeps its last view."""
        for seat, car in enumerate(race.cars):
            if car.finish:
                self._cars["distance"][seat] = 0
            else:
                self._cars[seat] = self._atlas.car(self._track, car.at, car.velocity, car.stage)
        self._race = race
