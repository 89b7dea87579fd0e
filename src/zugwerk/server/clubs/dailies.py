"""Results at the tasks of the day, and a club's rankings of them."""

from datetime import date
from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field, StringConstraints

from zugwerk.games.daily import Medal
from zugwerk.host.clubs import limits
from zugwerk.host.clubs.dailies import DailyRankings
from zugwerk.server.clubs.inputs import AsMember
from zugwerk.server.dependencies import TheDailies
from zugwerk.server.identity import Me
from zugwerk.server.inputs import Body, Count, PathId

router = APIRouter(tags=["clubs"])

_Action = Annotated[str, StringConstraints(max_length=40, pattern=r"^[\x21-\x7e]+$")]


class DailyReport(Body):
    """`slips` are a puzzle's wrong moves and hints."""

    actions: Annotated[list[_Action], Field(max_length=limits.DAILY_ACTIONS)]
    slips: Count = 0


class DailyScore(BaseModel):
    score: int | None
    medal: Medal | None


@router.put("/dailies/{game}/{day}")
async def report_daily(game: PathId, day: date, body: DailyReport, me: Me, dailies: TheDailies) -> DailyScore:
    """A member of any club hands in their moves at a task of the day. The answer is their result that counts."""
    score = await dailies.report(me, game, day, body.actions, body.slips)
    return DailyScore(score=score.value, medal=score.medal)


@router.get("/clubs/{club_id}/dailies")
async def get_dailies(member: AsMember, dailies: TheDailies, day: date | None = None) -> DailyRankings:
    """The club's rankings at the tasks of `day`, or of today in UTC."""
    return await dailies.rankings(member, day)
