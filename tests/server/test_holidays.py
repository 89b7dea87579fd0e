from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import update

from tests.support.clubs import Club
from tests.support.site import Site, heard, problem, seated
from tests.support.waiting import eventually
from zugwerk.store import holidays, schema
from zugwerk.table.holidays import DAY, Holiday

ROUTE = "players/me/holiday"
THREE_DAYS = {"kind": "correspondence", "seconds": 3 * DAY}
on_sqlite = pytest.mark.parametrize("site", ["sqlite"], indirect=True)


def days(seconds):
    return None if seconds is None else round(seconds / DAY, 2)


def standing(view):
    """The entries so far, the days that the mover has, whether they run, and the days of each seat's holiday."""
    clock = view["clock"]
    return (
        view["seq"],
        days(clock["left"][view["to_move"]]),
        clock["running"],
        [days(it["holiday"]) for it in view["seats"]],
    )


@on_sqlite
def test_a_holiday_stops_the_clock_shows_to_the_opponent_and_ends_by_itself(site):
    ada, bob, table = seated(site, clock=THREE_DAYS)
    site.let_pass(DAY)
    with bob.socket(f"tables/{table['id']}/live") as socket:
        assert ada.ok("PUT", ROUTE, {"days": 5})["days_left"] == 25
        told = heard(socket, "table", lambda it: it["view"]["seats"][0]["holiday"])
        assert standing(told["view"]) == (0, 2, False, [5, None])
        site.let_pass(4 * DAY)
        assert standing(bob.view(table)) == (0, 2, False, [1, None])
        site.let_pass(2 * DAY)
        assert standing(heard(socket, "table", lambda it: it["view"]["clock"]["running"])["view"])[1] == 1
    assert ada.ok("GET", ROUTE) == {"until": None, "days_left": 25, "days_a_year": 30}
    site.let_pass(DAY + 1)
    eventually(lambda: bob.view(table)["seq"] == 1)


@on_sqlite
def test_it_covers_later_turns_and_games_and_no_live_clock(site):
    ada, bob, table = seated(site, clock=THREE_DAYS)
    bob.ok("PUT", ROUTE, {"days": 10})
    assert standing(ada.view(table)) == (0, 3, True, [None, 10])
    assert standing(ada.move(table)) == (1, 3, False, [None, 10])
    assert standing(bob.move(table)) == (2, 3, True, [None, 10])
    assert standing(ada.join(bob.open("star", "local", "invite", clock=THREE_DAYS))) == (0, 3, False, [10, None])
    assert standing(bob.open("star", "local", "local", clock=THREE_DAYS)) == (0, 3, False, [10, 10])

    live = ada.join(bob.open("star", "local", "invite", clock={"kind": "move", "seconds": DAY}))
    assert standing(live) == (0, 1, True, [None, None])
    ada.ok("POST", f"tables/{live['id']}/proposal", THREE_DAYS)
    assert standing(bob.ok("POST", f"tables/{live['id']}/vote", {"agree": True})) == (0, 3, False, [10, None])


@on_sqlite
def test_it_covers_the_games_of_a_round_that_is_paired_meanwhile(site):
    club = Club(site)
    for player in club.players.values():
        player.ok("PUT", ROUTE, {"days": 4})
    (table,) = club.pair(club.event(clock=THREE_DAYS))
    assert standing(club.organiser.view(table)) == (0, 3, False, [4, 4])


@on_sqlite
def test_a_seat_that_changes_hands_leaves_the_holiday_behind(site):
    ada, bob, table = seated(site, clock=THREE_DAYS)
    ada.move(table)
    bob.ok("PUT", ROUTE, {})
    reissued = ada.ok("POST", f"tables/{table['id']}/seats/1/invite")
    assert standing(site.player("Cleo").join(reissued)) == (1, 3, True, [None, None])


def test_every_day_begun_is_charged_until_none_is_left_and_comes_back_after_a_year(site):
    ada, _, table = seated(site, clock=THREE_DAYS)
    with ThreadPoolExecutor() as taps:
        assert {it["days_left"] for it in taps.map(lambda _: ada.ok("PUT", ROUTE, {"days": 7}), range(4))} == {23}
    assert ada.ok("DELETE", ROUTE) == ada.ok("DELETE", ROUTE) == {"until": None, "days_left": 29, "days_a_year": 30}
    assert standing(ada.view(table)) == (0, 3, True, [None, None])
    assert problem(ada.call("PUT", ROUTE, {"days": 30})) == (429, "holiday-used")
    assert ada.ok("PUT", ROUTE, {})["days_left"] == 0
    site.let_pass(1.5 * DAY)
    assert ada.ok("DELETE", ROUTE)["days_left"] == 27
    assert standing(ada.view(table)) == (0, 3, True, [None, None])
    ada.ok("PUT", ROUTE, {})
    site.let_pass(27 * DAY + 1)
    assert problem(ada.call("PUT", ROUTE, {})) == (429, "holiday-used")
    assert [it["days"] for it in ada.ok("GET", "players/me/export")["holidays"]] == [1, 2, 27]
    site.execute(update(schema.holidays).values(taken_at=schema.holidays.c.taken_at - 366 * DAY))
    assert ada.ok("GET", ROUTE)["days_left"] == 30


@pytest.mark.parametrize("wrong", [0, -1, 366, 1.5, "7", True])
@on_sqlite
def test_a_length_must_be_whole_days(site, wrong):
    assert site.player().call("PUT", ROUTE, {"days": wrong}).status_code == 422


def stored_only(site, player, begins_in, due_in):
    """A holiday of ten days, as a node leaves it that is killed before it has told any table."""
    node, now = site.node, site.node.uptime.estimated_now()
    holiday = Holiday(now.wall, now.uptime + begins_in, now.uptime + begins_in + 10 * DAY)
    player_id = site.run(node.players.by_token(player.token)).id
    site.run(node.database.write(holidays.put, player_id, holiday, now.uptime + due_in))
    return player_id


def test_a_holiday_that_has_not_reached_its_tables_holds_all_the_same(site):
    ada, bob, table = seated(site, clock=THREE_DAYS)
    ada_id = stored_only(site, ada, begins_in=DAY, due_in=99 * DAY)
    late, _, lapsed = seated(site, clock=THREE_DAYS)
    stored_only(site, late, begins_in=3.5 * DAY, due_in=99 * DAY)
    site.let_pass(4 * DAY)
    eventually(lambda: standing(bob.view(table)) == (0, 2, False, [7, None]))
    eventually(lambda: late.view(lapsed)["seq"] == 1)
    ada.ok("DELETE", "players/me")
    assert ada_id not in site.everything_stored()


def test_any_node_tells_the_tables_and_observes_the_holiday(database_url, tmp_path):
    with (
        Site(tmp_path / "one", database_url=database_url) as one,
        Site(tmp_path / "two", database_url=database_url) as two,
    ):
        ada, bob, table = seated(one, clock=THREE_DAYS)
        stored_only(one, ada, begins_in=0, due_in=0)
        eventually(lambda: standing(bob.at(two).view(table)) == (0, 3, False, [10, None]))
        ada.at(two).ok("DELETE", ROUTE)
        assert standing(bob.view(table)) == (0, 3, True, [None, None])
        bob.at(two).ok("PUT", ROUTE, {"days": 2})
        assert standing(ada.move(table)) == (1, 3, False, [None, 2])
