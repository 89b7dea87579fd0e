"""A club and its events, live. The permission is checked anew for every message."""

import asyncio
import time
from contextlib import ExitStack, suppress
from functools import partial

from fastapi import APIRouter, WebSocket

from zugwerk.errors import NotFoundError
from zugwerk.games.game import JsonObject
from zugwerk.host.cluster.topics import Topic
from zugwerk.server.clubs.clubs import club_view
from zugwerk.server.dependencies import TheClubs, TheEvents, TheHub, ThePresence, TheTables
from zugwerk.server.inputs import PathId
from zugwerk.server.sockets import accepted, paced, stream
from zugwerk.server.views import TheViews

router = APIRouter()


@router.websocket("/clubs/{club_id}/live")
async def club_live(
    socket: WebSocket,
    club_id: PathId,
    clubs: TheClubs,
    tables: TheTables,
    views: TheViews,
    presence: ThePresence,
    hub: TheHub,
) -> None:
    async with accepted(socket) as player:
        player_id = (await clubs.require_member(club_id, player)).player_id

        async def club() -> JsonObject:
            page = await clubs.watched(club_id)
            member, mine = page.member(player_id), []
            for table_id in page.running.get(member.id, ()):
                with suppress(NotFoundError):
                    if player_id in (table := await tables.get(table_id)).people:
                        mine.append(views.summary(table, player))
            return {"type": "club", "club": club_view(clubs, page, member), "tables": mine}

        async def here() -> JsonObject:
            visitors = await hub.read_once(Topic("presence", club_id), partial(presence.at, club_id))
            page, players = await clubs.watched(club_id), {visitor.player for visitor in visitors}
            page.member(player_id)
            return {"type": "here", "members": [it.id for it in page.everyone if it.player_id in players]}

        async with presence.visit(club_id, player_id):
            await stream(socket, {Topic("club", club_id): paced(club), Topic("presence", club_id): paced(here)})


@router.websocket("/events/{event_id}/live")
async def event_live(
    socket: WebSocket, event_id: PathId, events: TheEvents, presence: ThePresence, hub: TheHub, standings: bool = True
) -> None:
    async with accepted(socket) as player:
        event, member = await events.require_member(event_id, player)
        topic, timer = Topic("event", event_id), ExitStack()

        async def changed() -> JsonObject:
            page = await events.watched(event_id)
            timer.close()
            # Nothing is stored when a deadline passes, so no change notification would say so.
            if (left := (page.event.ends_at or 0) - time.time()) > 0:
                timer.callback(asyncio.get_running_loop().call_later(left, hub.deliver, topic).cancel)
            me = page.member(member.player_id)
            return {"type": "event", "event": page.view(me, every_round=False) if standings else page.seat(me)}

        async with presence.visit(event.club_id, member.player_id):
            with timer:
                await stream(socket, {topic: paced(changed)})
