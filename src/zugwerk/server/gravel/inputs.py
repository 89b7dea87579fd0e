"""Types for what clients send about maps and rides."""

from typing import Annotated

from fastapi import Query
from pydantic import AfterValidator, Field, StringConstraints

from zugwerk.server.inputs import one_line

Point = tuple[Annotated[float, Field(ge=-90, le=90)], Annotated[float, Field(ge=-180, le=180)]]
Line = Annotated[str, StringConstraints(max_length=255), AfterValidator(one_line)]
WithProgress = Annotated[bool, Query(description="Answer in lines of JSON: `progress`, then `result` or `error`.")]
