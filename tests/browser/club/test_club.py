"""A club, as its people use it."""

import re
import time

from playwright.sync_api import expect

from tests.support.browser import SLOW, assert_accessible
from tests.support.clubs import Club
from tests.support.server import Player
from tests.support.table_page import STRAIGHT, button, forward, from_menu, outcome, table_of
from zugwerk.clubs.ratings import Rating, rated


def link_in(page, label):
    return page.get_by_label(label, exact=True).input_value().partition("#")[2]


def join(page, name):
    page.get_by_label("Your name").fill(name)
    button(page, "Join").click()


def player_of(page, server):
    player = Player(server, None)
    player.token = page.evaluate("JSON.parse(localStorage['zugwerk.token'])")
    player.http.headers["Authorization"] = f"Bearer {player.token}"
    return player


def rows(page, *columns):
    """The standings' texts in these columns, by name."""
    cells = page.locator("tbody tr").evaluate_all("rows => rows.map(row => [...row.cells].map(it => it.innerText))")
    return {row[1].split()[0]: tuple(row[column] for column in columns) for row in cells}


def test_a_league_for_five_with_a_latecomer_a_no_show_and_a_server_kill(visit, server):
    def phone(path):
        return visit(server, path, phone=True, reduced_motion="reduce")

    def seated(names, after=()):
        """The players at each table to which these phones are led, once they have left the tables `after`."""
        tables = {}
        for name in names:
            expect(phones[name]).to_have_url(re.compile(f"#/table/(?!{'|'.join([*after, 'none'])})"), timeout=SLOW)
            tables.setdefault(table_of(phones[name])["id"], []).append(name)
        return tables

    ada = phone("/clubs")
    ada.get_by_label("Name of the club").fill("Tuesdays")
    ada.get_by_label("Your name").fill("Ada")
    button(ada, "Found a club").dblclick()
    invitation, phones = link_in(ada, "The club's link"), {"Ada": ada}
    ada.get_by_role("link", name="New event").click()
    ada.get_by_role("radio", name="Racetrack").check()
    ada.get_by_label("Title").fill("Autumn league")
    ada.get_by_label("Rounds", exact=True).fill("2")
    ada.reload()
    button(ada, "Open the event").click()
    button(ada, "Take part").click(timeout=SLOW)
    event = ada.url.partition("#")[2]
    for name in ("Bob", "Cy", "Dee"):
        join(phones.setdefault(name, phone(invitation)), name)
        phones[name].get_by_role("link", name="Autumn league Racetrack").click()
        button(phones[name], "Take part").click()
    projector = visit(server, f"{event}/projector", player=player_of(ada, server))
    expect(projector.locator("tbody tr")).to_have_count(4)
    expect(projector.get_by_role("img", name="QR code")).to_be_visible()

    # Dee has entered, and then put the phone away.
    phones.pop("Dee").close()
    expect(ada.get_by_text("Not here just now: Dee.")).to_be_visible()
    button(ada, "Pair round 1").dblclick()
    first = seated(phones)
    [[lucky], [winner, loser]] = sorted(first.values(), key=len)
    join(phones.setdefault("Eve", phone(invitation)), "Eve")
    phones["Eve"].get_by_role("link", name="Autumn league Racetrack").click()
    button(phones["Eve"], "Take part").click()
    expect(phones["Eve"].get_by_role("status")).to_contain_text("when round 2 is paired")
    from_menu(phones[loser], "Resign", confirm=True)
    expect(phones[winner].get_by_text("Your rating: +")).to_be_visible()

    server.restart()
    ada.get_by_role("link", name="Back", exact=True).click()
    ada.get_by_role("button", name=re.compile("Organise: .*Dee")).click()
    button(ada, "Did not turn up").click()
    ada.get_by_role("dialog").get_by_text("Dee", exact=True).click()
    button(ada, "Save").click()
    button(ada, "Pair round 2").click(timeout=SLOW)
    second = sorted(map(sorted, seated(phones, after=first).values()))
    assert list(map(len, second)) == [2, 2]
    assert sorted([winner, loser]) not in second
    for _, other in second:
        from_menu(phones[other], "Resign", confirm=True)

    points, ratings = {**dict.fromkeys([*phones, "Dee"], 0), lucky: 1}, {}
    for pair in ([winner, loser], *second):
        points[pair[0]] += 1
        ratings |= zip(pair, rated([ratings.get(name, Rating()) for name in pair], [1, 2]), strict=True)
    expect(projector.get_by_text("Ended on")).to_be_visible()
    assert rows(projector, -3) == {name: (str(total),) for name, total in points.items()}
    assert [points[name] for name in rows(projector)] == sorted(points.values(), reverse=True)
    assert_accessible(projector)
    eve = phones["Eve"]
    eve.get_by_role("link", name="To the standings").click()
    assert_accessible(eve)
    eve.get_by_role("link", name="Tuesdays").click()
    eve.get_by_role("radio", name="Racetrack").check()
    members = eve.get_by_role("region", name="Members").get_by_role("listitem")
    ranked = sorted(ratings, key=lambda name: (-round(ratings[name].mean), name))
    expect(members).to_have_text(
        [*(re.compile(f"{name}.*{round(ratings[name].mean)}\\?", re.DOTALL) for name in ranked), "Dee"]
    )
    assert_accessible(eve)


def test_a_class_starts_by_one_code_and_two_pupils_share_a_tablet(visit, shared_server):
    teacher = visit(shared_server, "/race/track?track=sprint")
    teacher.get_by_role("link", name="Time trial for a class").click(timeout=SLOW)
    button(teacher, "Keep this track, and add another").click()
    button(teacher, "Open the time trial").click()
    expect(teacher.get_by_role("img", name="QR code")).to_be_visible(timeout=SLOW)
    expect(teacher.get_by_role("region", name=re.compile("Track [12]"))).to_have_count(2)

    club = Club(shared_server, 1)
    event = club.event([], format="trial", game="race", options=STRAIGHT)
    teacher = visit(shared_server, f"/{event.replace('events', 'event')}", player=club.organiser)
    tablet = visit(shared_server, link_in(teacher, "The club's link"), phone=True, reduced_motion="reduce")
    expect(tablet.get_by_text("With this link you take part in Season.")).to_be_visible()
    join(tablet, "ada")
    expect(tablet.get_by_role("alert")).to_contain_text("The club has a ada already")
    join(tablet, "Bo")
    expect(button(tablet, "Start a run")).to_be_visible()
    button(teacher, "Start everyone on track 1").click()
    run, bo = table_of(tablet), player_of(tablet, shared_server)
    for _ in range(4):
        bo.move(run, forward(bo.view(run)))
    outcome(tablet).get_by_role("link", name="Next person").click()
    join(tablet, "Cy")
    button(tablet, "Start a run").click()
    expect(teacher.locator("tbody tr")).to_have_text([re.compile(r"1\s*Bo\s*3\s*100"), re.compile("Cy under way")])
    tablet.get_by_role("link", name="Back", exact=True).click()
    button(tablet, "Go on as Bo").click()
    expect(tablet.locator("tr[aria-current=true]")).to_contain_text("Bo")
    with teacher.expect_download() as saving:
        button(teacher, "Save for a spreadsheet").click()
    assert saving.value.path().read_text(encoding="utf-8-sig").splitlines()[1] == "1,Bo,100,1,3"

    # Dee used another tablet last week, and is still driving when the time is up.
    club.add("Dee")
    code = club.organiser.ok("POST", f"{club.path}/members/{club.ids['Dee']}/recovery")["code"]
    tablet.goto(f"{shared_server.url}/#/club/{club.id}/recover/{code}")
    button(tablet, "I am Dee").click()
    expect(button(tablet, "Go on as Bo")).to_be_visible()
    expect(tablet.get_by_role("radio", name="Racetrack")).to_be_checked()
    tablet.get_by_role("link", name="Season").click()
    button(tablet, "Start a run").click()
    run, dee = table_of(tablet), player_of(tablet, shared_server)
    club.organiser.ok("PATCH", event, {"deadline": time.time() + 1})
    expect(tablet.get_by_text("this run does not count")).to_be_visible()
    for _ in range(4):
        dee.move(run, forward(dee.view(run)))
    expect(outcome(tablet)).to_be_visible()
    expect(tablet.get_by_text("this run does not count")).to_be_visible()


def test_a_table_tells_a_no_show_what_has_happened_and_follows_a_correction(visit, shared_server):
    club = Club(shared_server, 3)
    event = club.event(game="race", options=STRAIGHT, seats=3)
    [table] = club.pair(event)
    game = f"{club.path}/games/{table['id']}"
    club.organiser.ok("POST", f"{game}/absence", {"seat": table["players"].index("Bob")})
    bob = visit(shared_server, f"/table/{table['id']}", player=club["Bob"], phone=True, reduced_motion="reduce")
    expect(bob.get_by_text("An organiser has marked you absent")).to_be_visible()
    button(bob, "Take part again").click()
    expect(bob.get_by_text("this page takes you to your seat")).to_be_visible()
    club.resign(table, "Cy")
    expect(outcome(bob)).to_be_visible()
    club.organiser.ok("PUT", f"{game}/result", {"places": [1 if name == "Bob" else 2 for name in table["players"]]})
    expect(bob.get_by_text("Your rating: +")).to_be_visible()
    expect(bob.get_by_text("You now have place 1.")).to_be_visible()

    challenge = club["Cy"].ok("POST", f"{club.path}/challenges", {"member": club.ids["Bob"], "format": "race-days"})
    bob.goto(f"{shared_server.url}/#/table/{challenge['id']}")
    button(bob, "Decline").click()
    expect(bob.get_by_role("heading", name="Chess club")).to_be_visible()

    season = club.event(["Bob", "Cy"], name="By post", game="race", options=STRAIGHT, clock={"kind": "correspondence"})
    [table] = club.pair(season)
    bob.goto(f"{shared_server.url}/#/{season.replace('events', 'event')}")
    for _ in range(2):
        view = club["Bob"].view(table)
        turn = "Your move" if view["seats"][view["to_move"]]["mine"] else "Cy to move"
        expect(bob.get_by_role("region", name="Waiting for you")).to_contain_text(turn)
        club.move(table)


def test_a_challenge_in_one_tap_a_correction_and_a_new_phone(visit, shared_server):
    club = Club(shared_server)
    ada, bob = (visit(shared_server, f"/club/{club.id}", player=club[name], phone=True) for name in ("Ada", "Bob"))
    expect(ada.get_by_text("Here now: Bob")).to_be_visible()
    bob.get_by_role("radio", name="Racetrack").check()
    button(bob, "Challenge Ada").click()
    expect(ada.get_by_role("link", name="Bob challenges you")).to_be_visible(timeout=SLOW)
    table = club["Ada"].ok("POST", f"tables/{table_of(bob)['id']}/join", {})
    assert table_of(ada)["id"] == table["id"]
    club.resign(table, "Ada")
    outcome(ada).get_by_role("link", name="To the club").click()
    ada.get_by_role("button", name="Organise").click()
    ada.get_by_label("Ada", exact=True).select_option(label="Place 1")
    ada.get_by_label("Reason").fill("<b>Agreed</b> draw")
    button(ada, "Save").click()
    expect(ada.get_by_role("article")).to_contain_text(re.compile("It was: 1. Bob and 2. Ada. <b>Agreed</b> draw"))

    ada.get_by_role("radio", name="Racetrack").check()
    ada.get_by_role("region", name="Members").get_by_role("link", name="Bob").click()
    expect(ada.get_by_role("region", name="Head-to-head")).to_contain_text("0 ahead, 1 level, 0 behind")
    assert_accessible(ada)
    button(ada, "Give their place back").click()
    new_phone = visit(shared_server, link_in(ada, "Link for Bob"), phone=True)
    button(new_phone, "I am Bob").click()
    expect(new_phone.get_by_role("region", name="Members").get_by_role("link", name="Bob")).to_contain_text("you")
    bob.goto(f"{shared_server.url}/#/club/{club.id}")
    expect(bob.get_by_role("alert")).to_contain_text("you are not a member")
