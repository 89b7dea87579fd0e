import pytest

from tests.support.clubs import Club
from tests.support.site import heard, problem
from tests.support.waiting import eventually
from zugwerk.host.clubs import limits

SETTINGS = {"limit_new_players": 10_000}


def names(view, key="members"):
    return [member["name"] for member in view[key]]


def test_one_link_serves_everyone_until_it_is_reissued_and_strangers_see_nothing(site):
    club, stranger = Club(site, 3), site.player("Zed")
    event, table = club.event(), club.challenge("Ada", "Bob")
    assert club["Bob"].ok("POST", f"{club.path}/join", {"invite": club.invite})["invite"] is None
    assert names(club["Cy"].ok("GET", club.path)) == ["Ada", "Bob", "Cy"]
    assert [game["id"] for game in club["Cy"].ok("GET", club.path)["games"]] == [table["id"]]
    assert club["Cy"].view(table)["club"]["id"] == club.id
    private = [club.path, f"{club.path}/ratings", f"{club.path}/events", f"{club.path}/games/{table['id']}"]
    private += [f"{club.path}/members/{club.ids['Ada']}", event, f"{event}/standings.csv", f"{event}/tracks/1"]
    for path in (*private, f"tables/{table['id']}"):
        assert stranger.call("GET", path).status_code == site.player(None).call("GET", path).status_code == 404
    for path in (f"{event}/join", f"{event}/runs", f"{club.path}/invite"):
        assert stranger.call("POST", path, {}).status_code == 404
    assert problem(stranger.call("POST", f"{event}/rounds", {})) == (403, "not-organiser")
    assert problem(stranger.call("POST", f"{club.path}/join", {"invite": "guess"})) == (404, "no-club")
    assert problem(club["Bob"].call("POST", f"{club.path}/invite")) == (403, "not-organiser")
    old, club.invite = club.invite, club.organiser.ok("POST", f"{club.path}/invite")["invite"]
    assert problem(stranger.call("POST", f"{club.path}/join", {"invite": old})) == (403, "club-link-replaced")
    seen = stranger.ok(
        "POST",
        f"{club.path}/invitation",
        {"invite": club.invite, "name": "bob", "event": event.removeprefix("events/")},
    )
    assert seen == {"name": "Chess club", "members": 3, "joined": False, "taken": True, "event": "Season"}
    assert [it["name"] for it in club.add("Zed", stranger).ok("GET", "clubs")] == ["Chess club"]


def test_the_page_shows_who_is_here_and_what_waits_until_the_member_is_removed(small_site):
    club = Club(small_site, 3)
    with club["Bob"].socket(f"{club.path}/live") as page:
        with club["Cy"].socket(f"{club.event()}/live"):
            heard(page, "here", lambda message: set(message["members"]) == {club.ids["Bob"], club.ids["Cy"]})
        heard(page, "here", lambda message: message["members"] == [club.ids["Bob"]])
        club["Cy"].ok("POST", f"{club.path}/challenges", {"member": club.ids["Bob"], "format": "star-days"})
        [table] = heard(page, "club", lambda message: message["tables"])["tables"]
        assert any(seat["awaits_me"] for seat in table["seats"])
        club.organiser.ok("DELETE", f"{club.path}/members/{club.ids['Bob']}")
        with pytest.raises(Exception, match="4404"):
            heard(page, "never")
    assert problem(club["Bob"].call("POST", f"{club.path}/join", {"invite": club.invite})) == (403, "removed")
    assert names(club.organiser.ok("GET", club.path), "former") == ["Bob"]


def test_a_club_keeps_an_organiser_and_ends_with_its_last_member(site):
    club = Club(site)
    ada, bob = (f"{club.path}/members/{club.ids[name]}" for name in ("Ada", "Bob"))
    assert problem(club["Bob"].call("DELETE", ada)) == (403, "not-organiser")
    assert problem(club["Ada"].call("DELETE", ada)) == (409, "last-organiser")
    assert problem(club["Ada"].call("PATCH", ada, {"organiser": False})) == (409, "last-organiser")
    club["Ada"].ok("PATCH", bob, {"organiser": True})
    club["Ada"].ok("DELETE", ada)
    assert club["Bob"].ok("PATCH", club.path, {"name": "Bob alone"})["name"] == "Bob alone"
    club["Bob"].ok("DELETE", bob)
    assert club.id not in site.everything_stored()


def test_a_member_with_a_new_phone_gets_their_results_and_their_running_game_back_and_nothing_else(site):
    club = Club(site)
    club.resign(club.challenge("Ada", "Bob"), "Ada")
    event, lost = club.event(), club["Bob"]
    [table], private = club.pair(event), lost.open("star", "local", "local")
    code = club.organiser.ok("POST", f"{club.path}/members/{club.ids['Bob']}/recovery")["code"]
    assert problem(club.organiser.call("POST", f"{club.path}/recover", {"code": code})) == (409, "other-member")
    bob_id, phone = club.ids["Bob"], club.add("Bob")
    for player, other, stays in ((phone, "Bob", False), (club.organiser, "Ada", True), (lost, None, False)):
        seen = player.ok("POST", f"{club.path}/recovery", {"code": code})
        assert seen == {"club": "Chess club", "name": "Bob", "other": other, "stays": stays}
    view = phone.ok("POST", f"{club.path}/recover", {"code": code})
    assert (view["me"], names(view)) == (bob_id, ["Ada", "Bob"])
    assert problem(lost.call("POST", f"{club.path}/recover", {"code": code})) == (403, "recovery-expired")
    for player, path in ((lost, club.path), (lost, f"tables/{table['id']}"), (phone, f"tables/{private['id']}")):
        assert player.call("GET", path).status_code == 404
    club.resign(table, "Bob")
    assert club.ratings()["Bob"][1] == 2


def test_deleting_ones_data_leaves_the_others_standings_whole_and_no_trace(site):
    club = Club(site, 4)
    club["Ada"].ok("PATCH", "players/me", {"name": "Adelheid"})
    club.players["Adelheid"] = club.players.pop("Ada")
    event = club.event()
    first = club.pair(event)
    club.play_out(first)
    club.organiser.ok("PUT", f"{club.path}/games/{first[0]['id']}/result", {"places": [1, 1], "note": "My ruling"})
    [exported] = club.organiser.ok("GET", "players/me/export")["clubs"]
    assert (exported["name"], len(exported["results"]), len(exported["ratings"])) == ("Chess club", 1, 1)
    points, ratings = club.points(event), club.ratings()
    club.organiser.ok("DELETE", "players/me")
    club.organiser = club["Bob"]
    points[""] = points.pop("Adelheid")
    del ratings["Adelheid"]
    assert (club.points(event), club.ratings()) == (points, ratings)
    assert len(club.pair(event)) == 1
    stored = site.everything_stored()
    assert "Adelheid" not in stored
    assert "My ruling" not in stored


def test_a_removed_member_has_no_further_game_in_the_club_by_a_challenge_or_a_rematch(small_site):
    club = Club(small_site, 3)
    club.resign(played := club.challenge("Bob", "Cy"), "Cy")
    club["Bob"].ok("POST", f"{club.path}/challenges", {"member": club.ids["Ada"], "format": "star-days"})
    ratings = club.ratings()
    club.organiser.ok("DELETE", f"{club.path}/members/{club.ids['Bob']}")
    assert club.organiser.ok("GET", "tables") == []
    [rematch, _] = [club[name].ok("POST", f"tables/{played['id']}/rematch", {}) for name in ("Bob", "Cy")]
    club.resign(rematch, "Cy")
    assert (rematch["club"], club.ratings()) == (None, {"Cy": ratings["Cy"]})


def test_a_live_challenge_waits_while_its_maker_has_the_club_open(small_site):
    club = Club(small_site)

    def sweep():
        for _ in range(4):
            small_site.run(small_site.node.lobby.sweep())
        return len(club["Bob"].ok("GET", "tables"))

    with club.organiser.socket(f"{club.path}/live") as page:
        heard(page, "here")
        club.organiser.ok("POST", f"{club.path}/challenges", {"member": club.ids["Bob"], "format": "star-quick"})
        assert sweep() == 1
    eventually(lambda: sweep() == 0)


def test_a_correction_names_an_organiser_who_never_played_and_has_left_until_they_delete_their_data(site):
    club = Club(site, 3)
    club.resign(table := club.challenge("Bob", "Cy"), "Cy")
    club["Ada"].ok("PUT", f"{club.path}/games/{table['id']}/result", {"places": [1, 1], "note": "My ruling"})
    club["Ada"].ok("PATCH", f"{club.path}/members/{club.ids['Bob']}", {"organiser": True})
    club["Ada"].ok("DELETE", f"{club.path}/members/{club.ids['Ada']}")
    club.organiser = club["Bob"]
    assert club.game(table)["correction"]["by"] == "Ada"
    club["Ada"].ok("DELETE", "players/me")
    assert club.game(table)["correction"]["note"] is None


def test_a_deleted_club_leaves_its_games_to_their_players(site):
    club = Club(site)
    [table] = club.pair(club.event())
    club.organiser.ok("DELETE", club.path)
    club.resign(table, "Bob")
    assert club["Bob"].view(table)["result"]
    assert club["Bob"].ok("GET", "clubs") == []


def test_limits_are_named_when_they_are_reached(small_site, monkeypatch):
    for name in ("MEMBERS", "EVENTS_UNDER_WAY", "CLUBS_OF_A_PLAYER"):
        monkeypatch.setattr(limits, name, 2)
    club = Club(small_site)
    joining = small_site.player().call("POST", f"{club.path}/join", {"invite": club.invite})
    assert problem(joining) == (429, "club-full")
    body = {"name": "One more", "format": "swiss", "game": "star"}
    answers = [club.organiser.call("POST", f"{club.path}/events", body) for _ in range(3)]
    assert list(map(problem, answers)) == [(201, None), (201, None), (429, "many-events")]
    answers = [club.organiser.call("POST", "clubs", {"name": name}) for name in ("Second", "Third", " ", "x" * 81)]
    assert list(map(problem, answers)) == [(201, None), (429, "many-clubs"), (422, "bad-field"), (422, "bad-field")]
