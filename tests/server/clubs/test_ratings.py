from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.clubs import Club
from tests.support.site import Site, problem
from tests.support.waiting import eventually
from zugwerk.clubs.ratings import Rating, rated
from zugwerk.games.game import Result
from zugwerk.games.registry import rules_of
from zugwerk.games.star import format_position, start_position

SETTINGS = {"limit_new_players": 10_000, "stand_in_after": 0}


def expected(*games):
    """The ratings after games, each given as the places by name."""
    ratings = {}
    for places in games:
        ratings |= zip(
            places, rated([ratings.get(name, Rating()) for name in places], list(places.values())), strict=True
        )
    return {name: (round(it.mean), sum(name in places for places in games)) for name, it in ratings.items()}


def correct(club, table, places, **more):
    body = {"places": [places[name] for name in club.game(table)["players"]], **more}
    return club.organiser.ok("PUT", f"{club.path}/games/{table['id']}/result", body)


def test_challenges_and_rematches_are_rated_for_their_game_and_shown_in_the_profile(site):
    club = Club(site, 3)
    first = club.challenge("Ada", "Bob")
    club.resign(first, "Ada")
    club["Ada"].ok("POST", f"tables/{first['id']}/rematch", {})
    club.resign(club["Bob"].ok("POST", f"tables/{first['id']}/rematch", {}), "Ada")
    club.resign(club.challenge("Cy", "Bob"), "Bob")
    games = [{"Ada": 2, "Bob": 1}] * 2 + [{"Cy": 1, "Bob": 2}]
    assert club.ratings() == expected(*games)
    assert list(club.ratings()) == ["Cy", "Bob", "Ada"]
    assert club.ratings("race") == {}
    profile = club.profile("Bob")
    assert profile["course"] == [1500, *(expected(*games[:count])["Bob"][0] for count in (1, 2, 3))]
    assert [(it["name"], it["won"], it["drawn"], it["lost"]) for it in profile["head_to_head"]] == [
        ("Ada", 2, 0, 0),
        ("Cy", 0, 0, 1),
    ]
    assert profile["rating"]["provisional"]
    assert [it["counted"] for it in profile["results"]] == [3, 2, 1]
    assert [it["counted"] for it in club.profile("Bob", before=2)["results"]] == [1]


def test_after_a_mate_all_losers_are_equal_unless_armies_leave_one_by_one():
    star, mate = rules_of("star"), Result("mate", (2,), (2, 4, 1, 3))
    assert star.club_places({"rules": []}, mate) == [2, 2, 1, 2]
    assert star.club_places({"rules": ["elimination"]}, mate) == mate.places
    assert star.club_places({"rules": []}, Result("material", (2,), mate.places)) == mate.places


def take_back(club, table):
    mover = club.game(table)["players"][0]
    club.move(table)
    club[mover].ok("POST", f"tables/{table['id']}/proposal", {"kind": "takeback"})
    club[club.game(table)["players"][1]].ok("POST", f"tables/{table['id']}/vote", {"agree": True})


def call_stand_in(club, table):
    club[club.game(table)["players"][1]].ok("POST", f"tables/{table['id']}/stand-in")
    eventually(lambda: club.organiser.view(table)["seq"])


def pass_seat(club, table, to):
    seat = club.game(table)["players"].index("Bob")
    invite = club["Bob"].ok("POST", f"tables/{table['id']}/seats/{seat}/invite")["seats"][seat]["invite"]
    to.ok("POST", f"tables/{table['id']}/join", {"invite": invite})


@pytest.mark.parametrize(
    ("settings", "meanwhile", "reason"),
    [
        ({"rated": False}, None, "friendly"),
        ({"options": {"position": format_position(start_position())}}, None, "position"),
        ({}, take_back, "takeback"),
        ({}, call_stand_in, "stand-in"),
        ({}, lambda club, table: pass_seat(club, table, club.site.player("Zed")), "seat"),
        ({}, lambda club, table: pass_seat(club, table, club["Ada"]), "seat"),
    ],
)
def test_a_game_that_is_not_rated_says_why_and_still_gives_points(small_site, settings, meanwhile, reason):
    club = Club(small_site)
    event = club.event(**settings)
    [table] = club.pair(event)
    if meanwhile:
        meanwhile(club, table)
    assert club.organiser.view(table)["club"]["unrated"] == reason
    club["Ada"].ok("POST", f"tables/{table['id']}/actions", {"action": "resign", "seat": table["players"].index("Ada")})
    assert (club.game(table)["unrated"], club.ratings(), club.points(event)) == (reason, {}, {"Bob": 1, "Ada": 0})


def test_a_challenge_that_is_declined_withdrawn_or_taken_by_another_is_no_game_of_the_club(small_site):
    club = Club(small_site, 3)
    body = {"member": club.ids["Bob"], "format": "star-days"}
    assert problem(club["Bob"].call("POST", f"{club.path}/challenges", body)) == (422, "own-challenge")
    for way in ("declined", "withdrawn", "taken"):
        table = club["Ada"].ok("POST", f"{club.path}/challenges", body)
        path, seat = f"tables/{table['id']}", [seat["reserved"] for seat in table["seats"]].index(True)
        assert club.game(table)["finished_at"] is None
        if way == "declined":
            club["Bob"].ok("PUT", f"{path}/seats/{seat}", {"kind": "invite"})
        elif way == "withdrawn":
            club["Ada"].ok("DELETE", path)
        else:
            club["Cy"].join(table)
        assert problem(club["Cy"].call("GET", f"{club.path}/games/{table['id']}")) == (404, "no-club-game")


def test_a_correction_is_visible_and_every_later_rating_follows_it(site):
    club = Club(site, 3)
    event = club.event(["Ada", "Bob"])
    [table] = club.pair(event)
    club.resign(table, "Ada")
    club.resign(club.challenge("Bob", "Cy"), "Cy")
    later, path = {"Bob": 1, "Cy": 2}, f"{club.path}/games/{table['id']}/result"
    assert problem(club["Bob"].call("PUT", path, {"places": [1, 2]})) == (403, "not-organiser")
    assert problem(club.organiser.call("PUT", path, {"places": [1]})) == (422, "bad-places")
    correct(club, table, {"Ada": 1, "Bob": None})
    assert (club.ratings(), club.profile("Ada")["head_to_head"]) == (expected(later), [])
    shown = correct(club, table, {"Ada": 1, "Bob": 2}, note="Wrong button")
    assert club.ratings() == expected({"Ada": 1, "Bob": 2}, later)
    assert club.points(event) == {"Ada": 1, "Bob": 0}
    assert [(it["name"], it["won"], it["lost"]) for it in club.profile("Ada")["head_to_head"]] == [("Bob", 1, 0)]
    assert club["Cy"].ok("GET", event)["rounds"][0]["tables"] == [shown]
    assert (shown["correction"]["by"], shown["correction"]["note"]) == ("Ada", "Wrong button")
    assert {seat["name"]: seat["played"] for seat in shown["seats"]} == {"Ada": 2, "Bob": 1}
    [running] = club.pair(event)
    correct(club, running, {"Ada": 1, "Bob": 1})
    assert club.organiser.view(running)["status"] == "over"
    assert club.points(event) == {"Ada": 1.5, "Bob": 0.5}


def test_games_that_end_at_once_on_two_nodes_are_each_counted_once(postgres, tmp_path):
    url = postgres.new_database()
    with Site(tmp_path / "one", database_url=url) as one, Site(tmp_path / "two", database_url=url) as two:
        club = Club(one, 4)
        event = club.event(rounds=6)
        tables = [table for _ in range(6) for table in club.pair(event, early=True)]
        resignations = [
            (club[name].at(node), table)
            for table in tables
            for name, node in zip(table["players"], (one, two), strict=True)
        ]

        def resign(player, table):
            return player.call("POST", f"tables/{table['id']}/actions", {"action": "resign"})

        with ThreadPoolExecutor(8) as pool:
            answers = list(pool.map(resign, *zip(*resignations, strict=True)))
        assert sorted(answer.status_code for answer in answers) == [200] * 12 + [422] * 12
        games = sorted(map(club.game, tables), key=lambda game: game["counted"])
        assert [game["counted"] for game in games] == list(range(1, 13))
        assert club.ratings() == expected(*({seat["name"]: seat["place"] for seat in game["seats"]} for game in games))
        assert club["Bob"].at(two).ok("GET", event)["status"] == "over"
