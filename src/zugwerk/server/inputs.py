"""Types for what clients send, which refuse what could not be stored or shown safely."""

from typing import Annotated, Any

from fastapi import Path
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints

from zugwerk.characters.plans import LONGEST_NAME
from zugwerk.games.validation import plain_json
from zugwerk.text import one_line

Name = Annotated[str, StringConstraints(max_length=LONGEST_NAME), AfterValidator(one_line)]
Code = Annotated[str, StringConstraints(max_length=200, pattern=r"^[\x20-\x7e]*$")]
JsonInput = Annotated[dict[str, Any], AfterValidator(plain_json)]
Count = Annotated[int, Field(ge=0, lt=2**31, strict=True)]
PathId = Annotated[str, Path(pattern=r"^[^\x00]*$")]
PathCount = Annotated[int, Path(ge=0, lt=2**31)]


class Body(BaseModel):
    """A request's body. A misspelt key is an error, since ignoring it would hide the mistake."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)
