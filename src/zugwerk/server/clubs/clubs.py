"""Founding a club, its page and its ratings."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from pydantic import BaseModel

from zugwerk.games.registry import rules_of
from zugwerk.host.clubs.club_page import ClubPage, ClubSummary, ClubView
from zugwerk.host.clubs.clubs import Clubs
from zugwerk.host.clubs.profiles import NO_BOUND, MemberProfile, RatingView
from zugwerk.server.clubs.inputs import AsMember, AsOrganiser, Title
from zugwerk.server.dependencies import TheClubs
from zugwerk.server.identity import Me
from zugwerk.server.inputs import Body, Code, PathId
from zugwerk.server.views import answer
from zugwerk.store.clubs.members import Member

router = APIRouter(prefix="/clubs", tags=["clubs"])


class ClubName(Body):
    name: Title


class ClubLink(BaseModel):
    """One `invite` serves everyone, until it is reissued."""

    id: str
    invite: str


def club_view(clubs: Clubs, page: ClubPage, member: Member) -> ClubView:
    return page.view(member, clubs.invitation(page.club.id, page.club.invitation))


@router.post("", status_code=201)
async def found_club(body: ClubName, me: Me, clubs: TheClubs) -> ClubLink:
    """Found a club, and be its organiser."""
    club = await clubs.found(me, body.name)
    return ClubLink(id=club.id, invite=clubs.invitation(club.id, club.invitation))


@router.get("", response_model=list[ClubSummary])
async def my_clubs(me: Me, clubs: TheClubs) -> Response:
    """The clubs of which one is a member."""
    return answer(await clubs.of_player(me))


@router.get("/{club_id}", response_model=ClubView)
async def get_club(member: AsMember, clubs: TheClubs) -> Response:
    """A club, for its members."""
    return answer(club_view(clubs, await clubs.page(member.club_id), member))


@router.patch("/{club_id}", response_model=ClubView)
async def rename_club(body: ClubName, organiser: AsOrganiser, clubs: TheClubs) -> Response:
    """An organiser renames the club."""
    await clubs.rename(organiser.club_id, body.name)
    return await get_club(organiser, clubs)


@router.delete("/{club_id}", status_code=204)
async def delete_club(organiser: AsOrganiser, clubs: TheClubs) -> None:
    """An organiser deletes the club, with its events and ratings. The games stay with their players."""
    await clubs.remove(organiser.club_id)


@router.post("/{club_id}/invite")
async def reissue_link(organiser: AsOrganiser, clubs: TheClubs) -> ClubLink:
    """An organiser replaces the club's invitation."""
    return ClubLink(id=organiser.club_id, invite=await clubs.reissue(organiser.club_id))


@router.get("/{club_id}/ratings", response_model=list[RatingView])
async def get_ratings(member: AsMember, clubs: TheClubs, game: Code = "star") -> Response:
    """The members who have played a rated game, the best first."""
    rules_of(game)
    return answer(await clubs.ratings(member.club_id, game))


@router.get("/{club_id}/members/{member_id}", response_model=MemberProfile)
async def get_profile(
    member_id: PathId,
    asker: AsMember,
    clubs: TheClubs,
    game: Code = "star",
    before: Annotated[int, Query(ge=0, le=NO_BOUND)] = NO_BOUND,
) -> Response:
    """A member's rating, results and head-to-head in one game. For further results, pass the last one's `counted`."""
    rules_of(game)
    return answer(await clubs.profile(asker.club_id, member_id, game, before))
