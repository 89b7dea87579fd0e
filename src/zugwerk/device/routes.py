"""What the page calls. It answers the routes of a server that need no other person, so a screen can ask either."""

import json
import time
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from zugwerk.characters.deals.acts import acting_seat, perform
from zugwerk.characters.deals.saving import save_file
from zugwerk.characters.deals.undo import undo
from zugwerk.characters.deals.views import deals_view
from zugwerk.characters.memory import recollections
from zugwerk.characters.plans import planned_seats
from zugwerk.characters.state import SocialState
from zugwerk.characters.turns import PAUSE_SECONDS
from zugwerk.device.bots import Bots
from zugwerk.device.characters import Characters
from zugwerk.device.documents import Game
from zugwerk.device.feed import ME, shown_chat
from zugwerk.device.games import Edit, Games
from zugwerk.device.page import Ask, JobError, Page, PageError, problem_of, to_json
from zugwerk.device.requests import BODY, Action, Deal, Proposing, Saying, Seen, SetUp, Style
from zugwerk.device.seating import Seating
from zugwerk.errors import InputError, NotFoundError
from zugwerk.games import game_jobs
from zugwerk.games.caching import cached_property
from zugwerk.games.game import JsonObject
from zugwerk.games.registry import rules_of, tool_of
from zugwerk.languages import Language
from zugwerk.table import play, seating, votes
from zugwerk.table.clock import Clock
from zugwerk.table.history import History
from zugwerk.table.record import move_list, record_of
from zugwerk.table.views import View, earlier_state

if TYPE_CHECKING:
    from zugwerk.device.reviews import Reviews


class Device:
    """Wires the device's services together. `ask` reaches the page."""

    def __init__(self, ask: Ask, wall: Callable[[], float] = time.time, pause: float = PAUSE_SECONDS) -> None:
        self._page = Page(ask)
        self._games = Games(self._page, wall)
        self._characters = Characters(self._page, self._games)
        self._seating = Seating(self._page, self._games)
        self._bots = Bots(self._page, self._games, self._characters, pause)
        self._games.observers.append(self._bots.wake)

    async def handle(self, request: str) -> str:
        """Answer `{"method", "params"}` with `{"result"}`, or with `{"error"}` as the server would word it."""
        asked = json.loads(request)
        try:
            return to_json({"result": await getattr(self, asked["method"])(**asked["params"])})
        except InputError as error:
            return to_json({"error": problem_of(error)})
        except JobError:
            return to_json({"error": problem_of(PageError("The computer could not work this out.", "worker"))})

    async def follow(self, id: str, after: int) -> None:
        """The table is on the screen from now on, and the page has its entries up to `after`."""
        await self._games.follow(id, after)
        self._bots.wake((await self._games.get(id)).table)

    async def tick(self, id: str) -> None:
        if (table := await self._games.tick(id)).waits_for_computer:
            self._bots.wake(table)

    async def leave(self, id: str) -> None:
        self._games.leave(id)

    async def act(self, id: str, body: JsonObject) -> None:
        """An action whose outcome the page hears of by following."""
        await self._act(id, BODY.read(body, Action))

    async def request(self, method: str, path: str, query: JsonObject, body: Any, name: str) -> object:
        """A route under `/api/`, for the person with this `name`."""
        match method, *path.split("/"):
            case "POST", "tables":
                return self._view(await self._open(BODY.read(body, SetUp), name))
            case "POST", "records":
                return self._view(await self._seating.restore(BODY.read(body, str)))
            case _, "tables", table_id, "review", *route:
                return await self._review(await self._games.get(table_id), (method, *route), query, body)
            case "GET", "tables", table_id, *route:
                return await self._read(await self._games.get(table_id), route, query)
            case _, "tables", table_id, *route:
                return await self._write(table_id, (method, *route), body, name)
            case "POST", "games", game, tool_name:
                tool, request = tool_of(game, tool_name), BODY.read(body, JsonObject)
                if tool.heavy:
                    return await self._page.think(game, game_jobs.use_tool, game, tool_name, request)
                return tool.run(request)
            case "POST", "states":
                return _last_state(BODY.read(body, Seen))
            case "GET", "players", "me", "memory":
                return recollections((await self._games.profile()).memories)
            case "DELETE", "players", "me", "memory", *character:
                await self._characters.forget(next(iter(character), None))
                return None
        raise _needs_server()

    async def _read(self, game: Game, route: list[str], query: JsonObject) -> object:
        table = game.table
        match route:
            case []:
                return self._view(game)
            case ["entries"]:
                return game.history.entries[int(query.get("after", 0)) :]
            case ["states", seq]:
                return earlier_state(table.game, table.options, game.history, int(seq))
            case ["record"]:
                state = await self._characters.state(game)
                # Read after the deals, so that they are never ahead of it.
                game = await self._games.get(table.id)
                return save_file(record_of(game.table.halted(self._games.now(table.id)), game.history), state)
            case ["moves"]:
                return move_list(record_of(table, game.history))
            case ["chat"]:
                return shown_chat(game)
            case ["deals"]:
                return deals_view(await self._characters.state(game) or SocialState())
            case ["deals", "breaches"]:
                return await self._characters.breaches(game, BODY.field(query, "action", str))
        raise _needs_server()

    async def _write(self, table_id: str, route: tuple[str, ...], body: Any, name: str) -> object:
        game = await self._games.get(table_id)
        table = game.table
        match route:
            case ("DELETE",):
                await self._games.remove(table_id)
                return None
            case "POST", "actions":
                return self._view(await self._act(table_id, BODY.read(body, Action)))
            case "POST", "rematch":
                return self._view(await self._seating.rematch(game, BODY.field(body, "order", list[int] | None)))
            case "POST", "chat":
                saying = BODY.read(body, Saying)
                await self._characters.say(table, name, saying.text, saying.reaction)
                return shown_chat(await self._games.get(table_id))
            case "DELETE", "chat", number:
                await self._characters.erase(table_id, int(number))
                return None
            case "POST", "deals":
                deal = BODY.read(body, Deal)
                seat = acting_seat(table, ME.id, deal.seat)
                deed = partial(perform, act=deal.act, seat=seat, partner=deal.partner, target=deal.target)
                return deals_view((await self._characters.update(table_id, deed)).state)
            case "POST", "deals", "undo":
                deed = partial(undo, seats=table.seats_of(ME.id), message=BODY.field(body, "message", int))
                return deals_view((await self._characters.update(table_id, deed)).state)
        return self._view(await self._games.change(table_id, _edit_for(route, body)))

    async def _review(self, game: Game, route: tuple[str, ...], query: JsonObject, body: Any) -> object:
        language: Language = BODY.read(query.get("language", "en"), Language, "language")
        match route:
            case ("GET",):
                return await self._reviews.view(game, language)
            case ("POST",):
                self._reviews.start(game)
                return await self._reviews.view(game, language)
            case "GET", "better", seq:
                return self._reviews.better(game, int(seq))
            case "POST", "mistakes", seq:
                return await self._reviews.judge(game, int(seq), BODY.field(body, "action", str | None), language)
        raise _needs_server()

    @cached_property
    def _reviews(self) -> "Reviews":
        # A game starts sooner without these modules.
        from zugwerk.device.reviews import Reviews

        return Reviews(self._page, self._games, self._characters)

    async def _open(self, set_up: SetUp, name: str) -> Game:
        seats = planned_seats(set_up.seats, ME.id, name)
        options = await self._seating.prepare(set_up.game, set_up.options, len(seats))
        return await self._seating.open(set_up.game, options, seats, Clock(**vars(set_up.clock)))

    async def _act(self, table_id: str, asked: Action) -> Game:
        return await self._games.change(
            table_id, lambda table, _, now: play.act(table, ME.id, asked.seq, asked.action, asked.seat, now), asked.key
        )

    def _view(self, game: Game) -> View:
        return self._games.views(game.table.id).whole(game.table, ME)


def _edit_for(route: tuple[str, ...], body: Any) -> Edit:
    match route:
        case "POST", "proposal":
            asked = BODY.read(body, Proposing)
            return lambda table, history, now: votes.propose(table, history, ME.id, asked.kind, asked.seconds, now)
        case "PUT", "pause":
            paused = BODY.field(body, "paused", bool)
            return lambda table, history, now: play.pause(table, ME.id, paused, now)
        case "PATCH", "seats", index:
            style = BODY.read(body, Style)
            return lambda table, history, now: seating.restyle(table, ME.id, int(index), style.colour, style.mark)
    raise _needs_server()


def _last_state(seen: Seen) -> object:
    rules = rules_of(seen.game)
    start = play.as_stored(rules.dump(rules.start(seen.options, seen.seats)))
    return earlier_state(seen.game, seen.options, History(start, seen.entries), len(seen.entries))


def _needs_server() -> NotFoundError:
    return NotFoundError("This needs a server.", "needs-server")
