from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import insert, update

from tests.support.clubs import Club
from tests.support.dailies import best_run, solution
from tests.support.site import problem
from zugwerk.store.clubs import dailies
from zugwerk.store.schema import daily_results

DAY = datetime.now(UTC).date()
on_sqlite = pytest.mark.parametrize("site", ["sqlite"], indirect=True)


def report(player, game, actions, day=DAY, **more):
    return player.call("PUT", f"dailies/{game}/{day}", {"actions": actions, **more})


def ranking(club, game, day=DAY, asker="Ada"):
    ranks = club[asker].ok("GET", f"{club.path}/dailies?day={day}")["rankings"][game]
    return [(rank["place"], rank["name"], rank["score"]) for rank in ranks]


@on_sqlite
def test_on_the_track_the_best_run_counts_and_equals_share_a_place(site):
    club, par = Club(site, 4), len(best_run(DAY)) - 1
    assert report(club["Cy"], "race", best_run(DAY, waits=1)).json() == {"score": par + 1, "medal": "gold"}
    with ThreadPoolExecutor() as devices:
        sent = devices.map(lambda run: report(club["Bob"], "race", run), [best_run(DAY, it) for it in (9, 1, 5, 1)])
        assert [response.status_code for response in sent] == [200] * 4
    report(club["Ada"], "race", best_run(DAY, waits=40))
    assert ranking(club, "race") == [(1, "Cy", par + 1), (1, "Bob", par + 1), (3, "Ada", par + 40)]
    assert report(club["Ada"], "race", best_run(DAY)).json() == {"score": par, "medal": "par"}
    assert report(club["Ada"], "race", best_run(DAY, waits=2)).json()["score"] == par
    ranks = club["Bob"].ok("GET", f"{club.path}/dailies?day={DAY}")["rankings"]["race"]
    assert [(it["place"], it["medal"], it["mine"]) for it in ranks] == [
        (1, "par", False),
        (2, "gold", False),
        (2, "gold", True),
    ]
    assert ranking(club, "race", DAY - timedelta(1)) == ranking(club, "star") == []


@on_sqlite
def test_at_the_puzzle_the_first_result_counts_and_the_fewest_slips_win(site):
    club = Club(site, 3)
    report(club["Ada"], "star", [])
    report(club["Bob"], "star", solution(DAY), slips=2)
    for player in club.players.values():
        assert report(player, "star", solution(DAY)).status_code == 200
    assert ranking(club, "star") == [(1, "Cy", 0), (2, "Bob", 2), (None, "Ada", None)]


@on_sqlite
def test_the_server_believes_only_moves_that_solve_the_task_of_that_day(site):
    club, run = Club(site, 1), best_run(DAY)
    ada, yesterday = club["Ada"], DAY - timedelta(1)
    for game, actions, code in (
        ("race", run[:-1], "daily-unsolved"),
        ("race", [run[0], run[len(run) // 2]], "illegal-action"),
        ("race", best_run(yesterday), "illegal-action"),
        ("race", ["0,0"] * 2001, "bad-field"),
        ("star", ["e4"], "star-bad-move"),
        ("chess", [], "unknown-game"),
    ):
        assert problem(report(ada, game, actions)) == (422, code)
    assert report(ada, "star", solution(yesterday)).status_code == 422
    assert report(ada, "race", run, score=1).status_code == report(ada, "star", [], slips=-1).status_code == 422
    assert ranking(club, "race") == ranking(club, "star") == []


@pytest.mark.parametrize(("days", "status"), [(-32, 422), (-29, 200), (3, 422)])
@on_sqlite
def test_a_result_may_come_late_but_not_before_its_day(site, days, status):
    day = DAY + timedelta(days)
    assert report(Club(site, 1)["Ada"], "star", solution(day), day).status_code == status


def test_results_are_for_members_and_go_with_their_player_or_with_age(site):
    club, other, stranger = Club(site, 3), Club(site, 1), site.player("Eve")
    assert problem(report(stranger, "star", solution(DAY))) == (403, "daily-no-club")
    assert problem(stranger.call("GET", f"{club.path}/dailies")) == (404, "no-club")
    for player in club.players.values():
        report(player, "star", solution(DAY))
    other.add("Bob", club["Bob"])
    assert ranking(other, "star") == [(1, "Bob", 0)]
    (exported,) = club["Cy"].ok("GET", "players/me/export")["dailies"]
    assert (exported["day"], exported["actions"].split()) == (str(DAY), solution(DAY))

    cy = site.run(site.node.players.by_token(club["Cy"].token)).id
    club["Cy"].ok("DELETE", "players/me")
    club.organiser.ok("DELETE", f"{club.path}/members/{club.ids['Bob']}")
    site.run(site.node.dailies.remove_old())
    assert ranking(club, "star") == [(1, "Ada", 0)]
    assert cy not in site.everything_stored()

    old = DAY - timedelta(32)
    site.execute(update(daily_results).where(daily_results.c.day == str(DAY)).values(day=str(old)))
    site.run(site.node.dailies.remove_old())
    assert ranking(club, "star", old) == []


@on_sqlite
def test_a_ranking_takes_no_more_work_as_past_days_pile_up(site):
    club = Club(site, 5)
    ids = [site.run(site.node.players.by_token(it.token)).id for it in club.players.values()]

    def steps_of_sqlite(connection):
        steps, driver = [], connection.connection.driver_connection
        driver.set_progress_handler(lambda: steps.append(1), 1)
        assert len(dailies.of_club(connection, club.id, str(DAY))) == 5
        driver.set_progress_handler(None, 1)
        return len(steps)

    def work_with(days):
        rows = [{"player_id": it, "day": str(DAY - timedelta(ago))} for it in ids for ago in days]
        site.execute(insert(daily_results).values([{**it, "game": "star", "actions": "", "sent_at": 0} for it in rows]))
        return site.run(site.node.database.read(steps_of_sqlite))

    few = work_with(range(3))
    assert work_with(range(3, 300)) <= 1.1 * few
