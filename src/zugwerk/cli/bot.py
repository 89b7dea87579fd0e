"""`zugwerk bot`."""

from contextlib import suppress
from functools import partial
from typing import Annotated

import typer

from zugwerk.bots.seats import SECONDS, is_outside, require_time_limit
from zugwerk.cli.output import DataOption, SecondsOption
from zugwerk.errors import InputError
from zugwerk.folders import data_folder
from zugwerk.games.registry import BOARD_GAMES, rules_of

# A player has 30 sockets, unless the operator says otherwise, and those of a cut connection linger.
MOST_GAMES = 25


def bot(
    server: Annotated[str, typer.Argument(metavar="SERVER", help="Its address, such as http://localhost:8000.")],
    seat: Annotated[str, typer.Argument(metavar="exec:COMMAND", help="The program, or random.")],
    game: Annotated[str, typer.Option(metavar="G", help=f"What it plays: {' or '.join(BOARD_GAMES)}.")],
    name: Annotated[str, typer.Option(metavar="N", help="As people see it. Each name is a bot of its own.")] = "Bot",
    seconds: SecondsOption = SECONDS,
    games: Annotated[int, typer.Option(metavar="N", min=1, max=MOST_GAMES, help="Decline beyond so many.")] = 12,
    processes: Annotated[int, typer.Option(metavar="N", min=1, max=MOST_GAMES, help="Runs of it at once.")] = 2,
    data: DataOption = None,
) -> None:
    """Run a program as a bot that waits in a server's lobby, and plays whoever challenges it."""
    rules_of(game)
    require_time_limit(seconds)
    if not is_outside(seat):
        raise InputError(f"A bot is played by exec:COMMAND or by random, not by {seat[:40]!r}.")
    import asyncio

    from zugwerk.bots.connection import Connection
    from zugwerk.bots.signals import on_termination
    from zugwerk.bots.standing import StandingBot
    from zugwerk.bots.thinkers import thinkers

    connection = Connection(server, game, name, (data or data_folder()).expanduser() / "bots")
    with suppress(KeyboardInterrupt), on_termination(), thinkers(seat, game, seconds, processes) as think:
        asyncio.run(StandingBot(connection, game, think, seconds, games, partial(print, flush=True)).run())
