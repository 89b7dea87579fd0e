"""The people who fill a sample, and the notes that they keep."""

from tests.release.sample.rows import read_rows, sqlite_url
from tests.support.server import eventually


class Maker:
    """Ada is the operator, Bob her guest, and Eve a stranger with no games."""

    def __init__(self, server):
        self.server = server
        self.players = {"Ada": server.operator()}
        self.notes = {"operator_key": server.operator_key, "tables": {}, "rides": {}, "invitations": {}}
        self.ada, self.bob, self.eve = self.players["Ada"], self.player("Bob"), self.player("Eve")
        self.ada.ok("PATCH", "players/me", {"name": "Ada"})

    def player(self, name):
        self.players[name] = self.server.player(name)
        return self.players[name]

    def keep(self, name, table):
        self.notes["tables"][name] = table["id"]
        return table

    def duel(self, name, game="star", **more):
        """A table that Ada hosts and Bob has joined."""
        table = self.keep(name, self.ada.open(game, "local", "invite", **more))
        self.bob.join(table)
        return table

    def rows(self):
        return read_rows(sqlite_url(self.server.data))


def post(player, table, part, **body):
    return player.ok("POST", f"tables/{table['id']}/{part}", body)


def wait_for(player, table, condition):
    """The first view of `table` that meets `condition`."""
    return eventually(lambda: condition(view := player.view(table)) and view)
