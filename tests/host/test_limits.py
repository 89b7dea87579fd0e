"""Input past each stated limit is refused in little time and memory, as Linux measures them in real processes."""

import bz2
import gzip
import json
import re
import shutil
import subprocess
import sys
import zlib
from base64 import b64encode
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from tests.support import FIXTURES
from tests.support.phone import ENTRIES, Phone
from tests.support.server import Server
from tests.support.site import heard, seated
from tests.support.waiting import SERVER_TIMEOUT

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="the peak of memory is read from /proc"),
    pytest.mark.slow("makes inputs of many megabytes"),
]

MB = 1_000_000
MOST_BYTES = 300 * MB
# Of the processor, so that a busy machine does not count. Starting a process takes most of them.
MOST_SECONDS = 10
BOMB_MEGABYTES = 400

FORMATS = FIXTURES / "formats"
TRACK = json.loads((FORMATS / "zugwerk-track-1.json").read_bytes())
START = {"start": [50, -30], "moves": 1}
OSM = b'<osm version="0.6">'
LAUGHS = '<!ENTITY a0 "ha">' + "".join(f'<!ENTITY a{n + 1} "{f"&a{n};" * 10}">' for n in range(9))


def peak_bytes(status):
    return 1024 * int(re.search(r"VmHWM:\s*(\d+)", status)[1])


@pytest.fixture(scope="module")
def operator(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("limits") / "data") as server:
        yield server.operator()


@contextmanager
def cheaply(server):
    """Neither the server nor any of its workers may pass the caps in the block."""

    def processes():
        main = psutil.Process(server.process.pid)
        return [main, *main.children(recursive=True)]

    before = {process: sum(process.cpu_times()[:2]) for process in processes()}
    for process in before:
        Path(f"/proc/{process.pid}/clear_refs").write_text("5")  # Resets the peak.
    yield
    assert max(peak_bytes(Path(f"/proc/{process.pid}/status").read_text()) for process in processes()) < MOST_BYTES
    assert sum(sum(process.cpu_times()[:2]) - before.get(process, 0) for process in processes()) < MOST_SECONDS


def lists(count):
    """The JSON that takes the most memory for its size."""
    return b"[" + b"[]," * count + b"[]]"


def bomb(compress, head=b""):
    return compress(head) + compress(b" " * (4 * MB)) * (BOMB_MEGABYTES // 4)


def pbf(claimed, blocks):
    """Blocks that each unpack to 30 MB, and say that it is `claimed`."""

    def varint(number):
        return bytes([number & 127 | 128, number >> 7 & 127 | 128, number >> 14 & 127 | 128, number >> 21])

    packed = zlib.compress(bytes(30 * MB))
    block = b"\x10" + varint(claimed) + b"\x1a" + varint(len(packed)) + packed
    headers = [b"\x0a\x09OSMHeader", *[b"\x0a\x07OSMData"] * blocks]
    return b"".join((len(header) + 5).to_bytes(4) + header + b"\x18" + varint(len(block)) + block for header in headers)


def with_entities(root):
    return f'<!DOCTYPE {root} [{LAUGHS}]><{root} version="0.6" generator="&a9;"></{root}>'.encode()


def track(**keys):
    return {"track": TRACK | keys}


def settings(**more):
    return {"settings": START | more}


SQUARE = [[0, 0], [1000, 0], [1000, 1000], [0, 1000]]
READ, MAPS, PACK = "games/race/read", "gravel/maps", "gravel/maps/practice/pack"
# The route, the body or what makes it, and words of the refusal.
REQUESTS = {
    "a request's size": ("tables", lambda: b" " * (4 * MB + 1), "larger than 4 MB"),
    "a request of untold size": ("tables", lambda: (b" " * MB for _ in range(5)), "larger than 4 MB"),
    "a request's values": ("tables", lambda: lists(MB), "500,000 values"),
    "a request that is deep": ("tables", lambda: b"[" * 400_000, "parsing"),
    "options that are deep": (READ, lambda: b'{"a":' * 34 + b"1" + b"}" * 34, "32 deep"),
    "a name": ("players", {"name": "x" * 3 * MB}, "40 characters"),
    "a chat message": ("tables/any/chat", {"text": "x" * 3 * MB}, "500 characters"),
    "a translation": ("translation", {"text": "x" * 1001, "target": "de"}, "1000 characters"),
    "a save file's size": ("records", lambda: b" " * (20 * MB + 1), "larger than 20 MB"),
    "a save file's values": ("records", lambda: lists(6 * MB), "2,000,000 values"),
    "a save file of nothing but values": ("records", lambda: lists(990_000), "no save file"),
    "a save file that is deep": ("records", lambda: b"[" * MB, "no save file"),
    "a save file that is a bomb": ("records", lambda: bomb(gzip.compress), "no save file"),
    "a line of analysis": ("games/star/replay", {"players": 2, "actions": ["lapse"] * 5001}, "5000 moves"),
    "a track's size": (READ, track(outline=[[0, 0], [9999, 0], [9999, 9999]]), "1000 × 1000"),
    "a map of cells": (READ, {"name": "x", "file": b64encode(b"999999999\n999999999\n").decode()}, "1000"),
    "a track's coordinates": (READ, track(outline=[[0, 0], [1e9, 0], [0, 1e9]]), "10000"),
    "a track's corners": (READ, track(outline=SQUARE * 30_000), "20,000"),
    "a track's length": (READ, track(oil=[SQUARE] * 60), "200,000"),
    "a track's gates": (READ, track(gates=[TRACK["start"]] * 33), "32"),
    "a track's oil": (READ, track(oil=[SQUARE] * 101), "100"),
    "a track's grid": (READ, track(grid=[[1, 1]] * 2001), "2,?000"),
    "a map in gzip": (MAPS, lambda: bomb(gzip.compress, OSM), "100 times its size"),
    "a map in bzip2": (MAPS, lambda: bomb(bz2.compress, OSM), "100 times its size"),
    "a map in blocks": (MAPS, lambda: pbf(30 * MB, 100), "100 times its size"),
    "a map in blocks that lie": (MAPS, lambda: pbf(100, 100), "damaged"),
    "a map that is deep": (MAPS, lambda: gzip.compress(OSM + b"<a>" * 20 * MB, 1), "damaged"),
    "a map with entities": (MAPS, lambda: with_entities("osm"), "entities are not supported"),
    "GPX with entities": (MAPS, lambda: with_entities("gpx"), "GPX track"),
    "a radius": ("gravel/downloads", {"centre": [50, 9], "radius_km": 151}, "150"),
    "a planned ride": ("gravel/maps/practice/plan", settings() | {"km": 401}, "400"),
    "a budget of moves": (PACK, settings(moves=2001), "2,?000"),
    "a budget of km": (PACK, settings(km=2001), "2,?000"),
    "a ride's zones": (PACK, settings(zones=[{"centre": [50, 9], "radius": 1}] * 51), "50"),
    "a ride's riders": (PACK, settings(riders=list(map(str, range(501)))), "500"),
}


@pytest.mark.parametrize(("path", "body", "words"), REQUESTS.values(), ids=REQUESTS)
def test_a_request_past_a_limit_is_refused_cheaply(operator, path, body, words):
    content = body() if callable(body) else json.dumps(body)
    with cheaply(operator.server):
        response = operator.call("POST", path, content=content, headers={"Content-Type": "application/json"})
    assert response.is_client_error
    assert re.search(words, response.json()["detail"])


def test_a_compressed_request_is_not_unpacked(operator):
    headers = {"Content-Type": "application/json", "Content-Encoding": "gzip"}
    with cheaply(operator.server):
        assert operator.call("POST", "tables", content=bomb(gzip.compress), headers=headers).is_client_error


def test_a_map_that_is_too_large_is_refused_before_it_is_sent(operator):
    headers = {"Authorization": f"Bearer {operator.token}", "Content-Length": str(2000 * MB + 1)}
    with (
        cheaply(operator.server),
        closing(HTTPConnection("127.0.0.1", operator.server.port, SERVER_TIMEOUT)) as connection,
    ):
        connection.request("POST", f"/api/{MAPS}", headers=headers)
        assert connection.getresponse().status == 413


def test_a_server_keeps_at_most_200_maps(operator):
    (sample,), folder = (FORMATS / "gravel-data-1" / "maps").iterdir(), operator.server.data / "maps"
    folder.mkdir(exist_ok=True)
    for number in range(200):
        shutil.copy(sample, folder / f"{number}{sample.suffix}")
    with cheaply(operator.server):
        response = operator.call("POST", MAPS, content=OSM)
    shutil.rmtree(folder)
    assert response.json()["code"] == "gravel-many-maps"


def test_too_much_audio_is_refused_cheaply(operator):
    ada, _, table = seated(operator.server)
    with cheaply(operator.server):
        assert ada.call("POST", f"tables/{table['id']}/speech?language=de", content=bytes(2 * MB)).status_code == 413


@pytest.mark.parametrize("size", [66_000, 50 * MB])
def test_a_socket_message_past_its_limit_closes_the_socket_though_it_is_compressed(operator, size):
    with cheaply(operator.server), operator.socket("lobby/live") as socket:
        heard(socket, "lobby")
        with pytest.raises(ConnectionClosed):  # noqa: PT012
            socket.send(b" " * size, text=True)
            socket.recv(SERVER_TIMEOUT)


def test_a_ride_past_its_limits_is_refused_cheaply(operator):
    phone = Phone(operator).begin()

    def send(after, count, padding):
        entries = [ENTRIES[0] | {"n": after + n + 1, "padding": "x" * padding} for n in range(count)]
        return phone.send(after, entries=entries).json().get("code")

    with cheaply(operator.server):
        assert (send(0, 1001, 0), send(0, 1, 4 * MB)) == ("bad-field", "too-large")
        assert [send(after, 1, 3_500_000) for after in range(6)] == [None] * 5 + ["gravel-ride-large"]


def sparse(size):
    def write(path):
        with path.open("wb") as file:
            file.truncate(size)

    return write


def archive(sample, name, content=lambda: [b" " * MB] * BOMB_MEGABYTES, method=ZIP_DEFLATED, claimed=None):
    """Writes `sample` with another content for the member `name`, whose size it may tell wrongly."""

    def write(path):
        with ZipFile(FORMATS / sample) as original, ZipFile(path, "w", method, compresslevel=1) as changed:
            for other in set(original.namelist()) - {name}:
                changed.writestr(other, original.read(other), ZIP_DEFLATED)
            with changed.open(name, "w") as member:
                member.writelines(content())
            if claimed:
                changed.getinfo(name).file_size = claimed

    return write


def counting(count):
    """The numbers from 1 on, as a pack holds them."""
    return [b"\1" * count, bytes(3 * count)]


A_PACK, A_BACKUP = "gravel-pack-1.gravelpack", "backup-1.zip"
SEARCH, RESTORE = "gravel map search {} town", "restore {}"
# The command, what writes its file, and words of the refusal.
FILES = {
    "a track": ("race check {}", sparse(1000 * MB), "over 4 MB"),
    "positions": ("star moves --positions {}", sparse(1000 * MB), "32 MB"),
    "a map": ("gravel map add {}", sparse(8600 * MB), "8 GB"),
    "a pack that is a bomb": (SEARCH, archive(A_PACK, "network/arms"), "50 times its size"),
    "a pack that lies": (SEARCH, archive(A_PACK, "network/arms", claimed=100), "damaged"),
    "a pack of nothing but values": (SEARCH, archive(A_PACK, "pack.json", lambda: [lists(10 * MB)]), "damaged"),
    "a pack with arms to spare": (SEARCH, archive(A_PACK, "network/arms", lambda: counting(8 * MB)), "damaged"),
    "a backup that is a bomb": (RESTORE, archive(A_BACKUP, "maps/zeros"), "200 times its size"),
    "a backup that lies": (RESTORE, archive(A_BACKUP, "maps/zeros", claimed=100), "damaged"),
    "a backup in bzip2": (RESTORE, archive(A_BACKUP, "manifest.json", lambda: [bytes(MB)] * 200, ZIP_BZIP2), "damaged"),
}
# A child's own count of its peak, `ru_maxrss`, begins at the size of its parent.
MEASURED = """
import atexit, pathlib, runpy, time
atexit.register(lambda: print(pathlib.Path("/proc/self/status").read_text(), time.process_time()))
runpy.run_module("zugwerk", run_name="__main__")
"""


@pytest.mark.parametrize(("command", "write", "words"), FILES.values(), ids=FILES)
def test_a_file_past_a_limit_is_refused_cheaply(tmp_path, command, write, words):
    path = tmp_path / ("input.gravelpack" if command == SEARCH else "input")
    write(path)
    arguments = [word.format(path) for word in command.split()]
    result = subprocess.run([sys.executable, "-c", MEASURED, *arguments], capture_output=True, text=True, check=False)
    path.unlink()
    assert (result.returncode, words in result.stderr) == (2, True), result.stderr
    assert peak_bytes(result.stdout) < MOST_BYTES
    assert float(result.stdout.split()[-1]) < MOST_SECONDS
