"""Tunes the engine's weights on its own games.

    python -m benchmarks.star.tuning play FILE [--players 2] [--games 500] [--nodes 4000]    adds games to FILE
    python -m benchmarks.star.tuning fit FILE...                                             rewrites weights.toml

On games for two, the evaluation is fitted by Texel's method, to a blend of each game's later scores and its result, and
the move ordering so that the quiet move that the search chose comes first. On games for more, the worth of pressure on
each rival's king is fitted to who won. All start from the present weights and are drawn back to them, so a term that
the games say little about stays as it is. Keep the result only if it wins a match.
"""

import argparse
import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from random import Random
from textwrap import fill
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize, minimize_scalar
from scipy.sparse import csr_array
from scipy.special import expit, log_expit, log_softmax, softmax

from zugwerk.games import star
from zugwerk.games.kernels import kernel
from zugwerk.games.star.engine import Engine, Style, terms
from zugwerk.games.star.engine.core import Core
from zugwerk.games.star.engine.evaluation import estimate
from zugwerk.games.star.engine.layout import KING
from zugwerk.games.star.engine.loading import WEIGHTS, clear, encode, load_position, load_variant, new_core
from zugwerk.games.star.engine.ordering import KILLER, LOSING, rate_moves
from zugwerk.games.star.engine.root import order_root
from zugwerk.games.star.engine.stance import TURN_ORDER, load_stance

Array: TypeAlias = NDArray[Any]

RULES: list[list[str]] = [[], [], [], [], ["inventor"], ["late-promotion"], ["wormhole"]]
MOST_PLIES = 200
DECIDED = 18
"""A game is stopped once both sides have twice seen a lead of so many pawns."""
FORESIGHT = 0.92
"""How much of a position's label comes from the next one's, and not from its own score."""
POSITIONS_AN_OBSERVATION = 4
"""The positions of one game are far from independent."""
LEEWAY = 40
"""By how much, in hundredths of a pawn, a term's contribution is expected to be wrong."""
RIVAL_MOVES = 24
TURN_ORDER_LEEWAY = 4
POSITIONS_A_GAME = 10
MERIT_A_LOGIT = 200
OFFICERS = np.array([0, 2, 2, 2, 2, 1])
OFFICERS_VALUE = 3700
"""The weights are scaled so that an army's officers, counted here by kind, are worth what the rules give them."""

_EVALUATION = np.arange(terms.ORDER_KIND)
_ORDER = np.arange(terms.ORDER_KIND, terms.VALUE)


@dataclass(frozen=True)
class Game:
    """A move of the random opening has no score. `winners` is empty if the game was stopped."""

    rules: list[str]
    moves: list[str]
    scores: list[float | None]
    winners: list[int]
    players: int = 2


def self_play(engine: Engine, chance: Random, players: int, nodes: int) -> Game:
    """One game, after a random round and up to four more random moves."""
    rules, opening = chance.choice(RULES), players + chance.randint(0, 4)
    position, moves, scores = star.start_position(players, rules), list[str](), list[float | None]()
    while not position.outcome and len(moves) < MOST_PLIES:
        move, score = chance.choice(star.legal_moves(position)) if len(moves) < opening else None, None
        if move is None:
            move, score = engine.search(position, nodes=nodes, seed=chance.getrandbits(32)).ranking[0]
        moves.append(str(move))
        scores.append(score)
        position = star.play(position, move)
        if players == 2 and all(abs(score or 0) > DECIDED for score in scores[-4:]):
            break
    return Game(rules, moves, scores, list(position.outcome.winners if position.outcome else ()), players)


@kernel
def _count_terms(core: Core, counts: Any, move_counts: Any) -> None:
    """The count behind each weight, found by setting it to 1 and all others to 0. Moves are those atop the stack."""
    core.weights[:] = core.quiet[0] = 0
    for place in range(terms.VALUE):
        core.weights[place] = 1 << terms.FRACTION_BITS
        if place < terms.ORDER_KIND:
            core.surveyed[0] = place > terms.TEMPO
            counts[place] = estimate(core)
        elif len(move_counts):
            rate_moves(core, 0, len(move_counts), 0, False)
            for at in range(len(move_counts)):
                move_counts[at, place - terms.ORDER_KIND] = core.merits[at]
        core.weights[place] = 0


@dataclass(frozen=True)
class Sample:
    """A position in which a quiet move was best. All is from the mover's side."""

    counts: Array
    move_counts: Array
    """For the best move and then some others, or for none."""
    later_scores: Array
    """In hundredths of a pawn, from this position to the end."""


def samples(games: Iterable[Game]) -> Iterator[Sample]:
    """The quiet positions of games that are still open."""
    core, chance = new_core(), Random(0)
    for game in games:
        position, positions = star.start_position(2, game.rules), []
        for move in game.moves:
            positions.append(position)
            position = star.play(position, star.parse_move(move))
        load_variant(core, position.variant)
        blue = [
            100 * (score or 0) * (1 - 2 * before.turn) for before, score in zip(positions, game.scores, strict=True)
        ]
        blue.append(1e5 * ((0 in game.winners) - (1 in game.winners)) if position.outcome else blue[-1])
        for ply, (before, score) in enumerate(zip(positions, game.scores, strict=True)):
            best = star.parse_move(game.moves[ply])
            if score is None or abs(score) > DECIDED or best.target in before.board:
                continue
            load_position(core, before)
            load_stance(core, before, before.turn, Style())
            end = order_root(core)
            quiet = [core.moves[at] for at in range(end) if LOSING // 2 < core.merits[at] < KILLER]
            if core.checked[0] or encode(best) not in quiet:
                continue
            quiet.remove(encode(best))
            moves = [encode(best), *chance.sample(quiet, RIVAL_MOVES)] if len(quiet) >= RIVAL_MOVES else []
            core.moves[: len(moves)] = moves
            counts, move_counts = np.zeros(len(_EVALUATION), np.int16), np.zeros((len(moves), len(_ORDER)), np.int8)
            _count_terms(core, counts, move_counts)
            yield Sample(counts, move_counts, np.array(blue[ply:], np.float32) * (1 - 2 * before.turn))


def _fitted(start: Array, counts: Array, loss: Callable[[Array], tuple[float, Array]]) -> Array:
    """The weights with the least `loss`, given that they should not stray far from `start`."""
    leeway = LEEWAY / np.sqrt((1 + np.square(counts, dtype=np.float32).sum(0)) / (1 + np.count_nonzero(counts, 0)))

    def cost(steps: Array) -> tuple[float, Array]:
        value, gradient = loss((start + steps * leeway).astype(np.float32))
        return value + steps @ steps / 2, gradient * leeway + steps

    steps = minimize(cost, np.zeros(len(start)), jac=True, method="L-BFGS-B", options={"maxiter": 200}).x
    return np.asarray(start + steps * leeway)


def _cross_entropy(logits: Array, labels: Array) -> float:
    return -float((labels * log_expit(logits) + (1 - labels) * log_expit(-logits)).sum(dtype=np.float64))


def fit_evaluation(found: list[Sample], start: Array) -> tuple[Array, Array]:
    """The evaluation's weights, and what each of the first six kinds is worth by them on average."""
    own, last = (np.array([sample.later_scores[at] for sample in found]) for at in (0, -1))
    scale = minimize_scalar(lambda it: _cross_entropy(own / it, expit(last / it)), bounds=(100, 2000)).x
    labels = np.zeros(len(found))
    for row, sample in enumerate(found):
        chances, fading = expit(sample.later_scores / scale), FORESIGHT ** np.arange(len(sample.later_scores))
        labels[row] = (1 - FORESIGHT) * chances[:-1] @ fading[:-1] + chances[-1] * fading[-1]
    counts = np.array([sample.counts for sample in found], np.float32)

    def loss(weights: Array) -> tuple[float, Array]:
        logits = counts @ weights / scale
        gradient = (expit(logits) - labels).astype(np.float32) @ counts / scale
        return _cross_entropy(logits, labels) / POSITIONS_AN_OBSERVATION, gradient / POSITIONS_AN_OBSERVATION

    weights = _fitted(start, counts, loss)
    before, after = (np.mean(np.square(expit(counts @ it / scale) - labels)) for it in (start, weights))
    print(f"{len(found)} positions, {scale:.0f} a logit. Squared error {before:.5f}, and now {after:.5f}.")
    values = np.linalg.lstsq(counts[:, terms.MATERIAL : terms.MATERIAL + KING], counts @ weights)[0]
    stretch = OFFICERS_VALUE / (values @ OFFICERS)
    return weights * stretch, values * stretch


def fit_order(found: list[Sample], start: Array) -> Array:
    """The move ordering's weights."""
    choices = np.array([sample.move_counts for sample in found if len(sample.move_counts)])
    counts = csr_array(choices.reshape(-1, len(start))).astype(np.float32)

    def logits(weights: Array) -> Array:
        return np.asarray(counts @ weights / MERIT_A_LOGIT).reshape(len(choices), -1)

    def loss(weights: Array) -> tuple[float, Array]:
        errors = softmax(logits(weights), 1)
        errors[:, 0] -= 1
        return -log_softmax(logits(weights), 1)[:, 0].sum(dtype=np.float64), errors.ravel() @ counts / MERIT_A_LOGIT

    weights = _fitted(start, choices[:, 0], loss)
    before, after = (np.mean(logits(it).argmax(1) == 0) for it in (start, weights))
    print(f"The best of {RIVAL_MOVES + 1} quiet moves came first in {before:.1%} of positions, and now in {after:.1%}.")
    return weights


def _prospects(core: Core, position: star.Position) -> Array:
    """For each seat: its army's worth, and its pressure on the next king, on those in between and on the last."""
    load_position(core, position)
    load_stance(core, position, position.turn, Style())
    for weights in (core.hostility, core.aggression, core.wariness):
        clear(weights)
    core.par = core.quiet[0] = 0
    found = np.zeros((len(position.living), 4))
    for seat, row in zip(position.living, found, strict=True):
        core.me, rivals = seat, position.living_after(seat)[:-1]
        row[0] = estimate(core)
        for rival in rivals:
            core.aggression[rival] = round(256 * len(rivals) ** -0.5)
            row[1 if rival == rivals[0] else 3 if rival == rivals[-1] else 2] += estimate(core) - row[0]
            core.aggression[rival] = 0
    return found


def fit_turn_order(games: Iterable[Game]) -> Array:
    """The weights by which each seat's prospects best foretell the winner. Each game is one observation."""
    core, tables, winners, shares = new_core(), [], [], []
    for game in games:
        positions = [star.start_position(game.players, game.rules)]
        load_variant(core, positions[0].variant)
        # In the last round the mate is on the board, and the search needs no weights to see it.
        for move in game.moves[: -game.players]:
            positions.append(star.play(positions[-1], star.parse_move(move)))
        full = [position for position in positions[game.players :] if not position.out]
        chosen = full[:: -max(len(full) // POSITIONS_A_GAME, 1)] if len(game.winners) == 1 else []
        for position in chosen:
            tables.append(_prospects(core, position) / 1000)
            winners.append(game.winners[0])
            shares.append(1 / len(chosen))
    rows, starts = np.concatenate(tables), np.cumsum([0, *map(len, tables[:-1])])

    def cost(guess: Array) -> float:
        logits = guess[0] * (rows[:, 0] + rows[:, 1:] @ guess[1:])
        surprise = np.logaddexp.reduceat(logits, starts) - logits[starts + winners]
        return float(surprise @ shares + np.sum(((guess[1:] - TURN_ORDER) / TURN_ORDER_LEEWAY) ** 2) / 2)

    return np.asarray(minimize(cost, [0.3, *TURN_ORDER]).x[1:])


def fit(games: list[Game]) -> str:
    """The text of a new `weights.toml`."""
    weights, crowds = np.array(WEIGHTS, float), [game for game in games if game.players > 2]
    if found := list(samples(game for game in games if game.players == 2)):
        weights[_EVALUATION], weights[terms.VALUE : terms.VALUE + KING] = fit_evaluation(found, weights[_EVALUATION])
        weights[_ORDER] = fit_order(found, weights[_ORDER])
    table = {name: weights[term.places] for name, term in terms.TERMS.items()}
    table["turn_order"] = fit_turn_order(crowds) if crowds else TURN_ORDER
    lines = ["# Written by `python -m benchmarks.star.tuning fit`. terms.py and stance.py explain the numbers."]
    for name, row in table.items():
        numbers = ", ".join(f"{round(weight, 1) + 0:g}" for weight in row)
        lines.append(fill(f"{name} = [{numbers}]", 120, subsequent_indent="  ", break_on_hyphens=False))
    return "\n".join(lines) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("step", choices=["play", "fit"])
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--nodes", type=int, default=4000)
    arguments = parser.parse_args()
    if arguments.step == "fit":
        lines = [line for file in arguments.files for line in file.read_text(encoding="utf-8").splitlines()]
        text = fit([Game(**json.loads(line)) for line in lines])
        terms.WEIGHTS_FILE.write_text(text, encoding="utf-8")
        return
    engine, path = Engine(), arguments.files[0]
    with path.open("a", encoding="utf-8") as file:
        chance = Random(f"{path.name} {file.tell()}")
        for _ in range(arguments.games):
            print(
                json.dumps(asdict(self_play(engine, chance, arguments.players, arguments.nodes))), file=file, flush=True
            )


if __name__ == "__main__":
    main()
