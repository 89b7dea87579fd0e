"""The services behind the track library, the editor, hints, the coach, the introduction and the track of the day.

They keep nothing. The server's own process imports this package, so only the functions that run in a worker import the
solver.
"""

from zugwerk.games.daily import Daily
from zugwerk.games.game import JsonObject, Tool, Toolbox
from zugwerk.games.race.tools import advice, daily, solo, tracks


def prepare(options: JsonObject, players: int) -> JsonObject:
    """A new table's options, with par."""
    from zugwerk.games.race import solver

    return solver.prepare(options, players)


TOOLBOX = Toolbox(
    {
        "catalogue": Tool(tracks.catalogue),
        "read": Tool(tracks.read, heavy=True),
        "generate": Tool(tracks.generate, heavy=True),
        "points": Tool(tracks.points, heavy=True),
        "inspect": Tool(tracks.inspect, heavy=True),
        "hint": Tool(advice.hint, heavy=True),
        "doomed": Tool(advice.doomed, heavy=True),
        "coach": Tool(advice.coach, heavy=True),
        "drive": Tool(solo.drive, heavy=True),
        "daily": Tool(daily.daily, heavy=True),
    },
    prepare,
    Daily(daily.judge, repeated=True),
)
