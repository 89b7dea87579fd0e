"""`zugwerk serve` as its operator meets it."""

import json
import logging
import os
import socket
import subprocess
import sys

import psutil
import pytest

from tests.support import zugwerk
from tests.support.server import Server, eventually
from tests.support.services import is_alive
from tests.support.site import heard, problem, seated
from tests.support.tables import MATE, MATE_IN_ONE
from zugwerk.errors import InputError
from zugwerk.host.monitoring.logs import JsonLines
from zugwerk.host.settings import Settings, read_settings
from zugwerk.server.run import listening_address
from zugwerk.server.tunnel import tunnel

pytestmark = pytest.mark.slow("starts a server for each test")

posix_only = pytest.mark.skipif(os.name == "nt", reason="it needs a script as a program, or SIGTERM")
# What the programs print, by their documentation.
SAYINGS = {
    "tailscale": "Available on the internet:\n\nhttps://laptop.tail1234.ts.net/\n|-- proxy http://127.0.0.1:8000",
    "cloudflared": "INF Requesting new quick Tunnel on https://api.trycloudflare.com...\n"
    "INF |  https://four-plain-words-here.trycloudflare.com  |\n"
    "INF Registered tunnel connection connIndex=0 protocol=http2",
}


@pytest.fixture
def install(tmp_path, monkeypatch):
    """`install(name)` puts a stand-in for a tunnel program on a PATH that has nothing else."""
    (folder := tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", str(folder))

    def stand_in(name, says=None):
        (folder / name).write_text(
            f"#!{sys.executable}\nimport json, os, sys, time\n"
            f"open(__file__ + '.json', 'w').write(json.dumps([os.getpid(), sys.argv[1:]]))\n"
            f"print({says or SAYINGS[name]!r}, flush=True)\ntime.sleep({0 if says else 600})\n"
        )
        (folder / name).chmod(0o755)
        return lambda: json.loads((folder / f"{name}.json").read_text())

    return stand_in


def test_only_lan_opens_the_server_to_the_room():
    assert listening_address(Settings()) == listening_address(Settings(tunnel=True)) == "127.0.0.1"
    assert listening_address(Settings(lan=True)) == "0.0.0.0"


def test_lan_shows_a_qr_code_and_says_what_needs_https(tmp_path):
    with Server(tmp_path / "data", "--lan", "--host=127.0.0.1") as server:
        assert server.player().ok("GET", "server")["public_url"] == server.url
        assert f"Others join at {server.url}" in server.output
        assert server.output.count("█") > 50
        assert "HTTPS" in server.output


@posix_only
def test_a_tunnel_gives_an_https_address_whose_visitors_are_guests_and_ends_with_the_server(tmp_path, install):
    started, address = install("cloudflared"), "https://four-plain-words-here.trycloudflare.com"
    with Server(tmp_path / "data", "--tunnel") as server:
        pid, arguments = started()
        program, guest = psutil.Process(pid), server.player()
        assert arguments == ["tunnel", "--config", os.devnull, "--protocol", "http2", "--url", server.url]
        assert "a new address at each start" in server.output
        assert guest.ok("GET", "server")["public_url"] == address
        assert problem(guest.call("PATCH", "server", {"guests_add_maps": True})) == (403, "not-operator")
        with guest.socket("lobby/live", origin=address) as lobby:
            heard(lobby, "lobby")
    eventually(lambda: not is_alive(program))


@posix_only
def test_tailscale_is_preferred_and_a_program_that_fails_is_quoted(install):
    with pytest.raises(InputError, match="neither is on the PATH"), tunnel(8000):
        pass
    install("tailscale", says="Funnel is not enabled on your tailnet.")
    with pytest.raises(InputError, match="Funnel is not enabled"), tunnel(8000):
        pass
    install("cloudflared")
    with tunnel(8000) as fallback:
        started = install("tailscale")
    with tunnel(8000) as preferred:
        assert started()[1] == ["funnel", "8000"]
    assert (fallback.endswith(".trycloudflare.com"), preferred) == (True, "https://laptop.tail1234.ts.net")


@posix_only
def test_an_address_counts_only_once_the_tunnel_has_connected(install):
    created = SAYINGS["cloudflared"].rpartition("\n")[0]
    install("cloudflared", says=f"{created}\nERR Unable to establish connection with Cloudflare edge")
    with pytest.raises(InputError, match=r"did not connect.*Unable to establish"), tunnel(8000):
        pass


@posix_only
def test_tailscales_link_to_allow_funnel_is_shown(install, capsys):
    link = "https://login.tailscale.com/f/funnel?node=n1"
    asking = f"Funnel is not enabled on your tailnet.\nTo enable, visit:\n\n\t{link}\n\nSuccess.\n"
    install("tailscale", says=asking + SAYINGS["tailscale"])
    with tunnel(8000) as address:
        assert (address, link in capsys.readouterr().out) == ("https://laptop.tail1234.ts.net", True)


@posix_only
def test_the_log_is_json_without_tokens_chat_or_positions_and_the_shutdown_is_clean(tmp_path):
    with Server(tmp_path / "data", log_level="INFO", log_details=False) as server:
        ada, bob, table = seated(server, options={"position": MATE_IN_ONE})
        ada.ok("POST", f"tables/{table['id']}/chat", {"text": "Between us"})
        ada.call("GET", f"tables/{table['id']}?token={ada.token}")
        ada.move(table, MATE)
        with bob.socket(f"tables/{table['id']}/live") as live:
            heard(live, "presence")
            server.process.terminate()
            live.recv_events_thread.join()
        assert (server.process.wait(), live.close_code) == (0, 1012)
    lines = [json.loads(line) for line in server.output.splitlines()[2:]]
    assert {"POST", "/tables/{table_id}/actions", 200, "info"} <= set(lines[-1].values())
    assert not any(secret in server.output for secret in (ada.token, table["invites"][0], "Between", "S8.333"))
    assert [path.name for path in server.data.iterdir()] == ["zugwerk.sqlite3"]


def test_a_failure_is_logged_with_its_place_but_without_its_words(caplog):
    caplog.handler.setFormatter(JsonLines(details=False))
    try:
        int("Between us")
    except ValueError:
        logging.getLogger("zugwerk").exception("It failed.", extra={"table": "7"})
    line = json.loads(caplog.text)
    assert (line["message"], line["table"], line["traceback"][-1]) == ("It failed.", "7", "ValueError")
    assert "test_run.py" in line["traceback"][0]
    assert "Between" not in caplog.text


def test_a_port_in_use_gets_one_message():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = zugwerk("serve", "--no-browser", "--port", taken.getsockname()[1])
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "Choose another --port" in result.stderr


@pytest.mark.parametrize(("name", "value"), [("PORT", "x"), ("PUBLIC_URL", "games"), ("PUSH_PRIVATE_HOSTS", "[")])
def test_a_bad_setting_is_named(monkeypatch, name, value):
    monkeypatch.setenv(f"ZUGWERK_{name}", value)
    with pytest.raises(InputError, match=f"(?i){name}"):
        read_settings()


def test_a_server_leaves_the_numeric_libraries_to_its_workers():
    code = "import sys, zugwerk.server.run; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"numba", "numpy", "scipy", "shapely"} & set(loaded)
