"""`zugwerk.device` in this process, with a page that keeps its documents in a dict and thinks on the spot."""

import asyncio
import json
from itertools import count

from tests.support.table_page import STRAIGHT
from tests.support.waiting import UI_TIMEOUT
from zugwerk.device.page import to_json
from zugwerk.device.routes import Device
from zugwerk.device.thinker import Thinker
from zugwerk.table.clock import Clock, Moment
from zugwerk.table.history import History
from zugwerk.table.model import Seat
from zugwerk.table.record import record_of
from zugwerk.table.seating import open_table

# Blue is far ahead, and after three rounds the material decides.
_AHEAD = "players=2 rules=- turn=blue quiet=- blue=KS1.000,QS8.111,RS2.110 green=KS5.000,PS3.000,PS4.001"


def new_save_file(game, options, seats, clock):
    table = open_table("new", game, options, "ada", seats, clock, Moment(0, 0))
    return to_json(record_of(table, History(table.position, ()))).encode()


def short_game():
    """Sternschach against Kraki, before its first move."""
    seats = [Seat("local", player="ada"), Seat("bot", name="Kraki", level="medium", character="kraki")]
    return new_save_file("star", {"position": _AHEAD, "rounds": 3}, seats, Clock())


def saved_race(clock):
    """Two people on a short straight, before they take their places."""
    return new_save_file("race", STRAIGHT, [Seat("local", name=name, player="ada") for name in ("Ada", "Bo")], clock)


class RefusedError(Exception):
    def __init__(self, error):
        super().__init__(error["detail"])
        self.code, self.status = error["code"], error["status"]


class Browser:
    """What a browser's tabs share: the storage and the time."""

    def __init__(self, documents=None):
        self.documents, self.wall, self.is_full = documents or {}, 1_800_000_000.0, False
        self._versions = count(10_000)

    def tab(self):
        return Tab(self)

    def read(self, id, known):
        found = self.documents.get(id)
        parts = None if not found or found["version"] == known else found["parts"]
        return found and {"version": found["version"], "uptime": found["uptime"], "parts": parts}

    def write(self, writes):
        if any(it["version"] != self.documents.get(it["id"], {"version": 0})["version"] for it in writes):
            return None
        version = next(self._versions)
        for it in writes:
            parts = self.documents.get(it["id"], {}).get("parts", {}) | it["parts"]
            self.documents[it["id"]] = it | {"version": version, "parts": parts}
        return version


class Tab:
    """`events` are all that it has been told. While `may_think` is cleared, a job waits."""

    def __init__(self, browser):
        self.browser, self.events, self.may_think = browser, [], asyncio.Event()
        self.may_think.set()
        self._device = Device(self._serve, wall=lambda: browser.wall, pause=0)

    async def call(self, what, /, **params):
        answer = json.loads(await self._device.handle(json.dumps({"method": what, "params": params})))
        if "error" in answer:
            raise RefusedError(answer["error"])
        return answer["result"]

    async def ok(self, method, path, body=None, **query):
        return await self.call("request", method=method, path=path, query=query, body=body or {}, name="Ada")

    async def open(self, game, *seats, **more):
        """A new table, on the screen. Gives its route."""
        plans = [{"kind": seat} if isinstance(seat, str) else seat for seat in seats]
        return await self.show(await self.ok("POST", "tables", {"game": game, "seats": plans, **more}))

    async def show(self, view):
        await self.call("follow", id=view["id"], after=view["seq"])
        return f"tables/{view['id']}"

    async def act(self, route, action=None):
        view = await self.ok("GET", route)
        return await self.ok("POST", f"{route}/actions", {"action": action or view["legal"][0], "seq": view["seq"]})

    async def watch(self, route, seconds):
        """Let time pass with the table on the screen."""
        for _ in range(seconds):
            self.browser.wall += 1
            await self.call("tick", id=route.removeprefix("tables/"))

    async def until(self, route, holds):
        async with asyncio.timeout(UI_TIMEOUT):
            while True:
                if holds(answer := await self.ok("GET", route)):
                    return answer
                await asyncio.sleep(0.002)

    def told(self, kind):
        return [event for event in self.events if event["type"] == kind]

    async def _serve(self, request):
        asked, browser, result = json.loads(request), self.browser, None
        await asyncio.sleep(0)
        match asked["method"], asked["params"]:
            case "write", _ if browser.is_full:
                return json.dumps({"error": {"detail": "Full.", "code": "device-full"}})
            case "read" | "write" as service, params:
                result = getattr(browser, service)(**params)
            case "noteUptime", {"id": name, "uptime": uptime}:
                browser.documents[name]["uptime"] = uptime
            case "remove", {"id": name}:
                del browser.documents[name]
            case "tell", {"events": events}:
                self.events += events
            case "progress", _:
                result = 0
            case "think", params:
                await self.may_think.wait()
                return Thinker(lambda share: None).handle(json.dumps({"params": params}))
        return json.dumps({"result": result})
