"""Meeting in the lobby: one-tap games, the people who are there, and challenges to them."""

from fastapi import APIRouter, Response, WebSocket
from pydantic_core import to_json

from zugwerk.compat import TypedDict
from zugwerk.games.game import JsonObject, Pace
from zugwerk.host.cluster.topics import Topic
from zugwerk.host.players.lobby import PEOPLE, Lobby
from zugwerk.host.tables.formats import LobbyFormat, formats
from zugwerk.server.dependencies import TheHub, TheLobby, TheTables
from zugwerk.server.identity import Me, Visitor
from zugwerk.server.inputs import Body, Code
from zugwerk.server.sockets import accepted, paced, stream
from zugwerk.server.views import TheViews, answer
from zugwerk.table.clock import ClockKind
from zugwerk.table.views import View

router = APIRouter(prefix="/lobby", tags=["lobby"])

SHOWN_PEOPLE = 100
SHOWN_BOTS = 20


class FormatClock(TypedDict):
    kind: ClockKind
    seconds: float | None
    increment: float


class FormatView(TypedDict):
    """A usual way for two to play a game."""

    name: str
    game: str
    pace: Pace
    clock: FormatClock


class Person(TypedDict):
    """The `handle` serves only to challenge them while they are here. A `bot` plays the game that this names."""

    handle: str
    name: str
    bot: str | None


class People(TypedDict):
    """`more` is how many are left out."""

    people: list[Person]
    more: int


class Pairing(Body):
    format: Code


class Challenge(Pairing):
    handle: Code


@router.get("/formats")
async def get_formats(_: Visitor) -> list[FormatView]:
    """The formats of one-tap games and of challenges."""
    return [_format_view(it) for it in formats().values()]


@router.post("/play", response_model=View)
async def play(body: Pairing, me: Me, lobby: TheLobby, views: TheViews) -> Response:
    """Join the offer that waits in a format, or else open one. Asking again gives one's own offer."""
    return answer(views.whole(await lobby.play(me, body.format), me))


@router.get("/people")
async def get_people(_: Visitor, lobby: TheLobby) -> People:
    """Those who have the socket `/api/lobby/people/live` open, and let themselves be seen."""
    return await _people(lobby)


@router.post("/challenges", status_code=201, response_model=View)
async def challenge(body: Challenge, me: Me, lobby: TheLobby, views: TheViews) -> Response:
    """Open a private table with a seat for somebody in the lobby, or accept their challenge in the same format."""
    return answer(views.whole(await lobby.challenge(me, body.handle, body.format), me), 201)


@router.websocket("/people/live")
async def people_live(
    socket: WebSocket, hub: TheHub, lobby: TheLobby, tables: TheTables, views: TheViews, seen: bool = True
) -> None:
    async with accepted(socket) as player:

        async def as_text() -> bytes:
            return to_json({"type": "people", **await _people(lobby)})

        everyone = {PEOPLE: paced(lambda: hub.read_once(PEOPLE, as_text))}
        if player is None:
            await stream(socket, everyone)
            return

        async def mine() -> JsonObject:
            own = [views.summary(table, player) for table in await tables.of_player(player.id)]
            return {"type": "mine", "handle": lobby.handle(player), "tables": own}

        async with lobby.visit(player, seen):
            await stream(socket, {Topic("mine", player.id): mine, **everyone})


def _format_view(it: LobbyFormat) -> FormatView:
    clock = FormatClock(kind=it.clock.kind, seconds=it.clock.seconds, increment=it.clock.increment)
    return FormatView(name=it.name, game=it.game, pace=it.pace, clock=clock)


async def _people(lobby: Lobby) -> People:
    there = await lobby.people()
    shown = [it for it in there if not it.is_bot][:SHOWN_PEOPLE] + [it for it in there if it.is_bot][:SHOWN_BOTS]
    people = [Person(handle=lobby.handle(it), name=it.name, bot=it.bot_game) for it in shown]
    return People(people=people, more=len(there) - len(shown))
