"""What the routes of clubs take."""

from typing import Annotated

from fastapi import Depends
from pydantic import AfterValidator, StringConstraints

from zugwerk.host.clubs import limits
from zugwerk.server.dependencies import TheClubs
from zugwerk.server.identity import Me, Visitor
from zugwerk.server.inputs import PathId
from zugwerk.store.clubs.members import Member
from zugwerk.text import one_line

Title = Annotated[str, StringConstraints(max_length=limits.LONGEST_TITLE), AfterValidator(one_line)]
Note = Annotated[str, StringConstraints(max_length=limits.LONGEST_NOTE), AfterValidator(one_line)]


async def _member(club_id: PathId, visitor: Visitor, clubs: TheClubs) -> Member:
    return await clubs.require_member(club_id, visitor)


async def _organiser(club_id: PathId, me: Me, clubs: TheClubs) -> Member:
    return await clubs.require_organiser(club_id, me)


AsMember = Annotated[Member, Depends(_member)]
AsOrganiser = Annotated[Member, Depends(_organiser)]
