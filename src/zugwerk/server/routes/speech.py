"""Speech to text, and translation."""

from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import AfterValidator, BaseModel, StringConstraints

from zugwerk.errors import ForbiddenError, InputError
from zugwerk.languages import Language
from zugwerk.server.dependencies import TheSpeech, TheTables
from zugwerk.server.guards import MEGABYTE, allow_body
from zugwerk.server.identity import Me, Visitor
from zugwerk.server.inputs import Body, PathId
from zugwerk.server.problems import UnavailableError
from zugwerk.speech.language_model import ModelError
from zugwerk.speech.recognition import LONGEST_SECONDS, SAMPLE_RATE
from zugwerk.text import one_line

router = APIRouter(tags=["speech"])

_TAKES_AUDIO = {"content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}}


class Abilities(BaseModel):
    """`translation` has the languages that this server translates into."""

    recognition: bool
    translation: list[Language]


class Words(BaseModel):
    text: str


class Translating(Body):
    """Without `source` the server guesses the language."""

    text: Annotated[str, StringConstraints(max_length=1000), AfterValidator(one_line)]
    source: Language | None = None
    target: Language


@router.get("/speech")
async def abilities(_: Visitor, speech: TheSpeech) -> Abilities:
    """What this server can do with speech."""
    return Abilities(recognition=speech.recognises, translation=speech.targets)


@router.post("/tables/{table_id}/speech", openapi_extra={"requestBody": _TAKES_AUDIO})
async def recognise(
    table_id: PathId, language: Language, request: Request, me: Me, speech: TheSpeech, tables: TheTables
) -> Words:
    """The words in up to 30 seconds of raw audio: mono, 16 kHz, 16 bits, little-endian. It is not stored."""
    table = await tables.require_viewer(table_id, me)
    if me.id not in table.members:
        raise ForbiddenError("Only a player at this table can do this.", "not-your-seat")
    allow_body(request, MEGABYTE)
    samples = await request.body()
    if len(samples) % 2 or not 0 < len(samples) <= 2 * SAMPLE_RATE * LONGEST_SECONDS:
        raise InputError(f"Send up to {LONGEST_SECONDS} seconds of 16-bit samples, at 16 kHz.", "bad-audio")
    names = ", ".join(seat.name for seat in table.seats if seat.character)
    return Words(text=await speech.recognise(me.id, samples, language, names))


@router.post("/translation")
async def translate(body: Translating, me: Me, speech: TheSpeech) -> Words:
    """A line of chat or a subtitle in another language. One that is in it already comes back as it is."""
    try:
        return Words(text=await speech.translate(me.id, body.text, body.source, body.target))
    except ModelError as error:
        raise UnavailableError(str(error), "no-translation") from None
