"""A game's past: its entries, its earlier states, the save file and the move list."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import PlainTextResponse

from zugwerk.characters.deals.saving import SaveFile, save_file
from zugwerk.characters.save_files import LARGEST_MEGABYTES, read_record
from zugwerk.server.dependencies import TheCharacters, TheScheduler, TheSeating, TheTables, TheUptime
from zugwerk.server.guards import MEGABYTE, allow_body
from zugwerk.server.identity import Me, Visitor
from zugwerk.server.inputs import PathCount, PathId
from zugwerk.server.views import TheViews, answer
from zugwerk.table.model import Entry
from zugwerk.table.record import move_list, record_of
from zugwerk.table.views import EarlierState, View, earlier_state

router = APIRouter(tags=["records"])

SAVE_FILE_LIMIT = LARGEST_MEGABYTES * MEGABYTE
SAVE_FILE_VALUES = 2_000_000
_TAKES_RECORD = {
    "content": {"application/json": {"schema": {"$ref": "#/components/schemas/SaveFile"}}},
    "required": True,
}


@router.get("/tables/{table_id}/entries", response_model=list[Entry])
async def get_entries(
    table_id: PathId, visitor: Visitor, tables: TheTables, after: Annotated[int, Query(ge=0)] = 0
) -> Response:
    """The record's entries with a `seq` above `after`."""
    return answer(await tables.entries(await tables.require_viewer(table_id, visitor), after))


@router.get("/tables/{table_id}/states/{seq}", response_model=EarlierState)
async def get_state(table_id: PathId, seq: PathCount, visitor: Visitor, tables: TheTables) -> Response:
    """How the game stood after an entry; 0 is the start."""
    table = await tables.require_viewer(table_id, visitor)
    history = await tables.history(table, min(seq, table.seq))
    return answer(await tables.rules.run(table, partial(earlier_state, table.game, table.options, history, seq)))


@router.get("/tables/{table_id}/record", response_model=SaveFile)
async def get_record(
    table_id: PathId, visitor: Visitor, characters: TheCharacters, tables: TheTables, uptime: TheUptime
) -> Response:
    """The save file, with the clocks as they stand now."""
    state = await characters.state(await tables.require_viewer(table_id, visitor))
    # Read after the deals, so that they are never ahead of it.
    table = await tables.get(table_id)
    return answer(save_file(record_of(table.halted(uptime.estimated_now()), await tables.history(table)), state))


@router.get("/tables/{table_id}/moves", response_class=Response, responses={200: {"content": {"text/plain": {}}}})
async def get_moves(table_id: PathId, visitor: Visitor, tables: TheTables) -> Response:
    """The move list, as text."""
    table = await tables.require_viewer(table_id, visitor)
    return PlainTextResponse(move_list(record_of(table, await tables.history(table))))


@router.post("/records", status_code=201, response_model=View, openapi_extra={"requestBody": _TAKES_RECORD})
async def load_record(
    request: Request, me: Me, scheduler: TheScheduler, seating: TheSeating, views: TheViews
) -> Response:
    """Open a new table from a save file, which is checked move by move. Every person's seat becomes the sender's."""
    allow_body(request, SAVE_FILE_LIMIT, SAVE_FILE_VALUES)
    record = await scheduler.request("records", me.id, read_record, await request.body())
    return answer(views.whole(await seating.restore(me, record), me), 201)
