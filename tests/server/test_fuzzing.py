"""Generated bad input: no 500, no crash and no hang. ZUGWERK_TEST_FUZZ=20 runs twenty times as many cases."""

import json
import secrets
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import FIXTURES, FUZZ
from tests.support.phone import ENTRIES, Phone
from tests.support.site import Site, heard, seated
from tests.support.tables import at
from zugwerk.characters.save_files import read_record
from zugwerk.errors import InputError
from zugwerk.games.registry import BOARD_GAMES
from zugwerk.host.players import push
from zugwerk.table.changes import patched
from zugwerk.table.record import move_list, record_of, restore

pytestmark = pytest.mark.slow("sends hundreds of requests")

SETTINGS = {"limit_requests": 10**6}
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
    @settings(max_examples=250 * FUZZ)
    @given(mutants(json.loads((FIXTURES / "formats" / f"{game}-game-1.json").read_text("utf-8"))))
    def load(saved):
        with suppress(InputError):
            table, history = restore(read_record(json.dumps(saved).encode()), "copy", "ada", at(0))
            assert history.position(table.seq) == table.position
            assert json.dumps(table.board.view, allow_nan=False)
            assert move_list(record_of(table, history)).encode()

    load()


def test_no_socket_message_harms_the_socket_or_the_table(small_site):
    ada, bob, table = seated(small_site)
    action = {"type": "action", "seq": 0, "action": table["legal"][0], "seat": 1, "key": "key"}
    with bob.socket(f"tables/{table['id']}/live") as socket:

        @settings(max_examples=300 * FUZZ)
        @given(mutants(action) | mutants({"type": "looking", "looking": True}))
        def send(message):
            socket.send(json.dumps(message))
            socket.send(json.dumps(action | {"key": "still there?"}))
            assert heard(socket, "refused", lambda answer: answer["key"] == "still there?")["status"] == 403

        send()
    assert ada.view(table)["version"] == table["version"]


def test_a_mutated_ride_is_refused_or_can_be_read_back(small_site):
    phone = Phone(small_site.player())
    live = {"position": [50, 9], "ahead": [[50, 9]]}

    @settings(max_examples=40 * FUZZ)
    @given(mutants({"opening": phone.opening, "entries": ENTRIES, "live": live}))
    def upload(batch):
        ride = f"gravel/rides/{secrets.token_hex()}"
        if not answered(phone.player, "PUT", ride, batch | {"secret": phone.secret}):
            return
        for part in ("record", "story", "gpx"):
            answered(phone.player, "POST", f"{ride}/{part}", {"code": phone.code})
        assert answered(phone.player, "GET", "players/me/export")
        answered(phone.player, "DELETE", ride)

    upload()


def test_mutated_settings_are_refused_or_give_starts_and_a_pack(small_site):
    ada, here = small_site.player(), [50, -30]
    zones = [{"centre": [50.01, -30], "radius": 300}, {"rings": [[[49.99, -30], [49.98, -30], [49.98, -30.01]]]}]
    plan = {"start": here, "meeting": here, "moves": 1, "km": 2, "total_km": 3, "preset": "flow", "zones": zones}

    @settings(max_examples=15 * FUZZ)
    @given(mutants(plan))
    def ask(mutant):
        answered(ada, "POST", "gravel/maps/practice/starts", {"meeting": here, "settings": mutant})
        answered(ada, "POST", "gravel/maps/practice/pack", {"settings": mutant})
        answered(ada, "POST", "gravel/maps/practice/plan", {"settings": mutant, "km": 1})

    ask()


def answered(player, method, path, body=None):
    """Whether a request succeeds. If it does not, that must be the asker's fault."""
    content = None if body is None else json.dumps(body)
    response = player.call(method, path, content=content, headers={"Content-Type": "application/json"})
    assert response.status_code < 500, response.text
    return response.is_success


# A long run goes group by group, each of which `-k` can pick.
GROUPS = {"tables": "^/api/tables", "gravel": "^/api/gravel", "others": "^/api/(?!tables|gravel)"}


@pytest.mark.parametrize("paths", [""] if FUZZ == 1 else GROUPS.values(), ids=["all"] if FUZZ == 1 else list(GROUPS))
def test_schemathesis_finds_no_server_error_and_no_undescribed_answer(postgres, tmp_path, monkeypatch, paths):
    """It plays a guest, who cannot have maps downloaded, and no name is resolved: nothing leaves this machine."""

    async def no_such_host(*_):
        raise OSError

    monkeypatch.setattr(push, "resolve", no_such_host)
    limits = {"limit_requests": 10**6, "limit_messages": 10**6, "limit_tables": 10**6}
    # PostgreSQL is the stricter of the two databases about text and numbers.
    with Site(tmp_path, database_url=postgres.new_database(), **limits) as site:
        ada, _, table = seated(site, "local")
        ada.move(table)
        trial = ada.ok("POST", "trials", {"game": "race", "options": {"track": "SOOOFOOO"}})
        # Left to itself, it would hardly ever name a thing that exists.
        known = {"table_id": table["id"], "trial_id": trial["id"], "ride_id": Phone(ada).begin(2).id}
        club = ada.ok("POST", "clubs", {"name": "Fuzzers"})["id"]
        event = ada.ok("POST", f"clubs/{club}/events", {"name": "Season", "format": "league", "game": "star"})
        known |= {"club_id": club, "event_id": event["id"], "member_id": event["me"]}
        known["path.name"] = "practice"
        lines = ["[parameters]", *(f'"{name}" = "{value}"' for name, value in known.items())]
        (tmp_path / "schemathesis.toml").write_text("\n".join(lines))
        options = {
            "header": f"Authorization: Bearer {ada.token}",
            "checks": CHECKS,
            "phases": "fuzzing" if FUZZ == 1 else "examples,coverage,fuzzing,stateful",
            "max-examples": 6 * FUZZ,
            "seed": FUZZ,
            "include-path-regex": paths or "^/",
            # These would take away what the other requests need.
            "exclude-operation-id-regex": "^(players_delete$|clubs_delete|clubs_remove|events_delete)",
            "suppress-health-check": "all",
            "request-timeout": 180,
            "max-redirects": 0,
        }
        if FUZZ > 1:
            options["max-time"] = 6 * FUZZ
        command = [Path(sys.executable).with_name("schemathesis"), "run", f"{site.url}/api/openapi.json"]
        command += [f"--{name}={value}" for name, value in options.items()]
        result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, encoding="utf-8", check=False)
        print(result.stdout, result.stderr)
        assert result.returncode == 0
        assert ada.view(table)["seq"] >= 1
