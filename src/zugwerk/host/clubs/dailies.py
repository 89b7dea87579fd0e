"""Members' results at the games' tasks of the day, and each club's rankings of them."""

import time
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from math import inf

from sqlalchemy import Connection

from zugwerk.errors import ForbiddenError, InputError
from zugwerk.games import game_jobs
from zugwerk.games.daily import Medal, Score
from zugwerk.games.registry import BOARD_GAMES, daily_of, toolbox_of
from zugwerk.host.clubs import limits
from zugwerk.host.jobs.scheduler import Scheduler
from zugwerk.store import players
from zugwerk.store.clubs import dailies, members
from zugwerk.store.clubs.dailies import DailyResult
from zugwerk.store.clubs.members import Member
from zugwerk.store.database import Database
from zugwerk.store.players import Player

_EARLIEST_TIME_ZONE = timedelta(hours=14)


@dataclass(frozen=True)
class DailyRank:
    """`score` is a run's moves or a puzzle's slips. It and `place` are null for somebody who has given up."""

    place: int | None
    name: str
    score: int | None
    medal: Medal | None
    mine: bool


@dataclass(frozen=True)
class DailyRankings:
    """`rankings` are by game."""

    day: date
    rankings: dict[str, list[DailyRank]]


class Dailies:
    """A result belongs to its player, and shows in all their clubs. It counts for the date of its task."""

    def __init__(self, database: Database, scheduler: Scheduler) -> None:
        self._database, self._scheduler = database, scheduler

    async def report(self, player: Player, game: str, day: date, actions: list[str], slips: int) -> Score:
        """Have the rules judge `actions`, and return the score that counts from now on."""
        repeated = daily_of(game).repeated
        if not _first_day_kept() <= day <= (datetime.now(UTC) + _EARLIEST_TIME_ZONE).date():
            message = f"Results are taken from when their day begins, for {limits.DAILY_DAYS} days."
            raise InputError(message, "daily-closed", days=limits.DAILY_DAYS)
        if not any(member.status == "active" for member in await self._database.read(members.of_player, player.id)):
            raise ForbiddenError("Results are kept only for the members of a club.", "daily-no-club")
        job = (game_jobs.judge_daily, game, day, actions, slips)
        score = await self._scheduler.request(f"tools:{game}", player.id, *job)
        result = DailyResult(player.id, day.isoformat(), game, score.value, score.medal, " ".join(actions), time.time())
        kept = await self._database.write(_keep, result, repeated)
        return Score(kept.score, kept.medal)

    async def rankings(self, asker: Member, day: date | None) -> DailyRankings:
        """Those of `day`, or of today in UTC."""
        day = day or datetime.now(UTC).date()
        results = await self._database.read(dailies.of_club, asker.club_id, day.isoformat())
        games = (game for game in BOARD_GAMES if toolbox_of(game).daily)
        return DailyRankings(
            day, {game: _ranked([it for it in results if it[1].game == game], asker) for game in games}
        )

    async def remove_old(self) -> None:
        await self._database.write(dailies.remove_before, _first_day_kept().isoformat())


def _first_day_kept() -> date:
    return datetime.now(UTC).date() - timedelta(limits.DAILY_DAYS)


def _keep(connection: Connection, result: DailyResult, repeated: bool) -> DailyResult:
    if not players.lock(connection, result.player_id):
        return result
    earlier = dailies.find(connection, result.player_id, result.day, result.game)
    if earlier and not (repeated and _order(result) < _order(earlier)):
        return earlier
    dailies.put(connection, result)
    return result


def _order(result: DailyResult) -> float:
    return inf if result.score is None else result.score


def _ranked(results: list[tuple[str, DailyResult]], asker: Member) -> list[DailyRank]:
    """Equals share a place, and stay in the order in which they came."""
    places: dict[int, int] = {}
    ranks = []
    for number, (name, result) in enumerate(sorted(results, key=lambda it: _order(it[1])), 1):
        place = None if result.score is None else places.setdefault(result.score, number)
        ranks.append(DailyRank(place, name, result.score, result.medal, result.player_id == asker.player_id))
    return ranks
