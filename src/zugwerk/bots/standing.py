"""A bot that stands in a server's lobby, accepts challenges and plays them."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from websockets.exceptions import ConnectionClosed

from zugwerk.bots.connection import Connection, persist
from zugwerk.bots.program import ProgramError
from zugwerk.bots.seats import Question
from zugwerk.bots.signals import on_termination
from zugwerk.bots.thinkers import Think
from zugwerk.errors import InputError
from zugwerk.games.game import JsonObject

_NO_TABLE = 4404
# What is kept back from a clock for the move's way.
_MARGIN_SECONDS = 1
_MOVES_TO_COME = 20


class StandingBot:
    """It keeps nothing of its games: after any interruption the server's list of its tables says what is to do."""

    def __init__(
        self,
        connection: Connection,
        game: str,
        think: Think,
        seconds: float,
        most_games: int,
        tell: Callable[[str], None],
    ) -> None:
        self._connection, self._game, self._think = connection, game, think
        self._seconds, self._most_games, self._tell = seconds, most_games, tell
        self._playing: set[str] = set()
        self._in_lobby: bool | None = None

    async def run(self) -> None:
        """Until the process is told to end. Only a server that cannot be reached at the very start is an error."""
        standing = asyncio.create_task(self._serve())
        cancel = partial(standing.get_loop().call_soon_threadsafe, standing.cancel)
        with on_termination(cancel), suppress(asyncio.CancelledError):
            await standing

    async def _serve(self) -> None:
        try:
            await self._connection.begin()
            async with asyncio.TaskGroup() as games:
                await persist(partial(self._stand, games), self._note_outage)
        except* InputError as refusals:
            raise refusals.exceptions[0] from None
        finally:
            await self._connection.close()

    async def _stand(self, games: asyncio.TaskGroup) -> None:
        await self._connection.sign_in()
        async with self._connection.socket("lobby/people/live") as messages:
            async for message in messages:
                if message["type"] != "mine":
                    continue
                if not self._in_lobby:
                    self._in_lobby = True
                    self._tell(f"The bot is in the lobby of {self._connection.server}. Ctrl+C stops it.")
                # Games that are under way come first, since they count against the limit.
                for table in sorted(message["tables"], key=lambda table: _reserved_seat(table) is not None):
                    if table["id"] not in self._playing and await self._takes_part(table):
                        self._playing.add(table["id"])
                        games.create_task(self._play(table))

    def _note_outage(self) -> None:
        if self._in_lobby is not False:
            cause = "The connection is lost" if self._in_lobby else "The lobby's WebSocket does not open"
            self._tell(f"{cause}. The bot keeps trying.")
        self._in_lobby = False

    async def _takes_part(self, table: JsonObject) -> bool:
        """Accept or decline, if the table is a challenge or a rematch."""
        if (seat := _reserved_seat(table)) is None:
            return True
        path = f"tables/{table['id']}"
        has_room = table["game"] == self._game and len(self._playing) < self._most_games
        if has_room and (await self._connection.call("POST", f"{path}/join", {})).is_success:
            return True
        if (await self._connection.call("PUT", f"{path}/seats/{seat}", {"kind": "invite"})).is_success:
            self._tell(f"{_title(table)}: declined, with {len(self._playing)} games of {self._game} under way.")
        return False

    async def _play(self, table: JsonObject) -> None:
        self._tell(f"{_title(table)}: playing.")
        await persist(partial(self._follow, table))
        self._playing.discard(table["id"])

    async def _follow(self, table: JsonObject) -> None:
        """Until the game is over, or the seat is gone."""
        path, view, answered = f"tables/{table['id']}", table, None
        try:
            async with self._connection.socket(f"{path}/live?after={table['seq']}") as messages:
                async for message in messages:
                    if message["type"] != "table":
                        continue
                    # Only the first view has the options.
                    view = view | message["view"]
                    own = {index for index, seat in enumerate(view["seats"]) if seat["mine"]}
                    if view["result"] or not own:
                        return self._tell(f"{_title(table)}: {_outcome(view['result'], own)}.")
                    if view["proposal"] and own & set(view["proposal"]["waiting"]):
                        await self._connection.call("POST", f"{path}/vote", {"agree": False})
                    if view["status"] == "playing" and view["to_move"] in own and view["seq"] != answered:
                        action = {"seq": view["seq"], "action": await self._action(view)}
                        # After a refusal the game has moved on, and the next message is on its way.
                        if (await self._connection.call("POST", f"{path}/actions", action)).is_success:
                            answered = view["seq"]
        except ConnectionClosed as closed:
            if not closed.rcvd or closed.rcvd.code != _NO_TABLE:
                raise
            self._tell(f"{_title(table)}: the table is gone.")

    async def _action(self, view: JsonObject) -> str:
        """A program that fails is started anew once. After that the bot resigns, and keeps nobody waiting."""
        question = Question(
            game=view["game"],
            options=view["options"],
            seat=view["to_move"],
            state=view["state"],
            legal=view["legal"],
            seconds=min(self._seconds, _time_for_move(view["clock"], view["to_move"])),
        )
        for sequel in ("It is asked once more.", "The bot resigns."):
            try:
                return await self._think(question)
            except ProgramError as error:
                self._tell(f"{_title(view)}: {error} {sequel}")
        return "resign"


def _reserved_seat(table: JsonObject) -> int | None:
    return next((index for index, seat in enumerate(table["seats"]) if seat["awaits_me"]), None)


def _time_for_move(clock: JsonObject, seat: int) -> float:
    if not clock["left"]:
        return float("inf")
    left: float = max(clock["left"][seat] - _MARGIN_SECONDS, 0)
    return round(min(left, left / _MOVES_TO_COME + clock["increment"]) if clock["kind"] == "game" else left, 2)


def _title(table: JsonObject) -> str:
    """Names are other people's text, which must not reach a terminal as commands."""
    names = (seat["name"] for seat in table["seats"] if not (seat["mine"] or seat["awaits_me"]))
    return f"Table {table['id']} with {', '.join(map(repr, names))}"


def _outcome(result: JsonObject | None, own: set[int]) -> str:
    if not result:
        return "the seat is gone"
    verdict = "won" if own & set(result["winners"]) else "lost" if result["winners"] else "nobody has won"
    return f"{verdict} ({result['reason']})"
