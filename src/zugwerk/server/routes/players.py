"""Players: a name is enough."""

from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel

from zugwerk.errors import ForbiddenError
from zugwerk.games.registry import rules_of
from zugwerk.host.codes import same_code
from zugwerk.host.players.players import TRANSFER_SECONDS
from zugwerk.server.dependencies import TheAccounts, TheNode, ThePlayers
from zugwerk.server.identity import Me, Visitor, spend_for_address
from zugwerk.server.inputs import Body, Code, Name

router = APIRouter(prefix="/players", tags=["players"])


class Naming(Body):
    name: Name


class NewPlayer(Naming):
    """A program names the game that it plays as `bot`, and is then shown as a bot."""

    bot: Code | None = None


class Claim(Body):
    code: Code


class Profile(BaseModel):
    name: str
    operator: bool
    bot: str | None


class Credentials(BaseModel):
    """The token is shown only this once."""

    name: str
    token: str


class Transfer(BaseModel):
    code: str
    seconds: int


@router.post("", status_code=201)
async def create_player(body: NewPlayer, request: Request, players: ThePlayers) -> Credentials:
    """Make a player. Send the token from then on as `Authorization: Bearer …`."""
    spend_for_address(request.app.state.rates.new_players, request)
    if body.bot is not None:
        rules_of(body.bot)
    player, token = await players.create(body.name, body.bot)
    return Credentials(name=player.name, token=token)


@router.get("/me")
async def get_me(me: Me) -> Profile:
    """Whose token this is."""
    return Profile(name=me.name, operator=me.operator, bot=me.bot_game)


@router.patch("/me")
async def rename(body: Naming, me: Me, accounts: TheAccounts) -> Profile:
    """Change one's name, in open games too."""
    return await get_me(await accounts.rename(me, body.name))


@router.get("/me/export", response_model=dict[str, Any])
async def export(me: Me, accounts: TheAccounts) -> Response:
    """Everything that the server keeps about the player."""
    return StreamingResponse(await accounts.export(me), 200, {"Cache-Control": "no-store"}, "application/json")


@router.delete("/me", status_code=204)
async def delete(me: Me, accounts: TheAccounts) -> None:
    """Delete the player and their data. Games that others played too stay, with this player resigned and nameless."""
    await accounts.delete(me)


@router.post("/me/transfer", status_code=201)
async def offer_transfer(me: Me, players: ThePlayers) -> Transfer:
    """Make a one-time code with which another device becomes this player."""
    return Transfer(code=await players.offer_transfer(me), seconds=TRANSFER_SECONDS)


@router.post("/transfer")
async def redeem_transfer(body: Claim, _: Visitor, players: ThePlayers) -> Credentials:
    """Exchange a transfer code for a token."""
    player, token = await players.redeem_transfer(body.code)
    return Credentials(name=player.name, token=token)


@router.post("/me/operator")
async def become_operator(body: Claim, me: Me, node: TheNode) -> Profile:
    """Become an operator, with the key that the server prints when it starts."""
    if not same_code(body.code, node.operator_key):
        raise ForbiddenError("That is not this server's operator key.", "not-operator")
    return await get_me(await node.players.make_operator(me))
