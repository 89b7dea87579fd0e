"""A real server in a process of its own, on loopback, and a player who talks to it as any program would."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager

import httpx
from websockets.sync.client import connect

from tests.support.waiting import SERVER_TIMEOUT, eventually

# What Python itself prints when a test kills the server between starting a worker process and telling it what to run.
ORPHANED_WORKER = re.compile(r"Traceback .*\n.*<string>.*\n.*in spawn_main\n(  .*\n)+EOFError")


class Server:
    """Keyword arguments are settings. It keeps its port across restarts."""

    def __init__(self, data, *arguments, **settings):
        self.data, self.arguments, self.port = data, arguments, 0
        self.settings = {"warm_up": False, "computer_pause": 0, "log_details": True, **settings}
        self.log = data.with_name(f"{data.name}.log")
        self.process = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        variables = {f"ZUGWERK_{name.upper()}": str(value) for name, value in self.settings.items()}
        command = [
            sys.executable,
            "-m",
            "zugwerk",
            "serve",
            "--no-browser",
            f"--port={self.port}",
            f"--data={self.data}",
        ]
        self.log.touch()
        earlier = len(self.output)
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*command, *self.arguments], stdout=log, stderr=log, env=os.environ | variables
            )

        def operator_link():
            assert self.process.poll() is None, self.output
            return re.search(r":(\d+)/#/operator/(\S+)\n", self.output[earlier:])

        port, self.operator_key = eventually(operator_link).groups()
        self.port = int(port)
        assert httpx.get(f"{self.url}/api/health", timeout=SERVER_TIMEOUT).status_code == 200
        return self

    @property
    def output(self):
        return self.log.read_text(encoding="utf-8")

    def kill(self):
        """End it with no chance to tidy up, as a power cut would."""
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.kill()
        self.start()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.process.terminate()
        try:
            self.process.wait(SERVER_TIMEOUT)
        finally:
            self.kill()
        assert "traceback" not in ORPHANED_WORKER.sub("", self.output).lower(), self.output

    def player(self, name="Ada"):
        return Player(self, name)

    def bot(self, name, game):
        return Player(self, name, bot=game)

    def operator(self):
        player = self.player("Operator")
        player.ok("POST", "players/me/operator", {"code": self.operator_key})
        return player


class Player:
    """With the name None, a visitor who has no token."""

    def __init__(self, server, name, **more):
        self.server, self.token = server, None
        # Plain HTTP needs no certificates, and loading them is most of the cost of a client.
        self.http = httpx.Client(base_url=f"{server.url}/api/", timeout=SERVER_TIMEOUT, verify=False)
        self.http.headers["Connection"] = "close"
        if name is not None:
            self.token = self.ok("POST", "players", {"name": name, **more})["token"]
            self.http.headers["Authorization"] = f"Bearer {self.token}"

    def at(self, server):
        """The same player on another server of the same database."""
        twin = Player(server, None)
        twin.token, twin.http.headers = self.token, self.http.headers
        return twin

    def call(self, method, path, body=None, **options):
        return self.http.request(method, path, json=body, **options)

    def ok(self, method, path, body=None, **options):
        response = self.call(method, path, body, **options)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def open(self, game, *seats, **more):
        """A new table. A seat is "local", "invite" or a level."""
        plans = [{"kind": seat} if seat in ("local", "invite") else {"kind": "bot", "level": seat} for seat in seats]
        return self.ok("POST", "tables", {"game": game, "seats": plans, **more})

    def join(self, table, index=0):
        return self.ok("POST", f"tables/{table['id']}/join", {"invite": table["invites"][index]})

    def view(self, table):
        return self.ok("GET", f"tables/{table['id']}")

    def act(self, table, action=None, **more):
        """The response to `action`, or to the first legal one, in the view `table`."""
        body = {"seq": table["seq"], "action": action or table["legal"][0], **more}
        return self.call("POST", f"tables/{table['id']}/actions", body)

    def move(self, table, action=None):
        """The view after `action`, or after the first legal one, at the table as it is now."""
        response = self.act(self.view(table), action)
        assert response.status_code == 200, response.text
        return response.json()

    @contextmanager
    def socket(self, path, **options):
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        address = f"ws://127.0.0.1:{self.server.port}/api/{path}"
        with connect(
            address, additional_headers=headers, open_timeout=SERVER_TIMEOUT, max_size=None, **options
        ) as socket:
            yield socket
