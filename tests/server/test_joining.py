"""Getting together: invitations, the lobby, watching, rematches and "My games"."""

import re
from concurrent.futures import ThreadPoolExecutor

from tests.support.site import heard, problem, seated
from tests.support.tables import MATE, MATE_IN_ONE


def join(player, table, code=None):
    return player.call("POST", f"tables/{table['id']}/join", {"invite": code})


def test_an_invitation_shows_the_rules_and_works_for_one_player(site):
    ada, bob, eve = map(site.player, ("Ada", "Bob", "Eve"))
    table = ada.open("star", "local", "invite", options={"rules": ["wormhole"]})
    code = table["invites"][0]
    offer = site.player(None).ok("POST", f"tables/{table['id']}/invitation", {"invite": code})
    assert (offer["options"]["rules"], offer["seats"][1]["invite"]) == (["wormhole"], None)
    assert [join(eve, table, wrong).status_code for wrong in (None, "", code[:-1], code + "x")] == [404] * 4
    assert [join(bob, table, code).json()["status"] for _ in range(2)] == ["playing"] * 2
    assert problem(join(eve, table, code)) == (403, "invitation-used")


def test_of_many_who_join_at_once_one_gets_the_seat(site):
    table = site.player().open("star", "local", "invite", listed=True)
    guests = [site.player(f"Guest {number}") for number in range(5)]
    with ThreadPoolExecutor(5) as threads:
        assert sorted(threads.map(lambda guest: join(guest, table).status_code, guests)) == [200, 409, 409, 409, 409]


def test_a_reissued_link_carries_a_seat_to_another_browser_in_mid_game(site):
    ada, messenger, table = seated(site)
    ada.move(table)
    first, second = (ada.ok("POST", f"tables/{table['id']}/seats/1/invite")["invites"][0] for _ in range(2))
    browser = site.player("Bob")
    assert [join(browser, table, code).status_code for code in (table["invites"][0], first, second)] == [403, 403, 200]
    assert problem(messenger.act(browser.view(table))) == (404, "seat-passed-on")
    assert messenger.ok("GET", "tables") == []
    assert browser.move(table)["seq"] == 2


def test_clearing_a_seat_voids_its_link_and_filling_the_last_starts_the_game(site):
    ada, bob, table = seated(site, "invite")
    ada.ok("PUT", f"tables/{table['id']}/seats/1", {"kind": "invite"})
    assert join(bob, table, table["invites"][0]).status_code == 403
    views = [ada.ok("PUT", f"tables/{table['id']}/seats/{index}", {"kind": "local"}) for index in (1, 2)]
    assert [view["status"] for view in views] == ["waiting", "playing"]


def test_the_lobby_is_live_and_shows_each_offer_with_its_rules_and_without_its_codes(site):
    ada = site.player()
    private = ada.open("star", "local", "invite")

    def ids(message):
        return [offer["id"] for offer in message["offers"]]

    with site.player(None).socket("lobby/live") as lobby:
        rules = {"options": {"rules": ["wormhole"]}, "clock": {"kind": "game", "seconds": 600}}
        table = ada.open("star", "local", "invite", listed=True, **rules)
        message = heard(lobby, "lobby", lambda message: table["id"] in ids(message))
        offer = message["offers"][0]
        assert (offer["options"]["rules"], offer["clock"]["seconds"]) == (["wormhole"], 600)
        assert table["invites"][0] not in str(message)
        assert private["id"] not in ids(message)
        join(site.player("Bob"), table)
        heard(lobby, "lobby", lambda message: table["id"] not in ids(message))


def test_a_game_from_the_lobby_stays_there_for_spectators_until_it_ends(site):
    ada, _, table = seated(site, listed=True, watchable=True)
    offer = ada.open("star", "local", "invite", listed=True)
    with ada.socket("lobby/live") as lobby:
        first, *_, last = heard(lobby, "lobby")["offers"]
        assert (first["id"], last["id"], last["status"]) == (offer["id"], table["id"], "playing")
        ada.move(table, "resign")
        heard(lobby, "lobby", lambda message: table["id"] not in str(message))


def test_who_is_connected_is_visible_and_two_tabs_are_one_seat(site):
    ada, bob, table = seated(site, watchable=True)
    live = f"tables/{table['id']}/live"
    with ada.socket(live) as own:
        with bob.socket(live) as tab, site.player(None).socket(live):
            with bob.socket(live):
                heard(own, "presence", lambda there: (there["seats"], there["watchers"]) == ([0, 1], 1))
            ada.move(table)
            heard(tab, "table", lambda message: message["seq"] == 1)
        heard(own, "presence", lambda there: (there["seats"], there["watchers"]) == ([0], 0))


def test_my_games_puts_those_that_wait_for_me_first_and_finished_ones_last(site):
    ada, bob, waiting = seated(site)
    over = ada.open("star", "local", "local", options={"position": MATE_IN_ONE})
    theirs = ada.open("star", "invite", "local")
    bob.join(theirs)
    ada.move(over, MATE)
    assert [table["id"] for table in ada.ok("GET", "tables")] == [waiting["id"], theirs["id"], over["id"]]
    assert [table["id"] for table in bob.ok("GET", "tables")] == [theirs["id"], waiting["id"]]


def test_two_who_ask_for_a_rematch_at_once_meet_at_one_table_with_the_seats_rotated(site):
    ada, bob, table = seated(site)
    rematch = f"tables/{table['id']}/rematch"
    assert problem(ada.call("POST", rematch, {})) == (409, "not-over")
    bob.move(table, "resign")
    with ThreadPoolExecutor(2) as threads:
        first, second = threads.map(lambda player: player.ok("POST", rematch, {}), (ada, bob))
    assert first["id"] == second["id"] == ada.view(table)["rematch"]
    assert [seat["name"] for seat in ada.view(first)["seats"]] == ["Bob", "Ada"]
    assert bob.move(first)["seq"] == 1


def test_a_takeback_and_a_draw_go_through_the_api(site):
    ada, bob, table = seated(site)
    ada.move(table)
    for kind in ("takeback", "draw"):
        assert ada.ok("POST", f"tables/{table['id']}/proposal", {"kind": kind})["proposal"]["waiting"] == [1]
        view = bob.ok("POST", f"tables/{table['id']}/vote", {"agree": True})
    assert (view["seq"], view["state"], view["result"]["reason"]) == (3, table["state"], "draw")


def test_a_host_deletes_a_table_only_while_it_is_nobody_elses_game(site):
    ada, _, shared = seated(site)
    assert problem(ada.call("DELETE", f"tables/{shared['id']}")) == (409, "shared-table")
    own = ada.move(ada.open("star", "local", "local"))
    ada.ok("DELETE", f"tables/{own['id']}")
    assert ada.call("GET", f"tables/{own['id']}").status_code == 404


def test_every_route_tells_a_stranger_the_same_of_a_private_table_as_of_a_missing_one(site):
    _, _, table = seated(site, "invite")
    eve = site.player("Eve")
    bodies = {
        "actions": {"action": "resign"},
        "chat": {"text": "Hello"},
        "pause": {"paused": True},
        "proposal": {"kind": "draw"},
        "vote": {"agree": True},
    }
    wrong = {}
    for path, methods in eve.ok("GET", "openapi.json")["paths"].items():
        for method in methods if "{table_id}" in path else ():
            body = bodies.get(path.split("/")[-1], {"kind": "invite"} if method == "put" else {})
            body = {"watchable": True} if method == "patch" and path.endswith("{table_id}") else body
            private, missing = (
                eve.call(
                    method,
                    re.sub(r"{\w+}", "1", path.replace("{table_id}", it)).removeprefix("/api/") + "?language=en",
                    body,
                )
                for it in (table["id"], "missing")
            )
            if private.json() != missing.json() or private.status_code not in (404, 422):
                wrong[method, path] = problem(private)
    assert wrong == {}


def test_a_guest_whose_seat_is_cleared_is_told_so(site):
    ada, bob, table = seated(site, "invite")
    ada.ok("PUT", f"tables/{table['id']}/seats/1", {"kind": "invite"})
    assert problem(bob.call("GET", f"tables/{table['id']}")) == (404, "seat-cleared")
    ada.ok("PATCH", f"tables/{table['id']}", {"watchable": True})
    assert (bob.view(table)["unseated"], ada.view(table)["unseated"]) == ("cleared", None)
    assert bob.join(ada.view(table))["unseated"] is None


def test_no_link_takes_a_finished_game_from_its_player(site):
    ada, bob, table = seated(site)
    path = f"tables/{table['id']}"
    code = ada.ok("POST", f"{path}/seats/1/invite")["invites"][0]
    assert problem(join(ada, table, code)) == (403, "own-invitation")
    ada.move(table, "resign")
    assert problem(ada.call("POST", f"{path}/seats/1/invite")) == (422, "game-over")
    assert [join(player, table, code).status_code for player in (ada, site.player("Eve"))] == [403, 403]
    assert problem(ada.call("DELETE", path)) == (409, "shared-table")
    assert [seat["mine"] for seat in bob.view(table)["seats"]] == [False, True]


def test_a_rematch_shows_in_the_games_of_those_whom_it_awaits_and_any_link_seats_them_in_their_own_place(site):
    ada, bob, table = seated(site, "invite")
    cy = site.player("Cy")
    cy.join(table, 1)
    for player in (ada, bob):
        player.move(table, "resign")
    again = ada.ok("POST", f"tables/{table['id']}/rematch", {})
    (listed,) = cy.ok("GET", "tables?finished=0")
    assert [(seat["name"], seat["reserved"], seat["awaits_me"]) for seat in listed["seats"]] == [
        ("Bob", True, False),
        ("Cy", True, True),
        ("Ada", False, False),
    ]
    assert [seat["mine"] for seat in cy.join(again, 0)["seats"]] == [False, True, False]
    assert bob.join(again, 0)["status"] == "playing"


def test_the_seat_of_a_player_who_has_deleted_their_data_gets_no_new_link(small_site):
    ada, bob, table = seated(small_site, "local")
    bob.ok("DELETE", "players/me")
    assert problem(ada.call("POST", f"tables/{table['id']}/seats/1/invite")) == (409, "seat-not-playing")
    assert ada.view(table)["status"] == "playing"
