"""What a club's page shows. Reading it takes no longer as the club's past grows."""

import time
from dataclasses import dataclass

from sqlalchemy import Connection

from zugwerk.compat import TypedDict
from zugwerk.host.clubs.profiles import RatingView, rating_views
from zugwerk.host.clubs.views import ClubGameView, EventSummary, event_summary, game_view
from zugwerk.store.clubs import events, games, members, ratings
from zugwerk.store.clubs.members import Club, Member, no_such_club

_LAST_RESULTS = 8
_LAST_EVENTS = 5


class ClubSummary(TypedDict):
    id: str
    name: str
    organiser: bool
    joined_at: float


class MemberView(TypedDict):
    id: str
    name: str
    organiser: bool
    joined_at: float


class ClubEvent(EventSummary):
    """`entrants` is how many take part, and `entered` whether the asker does."""

    entrants: int
    entered: bool


class ClubView(TypedDict):
    """`me` is the asker's id as a member. Only organisers get the `invite` and the `former` members.

    `events` are those under way and the last to end, `games` those under way, and `results` the last ones.
    """

    id: str
    name: str
    me: str
    organiser: bool
    invite: str | None
    members: list[MemberView]
    former: list[MemberView]
    events: list[ClubEvent]
    games: list[ClubGameView]
    results: list[ClubGameView]
    ratings: dict[str, list[RatingView]]


@dataclass(frozen=True)
class ClubPage:
    """What is the same for all members. `running` has each member's unfinished tables, runs among them."""

    club: Club
    everyone: list[Member]
    events: list[EventSummary]
    entrants: dict[str, dict[str, bool]]
    games: list[ClubGameView]
    running: dict[str | None, list[str]]
    results: list[ClubGameView]
    ratings: dict[str, list[RatingView]]

    def member(self, player: str | None) -> Member:
        for member in self.everyone:
            if player and member.player_id == player and member.status == "active":
                return member
        raise no_such_club()

    def view(self, me: Member, invite: str) -> ClubView:
        former = [member for member in self.everyone if member.status != "active" and member.player_id]
        return {
            "id": self.club.id,
            "name": self.club.name,
            "me": me.id,
            "organiser": me.organiser,
            "invite": invite if me.organiser else None,
            "members": [_member_view(member) for member in self.everyone if member.status == "active"],
            "former": [_member_view(member) for member in former if me.organiser],
            "events": [self._event(event, me) for event in self.events],
            "games": self.games,
            "results": self.results,
            "ratings": self.ratings,
        }

    def _event(self, event: EventSummary, me: Member) -> ClubEvent:
        entrants = self.entrants[event["id"]]
        return {**event, "entrants": sum(entrants.values()), "entered": entrants.get(me.id, False)}


def read(connection: Connection, club_id: str) -> ClubPage:
    club, now = members.club(connection, club_id), time.time()
    everyone = members.of_club(connection, club_id)
    names = {member.id: member.name for member in everyone}
    shown = events.under_way(connection, club_id, now) + events.ended(connection, club_id, now, _LAST_EVENTS)
    unfinished = games.running(connection, club_id)
    running: dict[str | None, list[str]] = {}
    for game in unfinished:
        for seat in game.seats:
            if not seat.absent:
                running.setdefault(seat.member, []).append(game.id)
    return ClubPage(
        club,
        everyone,
        [event_summary(event, now) for event in shown],
        events.entrants_of(connection, [event.id for event in shown]),
        [game_view(game, names) for game in unfinished if game.started and len(game.seats) > 1],
        running,
        [game_view(game, names) for game in games.latest(connection, club_id, _LAST_RESULTS)],
        rating_views(ratings.of_club(connection, club_id), names),
    )


def summaries(connection: Connection, player_id: str) -> list[ClubSummary]:
    return [
        ClubSummary(
            id=it.club_id,
            name=members.club(connection, it.club_id).name,
            organiser=it.organiser,
            joined_at=it.joined_at,
        )
        for it in members.of_player(connection, player_id)
        if it.status == "active"
    ]


def _member_view(member: Member) -> MemberView:
    return {"id": member.id, "name": member.name, "organiser": member.organiser, "joined_at": member.joined_at}
