"""Joining and leaving a club, its organisers, and giving a member their place back."""

import secrets
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from sqlalchemy import Connection

from zugwerk.errors import ConflictError, ForbiddenError, LimitError, NotFoundError
from zugwerk.hashing import hashed
from zugwerk.host.clubs import limits
from zugwerk.host.clubs.clubs import Clubs, new_member, require_active, require_room_for_a_club
from zugwerk.host.tables.tables import Tables
from zugwerk.store.clubs import events, games, members
from zugwerk.store.clubs.members import Club, Member, Status
from zugwerk.store.database import Database
from zugwerk.store.players import Player
from zugwerk.table import organising

_NO_RECOVERY = {"recovery_hash": None, "recovery_until": None}


@dataclass(frozen=True)
class Invitation:
    """What one would join. `taken` is whether the asker's name, or the one that they ask about, is another member's.

    `event` is the title of the event that was asked about, while it can be entered.
    """

    name: str
    members: int
    joined: bool
    taken: bool
    event: str | None


@dataclass(frozen=True)
class Recovery:
    """Whose place in which club a code gives back.

    `other` is the name under which the asker is in the club already. That membership gives way, unless it `stays`
    because it has games. The place then needs another player.
    """

    club: str
    name: str
    other: str | None
    stays: bool


class Membership:
    """Who belongs to which club. A club always has an organiser, and ends with its last member."""

    def __init__(self, database: Database, clubs: Clubs, tables: Tables) -> None:
        self._database, self._clubs, self._tables = database, clubs, tables

    async def invitation(
        self, club_id: str, code: str, player: Player | None, name: str | None, event_id: str | None
    ) -> Invitation:
        club = await self._database.read(members.club, club_id)
        present = _active(await self._database.read(members.of_club, club_id))
        others = [member for member in present if not player or member.player_id != player.id]
        if not (joined := len(others) < len(present)):
            self._clubs.require_invitation(club, code)
        wanted = (name or (player.name if player else "")).casefold()
        taken = any(it.name.casefold() == wanted for it in others)
        under_way = await self._database.read(events.under_way, club_id, time.time())
        event = next((it.name for it in under_way if it.id == event_id), None)
        return Invitation(club.name, len(present), joined, taken, event)

    async def join(self, club_id: str, player: Player, code: str) -> Member:
        """One who had left comes back to their results."""

        def enter(connection: Connection, club: Club) -> Member:
            known = members.of_player_in(connection, club_id, player.id)
            if known and known.status == "active":
                return known
            self._clubs.require_invitation(club, code)
            if known and known.status == "removed":
                raise ForbiddenError("You were removed from this club. An organiser can bring you back.", "removed")
            _require_room(connection, club_id, player, is_new=known is None)
            member = known or new_member(club_id, player)
            if known:
                members.change(connection, member.id, status="active")
            else:
                members.add(connection, member)
            return members.by_id(connection, club_id, member.id)

        return await self._clubs.change(club_id, enter)

    async def end(self, club_id: str, member_id: str, how: Status) -> None:
        """A member leaves, or is removed. Their results stay, games under way go on, and challenges are void."""

        def leave(connection: Connection, club: Club) -> None:
            member = members.by_id(connection, club_id, member_id)
            if member.status == "active":
                _require_other_organiser(connection, member)
                _end(connection, member, how)

        await self._clubs.change(club_id, leave)
        for game in await self._unfinished_games(club_id, member_id):
            with suppress(NotFoundError):
                if not (table := await self._tables.get(game.id)).started:
                    await self._tables.remove(table, unless_changed=True)

    async def set_organiser(self, club_id: str, member_id: str, organiser: bool) -> None:
        def appoint(connection: Connection, club: Club) -> None:
            member = members.by_id(connection, club_id, member_id)
            require_active(member)
            if not organiser:
                _require_other_organiser(connection, member, also_alone=True)
            members.change(connection, member_id, organiser=organiser)

        await self._clubs.change(club_id, appoint)

    async def offer_recovery(self, club_id: str, member_id: str) -> str:
        """A code that gives this member's place to whoever uses it, once. It opens nothing outside the club."""
        code = secrets.token_urlsafe(18)

        def offer(connection: Connection, club: Club) -> None:
            if not members.by_id(connection, club_id, member_id).player_id:
                raise ConflictError("This member has deleted their data.", "member-erased")
            until = time.time() + limits.RECOVERY_SECONDS
            members.change(connection, member_id, recovery_hash=hashed(code), recovery_until=until)

        await self._clubs.change(club_id, offer)
        return code

    async def recovery(self, club_id: str, code: str, player: Player | None) -> Recovery:
        def read(connection: Connection) -> Recovery:
            lost, club = _to_recover(connection, club_id, code), members.club(connection, club_id)
            if player and (own := _other_membership(connection, lost, player)):
                return Recovery(club.name, lost.name, own.name, members.is_on_record(connection, own))
            return Recovery(club.name, lost.name, None, False)

        return await self._database.read(read)

    async def recover(self, club_id: str, player: Player, code: str) -> None:
        """Make `player` the member that `code` is for, at their running games too."""
        lost = await self._database.read(_to_recover, club_id, code)
        await self._database.read(_own_to_give_up, lost, player)
        # The seats first: if that is cut short, the code is still good for another try.
        if lost.player_id:
            for game in await self._unfinished_games(club_id, lost.id):
                with suppress(NotFoundError):
                    await self._tables.change(game.id, partial(organising.hand_back, lost.player_id, player.id))

        def take_over(connection: Connection, club: Club) -> None:
            member = _to_recover(connection, club_id, code)
            if own := _own_to_give_up(connection, member, player):
                members.remove(connection, own.id)
            if member.status != "active":
                _require_room(connection, club_id, player, is_new=False)
            organiser = member.organiser or bool(own and own.organiser)
            values = {"player_id": player.id, "status": "active", "organiser": organiser}
            members.change(connection, member.id, **values, **_NO_RECOVERY)

        await self._clubs.change(club_id, take_over)

    async def rename(self, player: Player, name: str) -> None:
        for member in await self._database.read(members.of_player, player.id):
            with suppress(NotFoundError):
                await self._clubs.change(member.club_id, partial(_rename, member, name))

    async def erase(self, player: Player) -> None:
        """For a player who deletes their data. Their results stay, without a name."""
        for member in await self._database.read(members.of_player, player.id):
            with suppress(NotFoundError):
                await self._clubs.change(member.club_id, partial(_erase, member))

    async def _unfinished_games(self, club_id: str, member_id: str) -> list[games.ClubGame]:
        running = await self._database.read(games.running, club_id)
        return [game for game in running if any(seat.member == member_id for seat in game.seats)]


def _active(everyone: list[Member]) -> list[Member]:
    return [member for member in everyone if member.status == "active"]


def _rename(member: Member, name: str, connection: Connection, club: Club) -> None:
    members.change(connection, member.id, name=name)


def _erase(member: Member, connection: Connection, club: Club) -> None:
    members.erase(connection, member)
    _end(connection, member, "left")


def _end(connection: Connection, member: Member, how: Status) -> None:
    members.withdraw_from_events(connection, member.id)
    members.change(connection, member.id, status=how, organiser=False, **_NO_RECOVERY)
    if how == "left" and not members.is_on_record(connection, member):
        members.remove(connection, member.id)
    if not (others := _active(members.of_club(connection, member.club_id))):
        members.remove_club(connection, member.club_id)
    elif not any(other.organiser for other in others):
        members.change(connection, others[0].id, organiser=True)


def _require_other_organiser(connection: Connection, member: Member, also_alone: bool = False) -> None:
    others = [other for other in _active(members.of_club(connection, member.club_id)) if other.id != member.id]
    if (others or also_alone) and not any(other.organiser for other in others):
        raise ConflictError("A club needs an organiser. Make another member one first.", "last-organiser")


def _require_room(connection: Connection, club_id: str, player: Player, is_new: bool) -> None:
    require_room_for_a_club(connection, player)
    everyone = members.of_club(connection, club_id)
    if len(_active(everyone)) >= (limit := limits.MEMBERS):
        raise LimitError(f"The club is full: it has {limit} members.", "club-full", limit=limit)
    if is_new and len(everyone) >= (limit := limits.MEMBERS_EVER):
        raise LimitError(f"The club is full: it has had {limit} members in all.", "club-full-for-good", limit=limit)


def _to_recover(connection: Connection, club_id: str, code: str) -> Member:
    if member := members.by_recovery(connection, club_id, hashed(code), time.time()):
        return member
    raise ForbiddenError("This link has been used or has expired. Ask an organiser for a new one.", "recovery-expired")


def _other_membership(connection: Connection, lost: Member, player: Player) -> Member | None:
    own = members.of_player_in(connection, lost.club_id, player.id)
    return own if own and own.id != lost.id else None


def _own_to_give_up(connection: Connection, lost: Member, player: Player) -> Member | None:
    """Somebody with a new phone has often joined afresh before they ask for their place."""
    if (own := _other_membership(connection, lost, player)) and members.is_on_record(connection, own):
        message = f"This device has played in the club as {own.name}. Open the link on another one."
        raise ConflictError(message, "other-member", name=own.name)
    return own
