"""What a release stored, and what it answered about that. Each has a folder in `tests/fixtures/releases/`.

| File | Holds |
|---|---|
| `data.zip` | The data folder, as a killed server left it |
| `backup.zip` | What `zugwerk backup` made of that folder |
| `saves/` | A save file of each game, and the pack of the ride |
| `notes.json` | What its users would have kept: tokens, codes, and the ids of the tables by name |
| `answers.jsonl.gz` | Requests, each with the release's answer |
"""

import gzip
import json
import shutil

from tests.support import FIXTURES

RELEASES = FIXTURES / "releases"


class Sample:
    def __init__(self, folder):
        self.folder = folder
        self.backup = folder / "backup.zip"
        self.notes = json.loads((folder / "notes.json").read_bytes())

    def unpack(self, data):
        """Make `data` a copy of the data folder."""
        shutil.unpack_archive(self.folder / "data.zip", data)
        return data

    def exchanges(self):
        with gzip.open(self.folder / "answers.jsonl.gz") as lines:
            return [json.loads(line) for line in lines]

    def save_file(self, name):
        return (self.folder / "saves" / name).read_bytes()

    def players(self, server):
        """The sample's players by name, as clients of `server`."""
        return {name: signed_in(server, token) for name, token in self.notes["tokens"].items()}


def signed_in(server, token):
    player = server.player(None)
    player.token, player.http.headers["Authorization"] = token, f"Bearer {token}"
    return player
