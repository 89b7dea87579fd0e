import csv
import io
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations

import pytest

from tests.support.clubs import NAMES, STRAIGHT, Club
from tests.support.site import heard, problem
from tests.support.waiting import eventually

SETTINGS = {"limit_new_players": 10_000}
QUICK, SLOW = ("0,0", "1,0", "3,0", "6,0"), ("0,0", "1,0", "2,0", "3,0", "4,0")


def test_thirteen_players_meet_nobody_twice_in_three_rounds_at_ordinary_tables(small_site):
    club, met = Club(small_site, 13), Counter()
    event = club.event(seats=4, clock={"kind": "game", "seconds": 600})
    assert problem(club["Bob"].call("POST", f"{event}/rounds", {})) == (403, "not-organiser")
    for _ in range(3):
        tables = club.pair(event)
        assert sorted(len(table["players"]) for table in tables) == [3, 3, 3, 4]
        view = club[tables[0]["players"][0]].view(tables[0])
        assert (view["status"], view["clock"]["running"], view["host"]) == ("playing", True, False)
        assert [seat["name"] for seat in view["seats"]] == tables[0]["players"]
        assert problem(club.organiser.call("POST", f"{event}/rounds", {})) in [
            (409, "round-running"),
            (409, "no-round-left"),
        ]
        met.update(pair for table in tables for pair in combinations(sorted(table["players"]), 2))
        club.play_out(tables)
    final = club["Bob"].ok("GET", event)
    assert (max(met.values()), final["status"], len(final["rounds"])) == (1, "over", 3)
    assert (final["standings"][0]["place"], final["standings"][0]["points"], club.points(event)["Ada"]) == (1, 3, 3)
    assert problem(club.organiser.call("POST", f"{event}/rounds", {})) == (409, "event-over")
    assert club.organiser.ok("PATCH", event, {"rounds": 4})["status"] == "running"
    assert problem(club.organiser.call("PATCH", event, {"rounds": 2})) == (409, "rounds-paired")
    assert problem(club.organiser.call("DELETE", event)) == (409, "event-begun")


def test_swiss_pairs_the_winners_and_two_taps_at_once_pair_one_round(site):
    club = Club(site, 5)
    event = club.event(format="swiss")
    with ThreadPoolExecutor() as pool:
        answers = list(pool.map(lambda _: club.organiser.call("POST", f"{event}/rounds", {}), range(3)))
    assert sorted(answer.status_code for answer in answers) == [201, 409, 409]
    [first] = club.organiser.ok("GET", event)["rounds"]
    assert sum(len(player.ok("GET", "tables")) for player in club.players.values()) == 4
    club.play_out(first["tables"])
    winners = {min(table["players"]) for table in first["tables"]} | set(first["byes"])
    assert {name for name, points in club.points(event).items() if points == 1} == winners
    assert problem(club.organiser.call("POST", f"{event}/rounds", {"number": 1})) == (409, "other-round")
    second = club.organiser.ok("POST", f"{event}/rounds", {"number": 2})
    assert set(second["tables"][0]["players"]) < winners
    assert not set(second["byes"]) & winners


def test_people_come_late_leave_early_and_fail_to_turn_up(site):
    club = Club(site, 5)
    event = club.event(NAMES[:4])
    first, second = club.pair(event)
    absent, leaver = first["players"][0], second["players"][1]
    absence = f"{club.path}/games/{first['id']}/absence"
    assert problem(club["Eve"].call("POST", absence, {"seat": 0})) == (403, "not-organiser")
    for _ in range(2):
        assert [seat["points"] for seat in club.organiser.ok("POST", absence, {"seat": 0})["seats"]] == [0, 1]
    club["Eve"].ok("POST", f"{event}/join", {})
    club[leaver].ok("PUT", f"{event}/entrants/{club.ids[leaver]}", {"active": False})
    club.resign(second, second["players"][0])
    assert set(club.ratings()) == set(second["players"])
    paired = club.organiser.ok("POST", f"{event}/rounds", {})
    assert {*paired["tables"][0]["players"], *paired["byes"]} == set(NAMES[:5]) - {absent, leaver}
    assert (club.points(event)[absent], club.points(event)[leaver]) == (0, 1)


def test_whoever_leaves_while_a_round_is_being_paired_gets_no_seat(site, monkeypatch):
    club, add_together = Club(site, 5), site.node.tables.add_together
    event, leavers = club.event(clock=None), ["Eve"]

    async def after_leaving(*arguments):
        while leavers:
            await site.node.membership.end(club.id, club.ids[leavers.pop()], "left")
        await add_together(*arguments)

    monkeypatch.setattr(site.node.tables, "add_together", after_leaving)
    paired = club.organiser.ok("POST", f"{event}/rounds", {})
    assert (sorted(name for table in paired["tables"] for name in table["players"]), paired["byes"]) == (
        [*NAMES[:4]],
        [],
    )


def test_the_absent_have_no_seat_waiting_and_sit_out_also_after_a_correction(small_site):
    club = Club(small_site, 3)
    event = club.event(seats=3)
    [table] = club.pair(event)
    absent, corrected, present = table["players"]
    club.organiser.ok("POST", f"{club.path}/games/{table['id']}/absence", {"seat": 0})
    with club[absent].socket(f"{club.path}/live") as page:
        assert heard(page, "club")["tables"] == []
    club.organiser.ok("PUT", f"{club.path}/games/{table['id']}/result", {"places": [None, None, 1]})
    after = club[corrected].ok("GET", event)
    assert [row["name"] for row in after["standings"] if row["active"]] == [present]
    assert after["corrected_at"] == club.game(table)["correction"]["at"]


def test_an_events_socket_says_when_the_deadline_has_passed(small_site):
    club = Club(small_site, 1)
    event = club.event(format="trial", game="race", options=STRAIGHT)
    with club.organiser.socket(f"{event}/live?standings=false") as table:
        heard(table, "event")
        club.organiser.ok("PATCH", event, {"deadline": time.time() + 1})
        heard(table, "event", lambda message: message["event"]["status"] == "over")


def test_characters_fill_a_table_and_take_an_absent_players_seat(small_site):
    club = Club(small_site)
    event = club.event(seats=3, fill="easy")
    [table] = club.pair(event)
    absent, present, _ = table["players"]
    assert table["seats"][2]["character"]
    assert table["unrated"] is None
    club.organiser.ok("POST", f"{club.path}/games/{table['id']}/absence", {"seat": 0, "substitute": "easy"})
    eventually(lambda: club[present].view(table)["to_move"] == 1)
    assert [it["id"] for it in club[absent].ok("GET", "tables")] == []
    assert problem(club[present].call("DELETE", f"tables/{table['id']}")) == (403, "not-host")
    ended = club.organiser.ok("POST", f"{club.path}/games/{table['id']}/end")
    assert (ended["unrated"], ended["seats"][0]["absent"], club.points(event)[absent]) == ("stand-in", True, 0)
    record = club[present].ok("GET", f"tables/{table['id']}/record")
    assert club[present].ok("POST", "records", record)["result"] == record["result"]


def test_cars_race_in_heats_on_a_track_for_each_round_and_a_league_can_overlap(small_site):
    club = Club(small_site, 5)
    event = club.event(game="race", seats=3, options=STRAIGHT, further_options=[{"track": "oval"}])
    rounds = [club.pair(event), club.pair(event, early=True), club.pair(event, early=True)]
    assert [sorted(len(table["players"]) for table in tables) for tables in rounds] == [[2, 3]] * 3
    tracks = [club.organiser.view(tables[1])["options"]["track"] for tables in rounds]
    assert tracks[0] == tracks[2] != tracks[1]
    assert club.organiser.view(rounds[0][1])["options"]["par"] == club.organiser.ok("GET", event)["tracks"][0]["par"]


def test_a_round_outlives_a_table_that_is_deleted(small_site):
    club = Club(small_site, 3)
    event = club.event(fill="easy", rounds=1)
    duel, alone = club.pair(event)
    club.play_out([duel])
    club.organiser = club[duel["players"][0]]
    club[alone["players"][0]].ok("DELETE", "players/me")
    assert club.organiser.ok("GET", event)["status"] == "over"


def test_a_trial_ranks_the_best_runs_against_par_until_its_deadline(site):
    club = Club(site, 3)
    club["Cy"].ok("PATCH", "players/me", {"name": "=1+1"})
    tracks = {"options": {"track": "SOOOFOOO"}, "further_options": [{"track": "SOOOFOOOO"}]}
    event = club.event([], format="trial", game="race", deadline=time.time() + 3600, **tracks)

    def drive(name, track, moves):
        run = club[name].ok("POST", f"{event}/runs", {"track": track})
        assert club[name].ok("POST", f"{event}/runs", {"track": track})["id"] == run["id"]
        for move in moves:
            club[name].move(run, move)
        return run

    with club.organiser.socket(f"{event}/live") as projector:
        done = drive("Bob", 1, SLOW)
        drive("Bob", 1, QUICK)
        drive("Bob", 2, SLOW)
        drive("Cy", 2, QUICK)
        late = drive("Cy", 1, QUICK[:-1])
        shown = heard(projector, "event", lambda it: sum(row["games"] for row in it["event"]["standings"]) == 5)
    assert [(row["name"], row["points"], row["best"], row["playing"]) for row in shown["event"]["standings"]] == [
        ("Bob", 175, [3, 4], False),
        ("=1+1", 100, [None, 3], True),
    ]
    assert (club["Cy"].call("GET", f"tables/{done['id']}").status_code, club.organiser.view(done)["status"]) == (
        404,
        "over",
    )
    assert problem(club["Bob"].call("POST", f"tables/{done['id']}/review")) == (403, "trial-open")
    assert [table["players"] for table in club.pair(event)] == [["Bob"]]
    assert [len(started["tables"]) for started in club.organiser.ok("GET", event)["rounds"]] == [1]
    assert club.organiser.ok("PATCH", event, {"deadline": 0})["status"] == "over"
    club["Cy"].move(late, QUICK[-1])
    assert problem(club["Cy"].call("POST", f"{event}/runs", {})) == (409, "event-over")
    text = club["Bob"].call("GET", f"{event}/standings.csv").content.decode("utf-8-sig")
    assert list(csv.reader(io.StringIO(text)))[1:] == [
        ["1", "Bob", "175", "4", "3", "4"],
        ["2", "'=1+1", "100", "2", "", "3"],
    ]
    club.organiser.ok("DELETE", event)
    club["Bob"].ok("GET", f"tables/{done['id']}")


def test_the_standings_open_in_a_german_spreadsheet(small_site):
    club = Club(small_site, 3)
    event = club.event(seats=3)
    club.play_out(club.pair(event))
    text = club.organiser.call("GET", f"{event}/standings.csv?language=de").content.decode("utf-8-sig")
    assert text.splitlines() == [
        "Platz;Name;Punkte;Feinwertung;Siege;Partien;Runde 1",
        "1;Ada;1;0,25;1;1;1",
        "2;Bob;0,5;0;0;1;0,5",
        "3;Cy;0;0;0;1;0",
    ]


@pytest.mark.parametrize(
    ("settings", "code"),
    [
        ({"game": "chess"}, "unknown-game"),
        ({"seats": 1}, "event-seats"),
        ({"seats": 9}, "bad-field"),
        ({"rounds": 51}, "bad-field"),
        ({"options": {"rules": ["castling"]}}, "star-rule"),
        ({"format": "trial"}, "trial-game"),
        ({"deadline": 4e9}, "deadline-format"),
        ({"format": "trial", "game": "race", "deadline": 5}, "deadline-past"),
    ],
)
def test_an_event_that_cannot_be_played_is_refused_when_it_is_set_up(small_site, settings, code):
    club = Club(small_site, 1)
    body = {"name": "Season", "format": "league", "game": "star"} | settings
    assert club.organiser.call("POST", f"{club.path}/events", body).json()["code"].startswith(code)
