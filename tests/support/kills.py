"""Players who play on whatever is killed, and remember what they were told was stored."""

import json
import threading
import time
from contextlib import ExitStack, contextmanager, suppress
from random import Random

import httpx
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from tests.support.server import eventually
from tests.support.waiting import SERVER_TIMEOUT

# A race that random drivers do not end.
ENDLESS_RACE = ("race", ["local"] * 3, {"off_track": "stop", "collisions": "share", "max_rounds": 100_000})
STAR = ("star", ["local"] * 2, {})
RACE_WITH_BOT = ("race", ["local", "bot"], {"off_track": "stop", "collisions": "share", "track": "sprint"})


class ScriptedPlayer:
    """Plays one table after another. Each request goes to any node, and again to any until it is answered."""

    def __init__(self, nodes, set_up, seed, pause):
        self.nodes, self.set_up, self.pause, self.random = nodes, set_up, pause, Random(seed)
        self.headers = {"Authorization": f"Bearer {nodes[0].player().token}"}
        self.http = httpx.Client(headers=self.headers, timeout=SERVER_TIMEOUT, verify=False)
        # By table: the actions that were acknowledged, and those that came over the socket, as (seq, action).
        self.acknowledged, self.announced = {}, {}
        self.retries, self.failure = 0, None
        self.leaving = threading.Event()
        self.table = self.open()

    @property
    def moves(self):
        assert self.failure is None, self.failure
        return sum(map(len, list(self.acknowledged.values())))

    def ask(self, method, path, body=None):
        def attempt():
            with suppress(httpx.TransportError):
                response = self.http.request(method, f"{self.random.choice(self.nodes).url}/api/{path}", json=body)
                if response.status_code != 503:
                    assert response.is_success, response.text
                    return [response.json()]
            self.retries += 1
            return None

        return eventually(attempt)[0]

    def open(self):
        game, kinds, options = self.set_up
        table = self.ask("POST", "tables", {"game": game, "options": options, "seats": [{"kind": k} for k in kinds]})
        self.acknowledged[table["id"]], self.announced[table["id"]] = [], []
        return table

    def play(self):
        while not self.leaving.wait(self.pause):
            view, path = self.table, f"tables/{self.table['id']}"
            if view["result"]:
                self.table = self.open()
            elif view["seats"][view["to_move"]]["mine"]:
                action = self.random.choice(view["legal"])
                body = {"seq": view["seq"], "action": action, "key": f"move {view['seq']}"}
                self.table = self.ask("POST", f"{path}/actions", body)
                self.acknowledged[view["id"]].append((view["seq"] + 1, action))
            else:
                self.table = self.ask("GET", path)
                assert self.table["seq"] >= view["seq"]

    def follow(self):
        """Hear every entry of every table over sockets, connecting again as a page would."""
        random = Random(0)
        while not self.leaving.is_set():
            table_id = self.table["id"]
            heard = self.announced[table_id]
            address = f"ws://127.0.0.1:{random.choice(self.nodes).port}/api/tables/{table_id}/live?after={len(heard)}"
            with suppress(OSError, WebSocketException), connect(address, additional_headers=self.headers) as socket:
                while table_id == self.table["id"] and not self.leaving.is_set():
                    with suppress(TimeoutError):
                        entries = json.loads(socket.recv(0.2)).get("entries", ())
                        heard += [(entry["seq"], entry["action"]) for entry in entries]
            time.sleep(0.05)

    def is_heard_up_to(self, table):
        return self.table["id"] != table["id"] or len(self.announced[table["id"]]) >= table["seq"]

    def check(self):
        """Every record holds exactly the acknowledged actions, and no socket told anything else."""
        assert self.failure is None, self.failure
        for table_id, acknowledged in self.acknowledged.items():
            record = self.ask("GET", f"tables/{table_id}/record")
            stored = [(entry["seq"], entry["action"]) for entry in record["entries"]]
            by_bots = [record["seats"][entry["seat"]]["level"] for entry in record["entries"]]
            assert [seq for seq, _ in stored] == list(range(1, len(stored) + 1))
            assert [move for move, by_bot in zip(stored, by_bots, strict=True) if not by_bot] == acknowledged
            assert self.announced[table_id] == stored[: len(self.announced[table_id])]

    @contextmanager
    def at_work(self):
        def guarded(work):
            try:
                work()
            except Exception as error:
                self.failure = error

        threads = [threading.Thread(target=guarded, args=(work,), daemon=True) for work in (self.play, self.follow)]
        for thread in threads:
            thread.start()
        try:
            yield self
        finally:
            self.leaving.set()
        for thread in threads:
            thread.join()
        self.check()


@contextmanager
def under_play(nodes, set_ups, pause=0):
    """Players who play while the block runs. After it, all that they were told is held against the records."""
    players = [ScriptedPlayer(nodes, set_up, seed, pause) for seed, set_up in enumerate(set_ups)]
    with ExitStack() as stack:
        yield [stack.enter_context(player.at_work()) for player in players]


def all_go_on(players, moves=1):
    """Wait until each has had more `moves` acknowledged."""
    goals = [player.moves + moves for player in players]
    eventually(lambda: all(player.moves >= goal for player, goal in zip(players, goals, strict=True)))


def kill_at_random(server, kills, seed):
    """Kill a server at seeded moments under play. Returns the players, whose records have been checked."""
    random = Random(seed)
    with under_play([server], [STAR, ENDLESS_RACE, ENDLESS_RACE]) as players:
        for _ in range(kills):
            all_go_on(players)
            time.sleep(random.uniform(0, 0.15))
            server.restart()
        all_go_on(players)
    return players
