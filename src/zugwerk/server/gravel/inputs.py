"""What the routes for maps and rides take from a request."""

from typing import Annotated

from fastapi import Depends, Request
from pydantic import AfterValidator, Field, StringConstraints

from zugwerk.server.identity import Visitor
from zugwerk.text import one_line

Point = tuple[Annotated[float, Field(ge=-90, le=90)], Annotated[float, Field(ge=-180, le=180)]]
Line = Annotated[str, StringConstraints(max_length=255), AfterValidator(one_line)]


async def _client(request: Request, visitor: Visitor) -> str:
    return visitor.id if visitor else request.client.host if request.client else ""


Client = Annotated[str, Depends(_client)]
