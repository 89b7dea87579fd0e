"""A holiday from correspondence games."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import Field

from zugwerk.host.players.holidays import Allowance
from zugwerk.server.dependencies import TheHolidays
from zugwerk.server.identity import Me
from zugwerk.server.inputs import Body

router = APIRouter(prefix="/players/me/holiday", tags=["players"])


class HolidayRequest(Body):
    days: Annotated[int, Field(ge=1, le=365, strict=True)] | None = None


@router.get("")
async def get_holiday(me: Me, holidays: TheHolidays) -> Allowance:
    """Whether one is on holiday, and how many days are left."""
    return await holidays.allowance(me)


@router.put("")
async def take_holiday(body: HolidayRequest, me: Me, holidays: TheHolidays) -> Allowance:
    """Stop one's correspondence clocks for `days`, or for all that are left. In a holiday, this sets its length."""
    return await holidays.take(me, body.days)


@router.delete("")
async def end_holiday(me: Me, holidays: TheHolidays) -> Allowance:
    """Come back early. Every day begun counts."""
    return await holidays.end(me)
