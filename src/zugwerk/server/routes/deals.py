"""Offers, pacts and feuds at a table."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import Field

from zugwerk.characters.deals.acts import Act
from zugwerk.characters.deals.breaches import Breach
from zugwerk.characters.deals.views import DealsView
from zugwerk.server.dependencies import TheDeals, TheTables
from zugwerk.server.identity import Me, Visitor
from zugwerk.server.inputs import Body, PathId

router = APIRouter(prefix="/tables/{table_id}/deals", tags=["deals"])

_Number = Annotated[int, Field(ge=0, strict=True)]


class Deal(Body):
    """An act towards the seat `partner`. A pact with no `target` is a truce. `seat` picks one of the sender's own."""

    act: Act
    partner: _Number
    target: _Number | None = None
    seat: _Number | None = None


class Undoing(Body):
    """`message` is the number of a sentence in the chat."""

    message: _Number


@router.get("")
async def read_deals(table_id: PathId, visitor: Visitor, deals: TheDeals, tables: TheTables) -> DealsView:
    """The log of offers and pacts, the feuds, and what the characters have asked."""
    return await deals.view(await tables.require_viewer(table_id, visitor))


@router.post("")
async def make_deal(table_id: PathId, body: Deal, me: Me, deals: TheDeals, tables: TheTables) -> DealsView:
    """Offer, accept, decline, withdraw or end a pact. A character answers at once. It never moves `seq`."""
    table = await tables.require_viewer(table_id, me)
    return await deals.act(table, me, body.act, body.partner, body.target, body.seat)


@router.post("/undo")
async def undo_sentence(table_id: PathId, body: Undoing, me: Me, deals: TheDeals, tables: TheTables) -> DealsView:
    """Undo what a sentence of one's own did to the deals, before one's next move."""
    return await deals.undo(await tables.require_viewer(table_id, me), me, body.message)


@router.get("/breaches")
async def read_breaches(
    table_id: PathId, action: Annotated[str, Query(max_length=100)], me: Me, deals: TheDeals, tables: TheTables
) -> list[Breach]:
    """Which partners an action of the sender, who is to move, would attack."""
    return await deals.breaches(await tables.require_viewer(table_id, me), me, action)
