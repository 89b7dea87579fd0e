"""Who may see and do what, and the limits."""

import gzip
import json
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.site import Site, heard, problem, seated

SETTINGS = {"limit_tables": 3, "limit_offers": 1, "limit_sockets": 2, "limit_requests": 10**6, "metrics_key": "k" * 16}
TWO = [{"kind": "local"}] * 2


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        heard(socket, "nothing")
    return closed.value.rcvd.code


def test_no_route_of_a_private_table_tells_or_lets_a_stranger_do_anything(small_site):
    ada, _, table = seated(small_site)
    ada.ok("POST", f"tables/{table['id']}/chat", {"text": "Between us"})
    bodies = [{}, {"text": "x"}, {"kind": "draw"}, {"kind": "invite"}, {"agree": True}, {"paused": True}]
    bodies += [{"watchable": True}, {"seq": 0, "action": "resign"}]
    paths = {path: item for path, item in ada.ok("GET", "openapi.json")["paths"].items() if "{table_id}" in path}
    eve = small_site.player("Eve")
    for path, methods in paths.items():
        address = path.removeprefix("/api/").format_map(Zeros(table_id=table["id"]))
        for method in methods:
            statuses = {eve.call(method, address, body).status_code for body in bodies}
            assert statuses <= {403, 404, 422}, (method, path)
            assert method != "get" or small_site.player(None).call(method, address).status_code in (401, 403, 404)
    with eve.socket(f"tables/{table['id']}/live") as socket, pytest.raises(ConnectionClosed):
        socket.recv()
    assert (len(paths) > 15, ada.view(table)["version"]) == (True, table["version"])


class Zeros(dict):
    def __missing__(self, _):
        return 0


def test_a_spectator_sees_no_code_moves_nothing_and_is_sent_out_when_the_host_says_so(small_site):
    ada = small_site.player()
    table = ada.open("star", "local", "invite", watchable=True)
    eve = small_site.player("Eve")
    assert table["invites"][0] not in str(eve.view(table))
    assert (
        eve.act(table).status_code
        == eve.call("PATCH", f"tables/{table['id']}", {"watchable": False}).status_code
        == 403
    )
    with eve.socket(f"tables/{table['id']}/live") as socket:
        heard(socket, "presence")
        ada.ok("PATCH", f"tables/{table['id']}", {"watchable": False})
        assert close_code(socket) == 4404


@pytest.mark.parametrize("origin", ["https://other.example", "null", "http://127.0.0.1:1", ""])
def test_a_socket_from_another_sites_page_is_refused(small_site, origin):
    with pytest.raises(InvalidStatus, match="403"), small_site.player().socket("lobby/live", origin=origin):
        pass
    with small_site.player().socket("lobby/live", origin=small_site.url) as socket:
        assert heard(socket, "lobby")


def test_pages_carry_a_strict_content_security_policy(web_app, small_site):
    response = small_site.player(None).call("GET", f"{small_site.url}/")
    policy = dict(part.strip().split(" ", 1) for part in response.headers["content-security-policy"].split(";"))
    assert (policy["default-src"], policy["frame-ancestors"]) == ("'self'", "'none'")
    assert "'unsafe-inline'" not in policy["script-src"]
    assert "<html" in response.text


@pytest.mark.parametrize("headers", [{}, {"X-Forwarded-For": "127.0.0.1"}, {"Host": "localhost"}])
def test_no_address_makes_an_operator_but_only_the_key(small_site, headers):
    guest, switch = small_site.player(), {"guests_add_maps": True}
    assert problem(guest.call("PATCH", "server", switch, headers=headers)) == (403, "not-operator")
    assert guest.call("POST", "players/me/operator", {"code": ""}, headers=headers).status_code == 403
    assert not guest.ok("GET", "server", headers=headers)["may_add_maps"]


def test_the_operator_may_let_guests_add_maps(small_site):
    operator = small_site.operator()
    for allowed in (True, False):
        operator.ok("PATCH", "server", {"guests_add_maps": allowed})
        assert small_site.player().ok("GET", "server")["may_add_maps"] is allowed


def test_metrics_are_for_the_operator_and_name_routes_but_no_table(small_site):
    ada, _, table = seated(small_site)
    ada.move(table)
    assert ada.call("GET", "metrics").status_code == small_site.player(None).call("GET", "metrics").status_code == 403
    assert small_site.operator().call("GET", "metrics").status_code == 200
    text = ada.call("GET", "metrics", headers={"Authorization": f"Bearer {SETTINGS['metrics_key']}"}).text
    assert 'zugwerk_entries_total{game="star",kind="action"}' in text
    assert '/tables/{table_id}/actions",status="200"' in text
    assert table["id"] not in text


def test_open_tables_offers_and_sockets_are_limited_for_each_player(small_site):
    ada = small_site.player()
    offer = {"game": "star", "seats": [{"kind": "local"}, {"kind": "invite"}], "listed": True}
    assert [problem(ada.call("POST", "tables", offer)) for _ in range(2)] == [(201, None), (429, "many-offers")]
    responses = [ada.call("POST", "tables", {"game": "star", "seats": TWO}) for _ in range(3)]
    assert problem(responses[-1]) == (429, "many-tables")
    ada.move(responses[0].json(), "resign")
    ada.open("star", "local", "local")
    with ExitStack() as stack:
        for _ in range(2):
            heard(stack.enter_context(ada.socket("lobby/live")), "lobby")
        assert close_code(stack.enter_context(ada.socket("lobby/live"))) == 4429


def test_a_class_behind_one_address_is_normal_and_one_who_floods_is_refused_alone(tmp_path):
    with Site(tmp_path, limit_requests=10, limit_new_players=36) as site:
        school, newcomer = {"X-Forwarded-For": "198.51.100.7"}, site.player(None)

        def sign_up(headers):
            return newcomer.call("POST", "players", {"name": "Pupil"}, headers=headers)

        pupils = [school | {"Authorization": f"Bearer {sign_up(school).json()['token']}"} for _ in range(35)]
        flood = [newcomer.call("GET", "tables", headers=pupils[0]) for _ in range(40)]
        assert "Retry-After" in next(response for response in flood if response.status_code == 429).headers
        assert {newcomer.call("GET", "tables", headers=pupil).status_code for pupil in pupils[1:]} == {200}
        assert 429 in [sign_up(school).status_code for _ in range(5)]
        assert sign_up({"X-Forwarded-For": "198.51.100.8"}).status_code == 201


BAD_BODIES = {
    "empty": (b"", 422),
    "cut off": (b'{"game": "st', 422),
    "no object": (b"[]", 422),
    "no text": (b"\xff\xfe\xfd", 400),
    "compressed": (gzip.compress(bytes(50_000_000)), 400),
    "deep": (b"[" * 100_000, 400),
    "deep options": (
        b'{"game": "star", "seats": [{"kind": "local"}], "options": ' + b'{"a":' * 40 + b"1" + b"}" * 41,
        422,
    ),
    "many values": (b"[" + b"[]," * 1_000_000 + b"[]]", 413),
    "large": (b" " * 4_000_001, 413),
    "not finite": ({"game": "star", "seats": TWO, "clock": {"kind": "move", "seconds": float("nan")}}, 422),
    "no such game": ({"game": "../chess", "seats": TWO}, 422),
    "no seats": ({"game": "star", "seats": []}, 422),
    "nine seats": ({"game": "star", "seats": [{"kind": "local"}] * 9}, 422),
    "no such level": ({"game": "star", "seats": [{"kind": "bot", "level": "god"}] * 2}, 422),
    "misspelt": ({"game": "star", "seats": TWO, "optoins": {}}, 422),
    "bad position": ({"game": "star", "seats": TWO, "options": {"position": "players=2"}}, 422),
    "half a character": ({"game": "star", "seats": TWO, "options": {"\ud800": "\x00"}}, 422),
}


@pytest.mark.parametrize("name", BAD_BODIES)
def test_a_bad_request_gets_one_clear_message_and_stores_nothing(small_site, name):
    body, status = BAD_BODIES[name]
    ada = small_site.player()
    content = body if isinstance(body, bytes) else json.dumps(body)
    response = ada.call("POST", "tables", content=content, headers={"Content-Type": "application/json"})
    assert response.status_code in ({400, 422} if status == 400 else {status})
    assert 10 < len(response.json()["detail"]) < 300
    assert ada.ok("GET", "tables") == []


def test_a_body_that_does_not_say_its_size_is_cut_off_at_the_limit(small_site):
    response = small_site.player().call("POST", "tables", content=(b" " * 100_000 for _ in range(41)))
    assert problem(response) == (413, "too-large")


@pytest.mark.parametrize("name", ["", " \n", "x" * 41, None, 7, "\ud800"])
def test_a_name_is_one_line_of_at_most_forty_characters(small_site, name):
    headers = {"Content-Type": "application/json"}
    response = small_site.player(None).call("POST", "players", content=json.dumps({"name": name}), headers=headers)
    assert problem(response) == (422, "bad-field")
