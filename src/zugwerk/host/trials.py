"""Time trials: everyone who has the link plays the same set-up alone, and the results are ranked."""

import time
from dataclasses import dataclass, replace

from zugwerk.errors import ForbiddenError, LimitError, NotFoundError
from zugwerk.games.game import JsonObject
from zugwerk.games.registry import rules_of
from zugwerk.host.host import Host
from zugwerk.host.players import new_id
from zugwerk.store import tables, trials
from zugwerk.store.players import Player
from zugwerk.store.trials import Trial
from zugwerk.table.clock import Clock
from zugwerk.table.model import Seat, Table
from zugwerk.table.play import as_stored


@dataclass(frozen=True)
class Rank:
    """One player's best run. `moves` and `place` are None until they have finished once."""

    place: int | None
    name: str
    moves: int | None
    attempts: int
    playing: bool
    player: str


async def create(host: Host, player: Player, game: str, options: JsonObject) -> Trial:
    if len(await host.database.read(trials.of_host, player.id)) >= (limit := host.settings.limit_tables):
        raise LimitError(f"You have {limit} time trials. Delete one first.", "many-tables", limit=limit)
    rules = rules_of(game)
    state = rules.start(await host.reception.prepare(player, game, options, 1), 1)
    trial = Trial(new_id(), player.id, game, as_stored(rules.options(state)), time.time())
    await host.database.write(trials.create, trial)
    return trial


async def find(host: Host, trial_id: str) -> Trial:
    if trial := await host.database.read(trials.load, trial_id):
        return trial
    raise NotFoundError("There is no such time trial.", "no-trial")


async def enter(host: Host, player: Player, trial: Trial) -> Table:
    """The player's run that is under way, or else a new one."""
    for table in await host.database.read(tables.of_player, player.id, 0):
        if table.trial == trial.id:
            return await host.tables.get(table.id)
    seat = Seat("local", name=player.name, player=player.id)
    return await host.reception.open(player, trial.game, trial.options, [seat], Clock(), trial=trial.id)


async def remove(host: Host, player: Player, trial: Trial) -> None:
    if trial.host_id != player.id:
        raise ForbiddenError("Only the host of a time trial can delete it.", "not-host")
    await host.database.write(trials.remove, trial.id)
    host.hub.publish(f"trial:{trial.id}")


async def ranking(host: Host, trial: Trial) -> list[Rank]:
    """Fewest moves first; equals share a place."""
    runs: dict[str, list[Table]] = {}
    for table in sorted(await host.database.read(tables.of_trial, trial.id), key=lambda table: table.updated_at):
        runs.setdefault(table.host, []).append(table)
    best = {player: min(_finishes(trial, own), default=None) for player, own in runs.items()}
    finishes = sorted(moves for moves in best.values() if moves is not None)
    ranks = [
        Rank(
            place=None if (moves := best[player]) is None else finishes.index(moves) + 1,
            name=own[-1].seats[0].name,
            moves=moves,
            attempts=len(own),
            playing=any(not table.result for table in own),
            player=player,
        )
        for player, own in runs.items()
    ]
    return sorted(ranks, key=lambda rank: (rank.place is None, rank.place, rank.name))


def _finishes(trial: Trial, runs: list[Table]) -> list[int]:
    won = (replace(run, options=trial.options) for run in runs if run.result and run.result.winners)
    return [-round(run.rules.standing(run.state)[0]) for run in won]
