"""The node's parts as FastAPI dependencies, so that a route's signature names what it works with."""

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import Depends
from starlette.requests import HTTPConnection

from zugwerk.host.background import BackgroundTasks
from zugwerk.host.calls.speech import Speech
from zugwerk.host.clubs.clubs import Clubs
from zugwerk.host.clubs.dailies import Dailies
from zugwerk.host.clubs.events import Events
from zugwerk.host.clubs.games import ClubGames
from zugwerk.host.clubs.membership import Membership
from zugwerk.host.clubs.rounds import Rounds
from zugwerk.host.cluster.hub import Hub
from zugwerk.host.cluster.uptime import Uptime
from zugwerk.host.gravel.maps import Maps
from zugwerk.host.gravel.rides import Rides
from zugwerk.host.jobs.scheduler import Scheduler
from zugwerk.host.node import Node
from zugwerk.host.players.accounts import Accounts
from zugwerk.host.players.holidays import Holidays
from zugwerk.host.players.lobby import Lobby
from zugwerk.host.players.notifications import Notifications
from zugwerk.host.players.players import Players
from zugwerk.host.players.presence import Presence
from zugwerk.host.settings import Settings
from zugwerk.host.tables.characters import Characters
from zugwerk.host.tables.chat import Chat
from zugwerk.host.tables.deals import Deals
from zugwerk.host.tables.reviews import Reviews
from zugwerk.host.tables.seating import Seating
from zugwerk.host.tables.tables import Tables
from zugwerk.host.tables.trials import Trials


def node_of(connection: HTTPConnection) -> Node:
    node: Node = connection.app.state.node
    return node


def part(pick: Callable[[Node], object]) -> Any:
    # FastAPI would hand a plain function to a thread.
    async def dependency(connection: HTTPConnection) -> object:
        return pick(node_of(connection))

    return Depends(dependency)


TheNode = Annotated[Node, part(lambda node: node)]
TheAccounts = Annotated[Accounts, part(lambda node: node.accounts)]
TheBackground = Annotated[BackgroundTasks, part(lambda node: node.background)]
TheCharacters = Annotated[Characters, part(lambda node: node.characters)]
TheDailies = Annotated[Dailies, part(lambda node: node.dailies)]
TheDeals = Annotated[Deals, part(lambda node: node.deals)]
TheChat = Annotated[Chat, part(lambda node: node.chat)]
TheClubs = Annotated[Clubs, part(lambda node: node.clubs)]
TheClubGames = Annotated[ClubGames, part(lambda node: node.club_games)]
TheEvents = Annotated[Events, part(lambda node: node.events)]
TheHolidays = Annotated[Holidays, part(lambda node: node.holidays)]
TheHub = Annotated[Hub, part(lambda node: node.hub)]
TheLobby = Annotated[Lobby, part(lambda node: node.lobby)]
TheMaps = Annotated[Maps, part(lambda node: node.maps)]
TheMembership = Annotated[Membership, part(lambda node: node.membership)]
TheNotifications = Annotated[Notifications, part(lambda node: node.notifications)]
ThePlayers = Annotated[Players, part(lambda node: node.players)]
ThePresence = Annotated[Presence, part(lambda node: node.presence)]
TheReviews = Annotated[Reviews, part(lambda node: node.reviews)]
TheRides = Annotated[Rides, part(lambda node: node.rides)]
TheRounds = Annotated[Rounds, part(lambda node: node.rounds)]
TheScheduler = Annotated[Scheduler, part(lambda node: node.scheduler)]
TheSeating = Annotated[Seating, part(lambda node: node.seating)]
TheSettings = Annotated[Settings, part(lambda node: node.settings)]
TheSpeech = Annotated[Speech, part(lambda node: node.speech)]
TheTables = Annotated[Tables, part(lambda node: node.tables)]
TheTrials = Annotated[Trials, part(lambda node: node.trials)]
TheUptime = Annotated[Uptime, part(lambda node: node.uptime)]
