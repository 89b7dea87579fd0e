"""Time trials that belong to no club, and are open to whoever has their link."""

import time
from dataclasses import dataclass, replace

from sqlalchemy import Connection

from zugwerk.errors import ForbiddenError, LimitError, NotFoundError
from zugwerk.games.game import JsonObject
from zugwerk.host.cluster.hub import Hub
from zugwerk.host.cluster.topics import Topic
from zugwerk.host.codes import new_id
from zugwerk.host.tables.seating import Seating
from zugwerk.host.tables.tables import Tables
from zugwerk.store import tables, trials
from zugwerk.store.clubs import events, members
from zugwerk.store.database import Database
from zugwerk.store.players import Player
from zugwerk.store.trials import Trial
from zugwerk.table.clock import Clock
from zugwerk.table.model import Seat, Table


@dataclass(frozen=True)
class Rank:
    """One player's best run. `moves` and `place` are None until they have finished once."""

    place: int | None
    name: str
    moves: int | None
    attempts: int
    playing: bool
    player: str


class Trials:
    """Everyone who has a trial's link plays the same set-up alone, and the results are ranked."""

    def __init__(self, database: Database, hub: Hub, tables: Tables, seating: Seating, limit: int) -> None:
        self._database, self._hub, self._tables = database, hub, tables
        self._seating, self._limit = seating, limit

    async def create(self, player: Player, game: str, options: JsonObject) -> Trial:
        if len(await self.of_owner(player)) >= (limit := self._limit):
            raise LimitError(f"You have {limit} time trials. Delete one first.", "many-tables", limit=limit)
        options = await self._seating.options_to_store(player, game, options, 1)
        trial = Trial(new_id(), player.id, game, options, time.time())
        await self._database.write(trials.create, trial)
        return trial

    async def find(self, trial_id: str) -> Trial:
        if trial := await self._database.read(trials.load, trial_id):
            return trial
        raise NotFoundError("There is no such time trial.", "no-trial")

    async def of_owner(self, player: Player) -> list[trials.Listed]:
        return await self._database.read(trials.listed, player.id)

    async def enter(self, player: Player, trial: Trial) -> Table:
        """The player's run that is under way, or else a new one."""
        for table in await self._tables.of_player(player.id):
            if table.trial == trial.id:
                return await self._tables.get(table.id)
        seat = Seat("local", name=player.name, player=player.id)
        return await self._seating.open(player, trial.game, trial.options, [seat], Clock(), trial=trial.id)

    async def require_released(self, table: Table, player: Player) -> None:
        """While a trial is open, only its host may delete a run in it or have one reviewed."""
        if table.trial is not None and await self._database.read(_competes_in, table.trial, player.id):
            raise ForbiddenError("While its time trial is open, a run is neither deleted nor reviewed.", "trial-open")

    async def remove(self, player: Player, trial: Trial) -> None:
        if trial.host_id != player.id:
            raise ForbiddenError("Only the host of a time trial can delete it.", "not-host")
        await self._database.write(trials.remove, trial.id)
        self._hub.publish(Topic("trial", trial.id))

    async def watched(self, trial_id: str) -> tuple[Trial, list[Rank]]:
        """A trial and its ranking, worked out once for all who listen to it."""

        async def read() -> tuple[Trial, list[Rank]]:
            trial = await self.find(trial_id)
            return trial, await self.ranking(trial)

        return await self._hub.read_once(Topic("trial", trial_id), read)

    async def ranking(self, trial: Trial) -> list[Rank]:
        """Fewest moves first; equals share a place."""
        runs = await self._database.read(tables.of_trial, trial.id)
        return await self._tables.rules.run_heavy(trial.host_id, lambda: _ranked(trial, runs))


def _competes_in(connection: Connection, trial_id: str, player_id: str) -> bool:
    """A run names a club's event, or a trial that belongs to no club."""
    if event := events.find(connection, trial_id):
        member = members.active(connection, event.club_id, player_id)
        return not (event.is_over(time.time()) or (member and member.organiser))
    trial = trials.load(connection, trial_id)
    return trial is not None and trial.host_id != player_id


def _ranked(trial: Trial, every_run: list[Table]) -> list[Rank]:
    runs: dict[str, list[Table]] = {}
    for table in sorted(every_run, key=lambda table: table.updated_at):
        runs.setdefault(table.owner, []).append(table)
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
    won = (run for run in runs if run.result and run.result.winners)
    return [replace(run, board=replace(run.board, options=trial.options)).moves_alone for run in won]
