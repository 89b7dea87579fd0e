"""A guide's phone as the server sees it: it uploads the sample ride."""

import json
import secrets

from websockets.sync.client import connect

from tests.support import FIXTURES

RECORD = json.loads((FIXTURES / "formats" / "gravel-ride-1.json").read_bytes())
ENTRIES = RECORD["entries"]


class Phone:
    def __init__(self, player):
        self.player = player
        self.id, self.code, self.secret = (secrets.token_urlsafe(15) for _ in range(3))
        self.opening = {"code": self.code, "head": RECORD | {"entries": [], "result": None}}

    def send(self, after=0, until=0, **more):
        body = {"secret": self.secret, "after": after, "entries": ENTRIES[after:until], **more}
        return self.player.call("PUT", f"gravel/rides/{self.id}", body)

    def begin(self, until=0):
        assert self.send(0, until, opening=self.opening).json() == {"count": until}
        return self

    def read(self, part="record", code=None):
        visitor = self.player.server.player(None)
        return visitor.call("POST", f"gravel/rides/{self.id}/{part}", {"code": code or self.code})

    def follow(self, code=None):
        address = f"ws://127.0.0.1:{self.player.server.port}/api/gravel/rides/{self.id}/live"
        return connect(address, subprotocols=["zugwerk", f"code.{code or self.code}"], max_size=None)
