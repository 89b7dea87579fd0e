"""Challenges in a club, and what an organiser does about a game."""

from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import Field

from zugwerk.games.game import Level
from zugwerk.host.clubs.views import ClubGameView
from zugwerk.host.tables.formats import format_named
from zugwerk.server.clubs.inputs import AsMember, AsOrganiser, Note
from zugwerk.server.dependencies import TheClubGames
from zugwerk.server.identity import Me
from zugwerk.server.inputs import Body, Code, Count, PathId
from zugwerk.server.views import TheViews, answer
from zugwerk.table.views import View

router = APIRouter(prefix="/clubs/{club_id}", tags=["clubs"])


class ClubChallenge(Body):
    """`format` is one of those that `GET /api/lobby/formats` lists."""

    member: Code
    format: Code
    rated: bool = True


class Absence(Body):
    """`substitute` is the level of a character who takes the seat. Without one, the seat leaves the game."""

    seat: Count
    substitute: Level | None = None


class CorrectedResult(Body):
    """A place for each seat; equals share one. Null is for somebody who did not turn up."""

    places: list[Annotated[Count, Field(ge=1)] | None] = Field(max_length=8)
    note: Note | None = None


@router.post("/challenges", status_code=201, response_model=View)
async def challenge(body: ClubChallenge, member: AsMember, me: Me, games: TheClubGames, views: TheViews) -> Response:
    """Open a table for two, with a seat reserved for another member."""
    table = await games.challenge(member, me, body.member, format_named(body.format), body.rated)
    return answer(views.whole(table, me), 201)


@router.get("/games/{table_id}", response_model=ClubGameView)
async def get_game(table_id: PathId, member: AsMember, games: TheClubGames) -> Response:
    """A game as the club counts it."""
    return answer(await games.view(member.club_id, table_id))


@router.post("/games/{table_id}/absence", response_model=ClubGameView)
async def mark_absent(table_id: PathId, body: Absence, organiser: AsOrganiser, games: TheClubGames) -> Response:
    """An organiser says that a player has not turned up. They score nothing, and are taken out of the next rounds."""
    await games.mark_absent(organiser.club_id, table_id, body.seat, body.substitute)
    return await get_game(table_id, organiser, games)


@router.post("/games/{table_id}/end", response_model=ClubGameView)
async def end_game(table_id: PathId, organiser: AsOrganiser, games: TheClubGames) -> Response:
    """An organiser ends a game on its standings."""
    await games.end(organiser.club_id, table_id)
    return await get_game(table_id, organiser, games)


@router.put("/games/{table_id}/result", response_model=ClubGameView)
async def correct_result(
    table_id: PathId, body: CorrectedResult, organiser: AsOrganiser, games: TheClubGames
) -> Response:
    """An organiser corrects a result, for all to see. Standings and ratings follow."""
    await games.correct(organiser, table_id, body.places, body.note)
    return await get_game(table_id, organiser, games)
