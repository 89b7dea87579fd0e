"""Joining and leaving a club, and what its organisers do about members."""

from fastapi import APIRouter, Response
from pydantic import BaseModel

from zugwerk.host.clubs import limits
from zugwerk.host.clubs.club_page import ClubView
from zugwerk.host.clubs.clubs import require_organiser
from zugwerk.host.clubs.membership import Invitation, Recovery
from zugwerk.server.clubs.clubs import get_club
from zugwerk.server.clubs.inputs import AsMember, AsOrganiser
from zugwerk.server.dependencies import TheClubs, TheMembership
from zugwerk.server.identity import Me, Visitor
from zugwerk.server.inputs import Body, Code, Name, PathId

router = APIRouter(prefix="/clubs/{club_id}", tags=["clubs"])


class ClubJoining(Body):
    invite: Code


class ClubEnquiry(ClubJoining):
    name: Name | None = None
    event: Code | None = None


class Role(Body):
    organiser: bool


class Recovering(Body):
    code: Code


class RecoveryCode(BaseModel):
    code: str
    seconds: int


@router.post("/invitation")
async def read_invitation(
    club_id: PathId, body: ClubEnquiry, visitor: Visitor, membership: TheMembership
) -> Invitation:
    """What one would join with this code. It is a POST so that the code stays out of logs."""
    return await membership.invitation(club_id, body.invite, visitor, body.name, body.event)


@router.post("/join", response_model=ClubView)
async def join_club(club_id: PathId, body: ClubJoining, me: Me, membership: TheMembership, clubs: TheClubs) -> Response:
    """Become a member. Asking again changes nothing."""
    return await get_club(await membership.join(club_id, me, body.invite), clubs)


@router.patch("/members/{member_id}", status_code=204)
async def set_role(member_id: PathId, body: Role, organiser: AsOrganiser, membership: TheMembership) -> None:
    """An organiser makes a member an organiser, or an ordinary member again."""
    await membership.set_organiser(organiser.club_id, member_id, body.organiser)


@router.delete("/members/{member_id}", status_code=204)
async def remove_member(member_id: PathId, asker: AsMember, membership: TheMembership) -> None:
    """Leave the club, or as an organiser remove somebody. The results stay."""
    if member_id != asker.id:
        require_organiser(asker)
    await membership.end(asker.club_id, member_id, "left" if member_id == asker.id else "removed")


@router.post("/members/{member_id}/recovery", status_code=201)
async def offer_recovery(member_id: PathId, organiser: AsOrganiser, membership: TheMembership) -> RecoveryCode:
    """An organiser makes a code that gives a member their place back on a new device. It works once."""
    code = await membership.offer_recovery(organiser.club_id, member_id)
    return RecoveryCode(code=code, seconds=limits.RECOVERY_SECONDS)


@router.post("/recovery")
async def read_recovery(club_id: PathId, body: Recovering, visitor: Visitor, membership: TheMembership) -> Recovery:
    """Whose place this code gives back."""
    return await membership.recovery(club_id, body.code, visitor)


@router.post("/recover", response_model=ClubView)
async def recover(club_id: PathId, body: Recovering, me: Me, membership: TheMembership, clubs: TheClubs) -> Response:
    """Take that place, with its results and its running games. The device that had it is no member any more."""
    await membership.recover(club_id, me, body.code)
    return await get_club(await clubs.require_member(club_id, me), clubs)
