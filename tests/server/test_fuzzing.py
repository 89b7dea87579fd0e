"""Generated bad input: no 500, no crash and no hang. ZUGWERK_TEST_FUZZ=20 runs twenty times as many cases."""

import json
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import FIXTURES
from tests.support.site import Site, heard, seated
from tests.support.tables import at
from zugwerk.errors import InputError
from zugwerk.games.registry import BOARD_GAMES
from zugwerk.host import push
from zugwerk.server.save_files import read_record
from zugwerk.table.changes import patched
from zugwerk.table.record import move_list, record_of, restore

SETTINGS = {"limit_requests": 10**6}
DEPTH = int(os.environ.get("ZUGWERK_TEST_FUZZ", "1"))
ODD = [
    None,
    True,
    -1,
    0,
    1,
    8,
    1.5,
    2**31,
    10**30,
    10**400,
    1e308,
    float("nan"),
    "",
    "\x00",
    "\ud800",
    "x" * 300,
    [],
    {},
]
VALUES = st.recursive(
    st.sampled_from(ODD) | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=4,
)
CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"


@st.composite
def mutants(draw, original):
    """`original` with one value somewhere in it replaced or removed."""
    path, value = [], original
    while value and isinstance(value, dict | list) and (not path or draw(st.integers(0, 3))):
        path.append(draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value)))))
        value = value[path[-1]]
    return patched(original, [[path, *draw(st.lists(VALUES, max_size=1))]])


@pytest.mark.parametrize("game", BOARD_GAMES)
def test_a_mutated_save_file_is_refused_or_makes_a_table_that_can_be_shown(game):
    @settings(max_examples=250 * DEPTH)
    @given(mutants(json.loads((FIXTURES / "formats" / f"{game}-game-1.json").read_text("utf-8"))))
    def load(saved):
        with suppress(InputError):
            table, history = restore(read_record(json.dumps(saved).encode()), "copy", "ada", at(0))
            assert history.position(table.seq) == table.position
            assert json.dumps(table.drawing, allow_nan=False)
            assert move_list(record_of(table, history)).encode()

    load()


def test_no_socket_message_harms_the_socket_or_the_table(small_site):
    ada, bob, table = seated(small_site)
    action = {"type": "action", "seq": 0, "action": table["legal"][0], "seat": 1, "key": "key"}
    with bob.socket(f"tables/{table['id']}/live") as socket:

        @settings(max_examples=300 * DEPTH)
        @given(mutants(action) | mutants({"type": "looking", "looking": True}))
        def send(message):
            socket.send(json.dumps(message))
            socket.send(json.dumps(action | {"key": "still there?"}))
            assert heard(socket, "refused", lambda answer: answer["key"] == "still there?")["status"] == 403

        send()
    assert ada.view(table)["version"] == table["version"]


def test_schemathesis_finds_no_server_error_and_no_undescribed_answer(postgres, tmp_path, monkeypatch):
    """It plays a guest, who cannot have maps downloaded, and no name is resolved: nothing leaves this machine."""

    async def no_such_host(*_):
        raise OSError

    monkeypatch.setattr(push, "resolve", no_such_host)
    limits = {"limit_requests": 10**6, "limit_messages": 10**6, "limit_tables": 10**6}
    # PostgreSQL is the stricter of the two databases about text and numbers.
    with Site(tmp_path, database_url=postgres.new_database(), **limits) as site:
        ada, _, table = seated(site, "local")
        ada.move(table)
        # Left to itself, it would hardly ever name a table that exists.
        (tmp_path / "schemathesis.toml").write_text(f'[parameters]\ntable_id = "{table["id"]}"\n')
        options = {
            "header": f"Authorization: Bearer {ada.token}",
            "checks": CHECKS,
            "phases": "fuzzing" if DEPTH == 1 else "coverage,fuzzing",
            "max-examples": 6 * DEPTH,
            "seed": DEPTH,
            "exclude-operation-id": "players_delete",
            "suppress-health-check": "all",
            "request-timeout": 180,
            "max-redirects": 0,
        }
        command = [Path(sys.executable).with_name("schemathesis"), "run", f"{site.url}/api/openapi.json"]
        command += [f"--{name}={value}" for name, value in options.items()]
        result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, encoding="utf-8", check=False)
        assert result.returncode == 0, result.stdout + result.stderr
        assert ada.view(table)["seq"] >= 1
