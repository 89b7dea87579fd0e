"""Founding a club, its permissions, and the one way in which its rows are changed."""

import time
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from sqlalchemy import Connection

from zugwerk.errors import ConflictError, ForbiddenError, LimitError
from zugwerk.host.clubs import club_page, limits, profiles
from zugwerk.host.cluster.hub import Hub
from zugwerk.host.cluster.topics import Topic
from zugwerk.host.codes import derived_code, new_id, same_code
from zugwerk.store import options
from zugwerk.store.clubs import events, members
from zugwerk.store.clubs.members import Club, Member, no_such_club
from zugwerk.store.database import Database
from zugwerk.store.players import Player

Answer = TypeVar("Answer")

# How many of a club's earlier links are still known as replaced, and not taken for a guess.
_RECOGNISED_LINKS = 20


class Clubs:
    """A club is private: to anyone but its members, it does not exist."""

    def __init__(self, database: Database, hub: Hub, secret: str) -> None:
        self._database, self._hub, self._secret = database, hub, secret

    async def found(self, player: Player, name: str) -> Club:
        """A new club, with `player` as its organiser."""
        club = Club(new_id(), name, 0, 0, time.time())

        def create(connection: Connection) -> None:
            require_room_for_a_club(connection, player)
            members.create_club(connection, club, new_member(club.id, player, organiser=True))

        await self._database.write(create)
        return club

    async def of_player(self, player: Player) -> list[club_page.ClubSummary]:
        return await self._database.read(club_page.summaries, player.id)

    async def require_member(self, club_id: str, player: Player | None) -> Member:
        if player and (member := await self._database.read(members.active, club_id, player.id)):
            return member
        raise no_such_club()

    async def require_organiser(self, club_id: str, player: Player) -> Member:
        return require_organiser(await self.require_member(club_id, player))

    async def page(self, club_id: str) -> club_page.ClubPage:
        return await self._database.read(club_page.read, club_id)

    async def watched(self, club_id: str) -> club_page.ClubPage:
        """`page`, read once for all who listen."""
        return await self._hub.read_once(Topic("club", club_id), partial(self.page, club_id))

    async def ratings(self, club_id: str, game: str) -> list[profiles.RatingView]:
        return await self._database.read(profiles.ranking, club_id, game)

    async def profile(self, club_id: str, member_id: str, game: str, before: int) -> profiles.MemberProfile:
        return await self._database.read(profiles.read, club_id, member_id, game, before)

    def invitation(self, club_id: str, number: int) -> str:
        return derived_code(self._secret, "club", club_id, number)

    def require_invitation(self, club: Club, code: str) -> None:
        if same_code(code, self.invitation(club.id, club.invitation)):
            return
        if any(same_code(code, self.invitation(club.id, it)) for it in range(club.invitation)[-_RECOGNISED_LINKS:]):
            raise ForbiddenError("The club has a new link. Ask an organiser for it.", "club-link-replaced")
        raise no_such_club()

    async def rename(self, club_id: str, name: str) -> None:
        await self.change(club_id, lambda connection, club: members.change_club(connection, club_id, name=name))

    async def reissue(self, club_id: str) -> str:
        """A new invitation, which voids the earlier ones."""

        def raise_number(connection: Connection, club: Club) -> int:
            members.change_club(connection, club_id, invitation=club.invitation + 1)
            return club.invitation + 1

        return self.invitation(club_id, await self.change(club_id, raise_number))

    async def remove(self, club_id: str) -> None:
        """Delete a club with its events and ratings. The games stay with their players."""
        await self.change(club_id, lambda connection, club: members.remove_club(connection, club_id))
        await self._database.write(options.remove_unused)

    async def change(self, club_id: str, edit: Callable[[Connection, Club], Answer]) -> Answer:
        """Run `edit` in a transaction that has the club to itself, and then tell its pages."""

        def locked(connection: Connection) -> tuple[Answer, list[events.Event]]:
            if not (club := members.lock_club(connection, club_id)):
                raise no_such_club()
            under_way = events.under_way(connection, club_id, time.time())
            return edit(connection, club), under_way

        answer, under_way = await self._database.write(locked)
        for topic in (Topic("club", club_id), *(Topic("event", event.id) for event in under_way)):
            self._hub.publish(topic)
        return answer

    def announce_event(self, event_id: str) -> None:
        """For an event that may be over, since `change` tells only those under way."""
        self._hub.publish(Topic("event", event_id))


def new_member(club_id: str, player: Player, organiser: bool = False) -> Member:
    return Member(new_id(), club_id, player.id, player.name, organiser, "active", time.time())


def require_organiser(member: Member | None) -> Member:
    if not (member and member.organiser):
        raise ForbiddenError("Only an organiser of the club can do this.", "not-organiser")
    return member


def require_active(member: Member) -> None:
    if member.status != "active" or not member.player_id:
        raise ConflictError(f"{member.name} is not a member any more.", "member-gone", name=member.name)


def require_room_for_a_club(connection: Connection, player: Player) -> None:
    count = sum(member.status == "active" for member in members.of_player(connection, player.id))
    if count >= (limit := limits.CLUBS_OF_A_PLAYER):
        raise LimitError(f"You are in {limit} clubs. Leave one first.", "many-clubs", limit=limit)
