"""`python -m tests.release.sample` makes the sample of today's version, through its routes and commands alone."""

import gzip
import json
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.release.sample import RELEASES, Sample, characters, clubs, rides, tables
from tests.release.sample.answers import answer_to, requests_about
from tests.release.sample.maker import Maker
from tests.release.sample.rows import gaps, read_rows, sqlite_url
from tests.support import zugwerk
from tests.support.endpoint import Endpoint
from tests.support.push import PushService
from tests.support.server import Server
from zugwerk import __version__


def fill(data, folder):
    """Fill the data folder `data`, and write the save files and the notes into `folder`."""
    with Endpoint() as model, PushService() as push_service:
        settings = {"model_url": model.url, "push_private_hosts": json.dumps([push_service.address])}
        with Server(data, stand_in_after=0, limit_messages=1000, limit_requests=100_000, **settings) as server:
            maker = Maker(server)
            for add in (tables.positions, tables.clocks, tables.proposals, tables.seats, tables.lobby, tables.trial):
                add(maker)
            tables.holidays(maker)
            tables.dailies(maker)
            clubs.club(maker)
            characters.games(maker)
            characters.reviews(maker, model)
            rides.maps(maker)
            write_saves(maker, folder / "saves", *rides.rides(maker))
            tables.devices(maker, push_service)
    interrupt(maker)
    notes = maker.notes | {"tokens": {name: player.token for name, player in maker.players.items()}}
    (folder / "notes.json").write_text(json.dumps(notes, indent=2) + "\n", "utf-8")


def write_saves(maker, folder, ride, pack):
    folder.mkdir()
    for game, name in (("star", "paused"), ("race", "skid")):
        saved = maker.ada.call("GET", f"tables/{maker.notes['tables'][name]}/record")
        (folder / f"{game}.json").write_bytes(saved.content)
    (folder / "gravel.json").write_text(json.dumps(ride), "utf-8")
    (folder / "gravel.gravelpack").write_bytes(pack)


def interrupt(maker):
    """Kill the server with pages open, a computer thinking and a notification not yet sent."""
    server, table = maker.server, {"id": maker.notes["tables"]["on show"]}
    server.settings |= {"computer_pause": 3600, "push_private_hosts": "[]"}
    server.start()
    try:
        # This player's game goes on as soon as the sample is opened, so no answer about it is kept.
        waiting = server.player("Hal")
        owing = waiting.open("race", "medium", "local", options={"track": "SOOOF\nSOOOF", "grid_order": "same"})
        maker.notes["computer_to_move"] = {"token": waiting.token, "id": owing["id"]}
        with maker.ada.socket(f"tables/{table['id']}/live") as hidden, maker.eve.socket(f"tables/{table['id']}/live"):
            hidden.send(json.dumps({"type": "looking", "looking": False}))
            maker.bob.move(table)
            maker.ada.move(table)
            server.kill()
    finally:
        server.kill()


def write_answers(sample, data):
    with Server(sample.unpack(data)) as server, gzip.open(sample.folder / "answers.jsonl.gz", "wt") as file:
        players = sample.players(server)
        for request in requests_about(players, sample.notes):
            print(json.dumps({"request": request, "answer": answer_to(players, request)}), file=file)


def make(scratch, target):
    data, folder = scratch / "data", scratch / "sample"
    folder.mkdir()
    fill(data, folder)
    shutil.make_archive(folder / "data", "zip", data)
    zugwerk("backup", folder / "backup.zip", "--data", data).check_returncode()
    if missing := gaps(read_rows(sqlite_url(data))):
        sys.exit("\n".join(["The sample is not complete. Add to it, or try again if it was bad luck:", *missing]))
    write_answers(Sample(folder), scratch / "copy")
    shutil.copytree(folder, target)


if __name__ == "__main__":
    if (RELEASES / __version__).exists():
        sys.exit(f"Version {__version__} has its sample, and a sample is never made again.")
    with TemporaryDirectory() as temporary:
        make(Path(temporary), RELEASES / __version__)
