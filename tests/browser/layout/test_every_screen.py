"""Every screen in German, whose words are the longer ones: no text is cut off, and no control is covered."""

from datetime import date

import pytest
from playwright.sync_api import expect

from tests.browser.star.board import MATE_IN_ONE, analysis
from tests.browser.star.coached import BLUNDER, card, coached_table
from tests.support.browser import SLOW
from tests.support.dailies import best_run, leave_run
from tests.support.deals import deal, three_people, with_characters
from tests.support.guide import Guide
from tests.support.layout import Walk
from tests.support.table_page import STRAIGHT, button, correspondence_games, forward, seat, seated


@pytest.fixture
def walk():
    walk = Walk()
    yield walk
    assert not walk.faults, "\n".join(walk.faults)


@pytest.fixture
def german(visit, shared_server):
    def open_page(path="/", player=None):
        return visit(shared_server, path, language="de", player=player, phone=True, reduced_motion="reduce")

    return open_page


def unfold(page):
    page.evaluate("for (const details of document.querySelectorAll('details')) details.open = true")


def look_at_dialog(walk, page, opener, screen):
    opener.click()
    walk.look(page, screen, page.get_by_role("dialog"))
    page.keyboard.press("Escape")


def look_at_panels(walk, page, screen, *panels):
    for panel in panels:
        button(page, panel).click()
        unfold(page)
        walk.look(page, f"{screen}, {panel}")
    button(page, panels[-1]).click()


def test_the_check_finds_cut_text_and_a_covered_control(german):
    page, walk = german("/settings"), Walk()
    page.evaluate("""() => document.body.insertAdjacentHTML("afterbegin", `<div id="test">
        <p>Autoscooter</p><p>Strecke</p><button>Darunter</button><i>Darüber</i></div>`)""")
    page.evaluate("""() => {
        const [cut, broken, , cover] = document.getElementById("test").children;
        Object.assign(cut.style, { width: "40px", overflow: "hidden" });
        Object.assign(broken.style, { width: "40px", overflowWrap: "anywhere" });
        Object.assign(cover.style, { position: "absolute", left: 0, width: "200px" });
    }""")
    walk.look(page, "test")
    assert [fault.removeprefix("test at 320: ") for fault in walk.faults[:3]] == [
        "cut off: Autoscooter",
        "broken word: Strecke",
        "covered: Darunter, by Darüber",
    ]


def test_the_pages_around_the_tables(german, shared_server, walk):
    ada, ben = shared_server.player(), shared_server.player("Ben")
    offer = ada.open("race", "local", "invite", "easy", options={"track": "sprint"}, listed=True)
    invited = ada.open("star", "local", "invite")
    trial = ada.ok("POST", "trials", {"game": "race", "options": STRAIGHT})["id"]
    page = german(player=ada)
    walk.look(page, "home", page.locator(f"a[href='#/table/{offer['id']}']"))
    for path in ("/settings", "/transfer/code", "/operator/key", "/table/none"):
        walk.go(page, path, path.split("/")[1])
    for game, rules in (("star", "Original"), ("race", "Autoscooter")):
        guest = german(f"/new/{game}")
        walk.look(guest, f"{game} set-up", guest.get_by_text(rules))
        guest.get_by_text("Pro Partie").click()
        if game == "star":
            guest.get_by_text("Kurzpartie").click()
            guest.locator("select:has(option[value=adaptive])").first.select_option("adaptive")
        unfold(guest)
        walk.look(guest, f"{game} set-up, unfolded")
    walk.go(page, f"/trial/{trial}", "trial of the teacher", page.locator(".paper-frame"))
    walk.go(page, f"/table/{invited['id']}", "waiting", page.locator(".seats"))
    look_at_dialog(walk, page, seat(page, 1).get_by_role("button"), "invitation")
    page = german("/lobby", ben)
    walk.look(page, "lobby", page.locator(".paper-frame"))
    with ada.socket("lobby/people/live"), shared_server.bot("Zufallszieher", "race").socket("lobby/people/live"):
        button(page, "Zufallszieher herausfordern").wait_for()
        (handle,) = (it["handle"] for it in ada.ok("GET", "lobby/people")["people"] if it["name"] == "Ben")
        challenge = ada.ok("POST", "lobby/challenges", {"handle": handle, "format": "race-days"})
        page.get_by_role("button", name="Schnell").first.click()
        walk.look(page, "lobby, waiting and challenged", button(page, "Gegen Computer"))
    walk.go(page, f"/table/{challenge['id']}", "challenged", page.get_by_text("zu dieser Partie heraus"))
    walk.go(page, f"/join/{invited['id']}/{invited['invites'][0]}", "join", page.locator("form"))
    walk.go(page, f"/trial/{trial}", "trial", page.locator(".paper-frame"))


def test_between_evenings(german, shared_server, walk):
    ada, bob, (table, _) = correspondence_games(shared_server, 3, 1)
    ada.move(table)
    bob.ok("PUT", "players/me/holiday", {})
    page = german(f"/table/{table['id']}", ada)
    walk.look(page, "next game", page.get_by_text("Nächste Partie"))
    button(page, "Tischmenü").click()
    look_at_dialog(walk, page, button(page, "Urlaub"), "holiday")
    walk.go(page, "/race/daily", "track of the day", page.locator("[data-moves]"))
    leave_run(page, date.today(), best_run(date.today(), waits=3))
    walk.look(page, "track of the day, finished", page.get_by_text("Deine Medaillen").locator("visible=true"))


def test_sternschach(german, shared_server, walk):
    ada, ben, cleo, table = three_people(shared_server)
    page = german(f"/table/{table['id']}", ada)
    deal(ben, table, "offer", 0)
    walk.look(page, "star with an offer", button(page, "Annehmen"))
    button(page, "Annehmen").click()
    look_at_dialog(walk, page, seat(page, 2).get_by_role("button"), "seat")
    look_at_dialog(walk, page, button(page, "Tischmenü"), "menu")
    look_at_panels(walk, page, "star", "Chat", "Stellung")
    for player in (ben, cleo):
        player.move(table, "resign")
    walk.look(page, "star's result", page.get_by_role("region", name="Ergebnis"))
    button(page, "Weniger vom Ergebnis zeigen").click()
    walk.look(page, "star's result, folded")
    walk.go(page, f"/review/{table['id']}", "review", page.get_by_role("article"))

    table = with_characters(ada, "grumbo", "kraki")
    walk.go(page, f"/table/{table['id']}", "characters", page.locator(".seats"))
    ada.ok("POST", f"tables/{table['id']}/chat", {"text": "Grumbo, lass uns zusammen angreifen"})
    walk.look(page, "a character asks", page.locator(".caption"))
    walk.go(page, f"/table/{ada.open('star', *['local'] * 8)['id']}", "eight seats", page.locator(".seats"))


def test_the_coach_and_a_mistake_in_the_review(german, walk, shared_server):
    ada = shared_server.player()
    table = coached_table(ada)
    page = german(f"/table/{table['id']}", ada)
    expect(page.locator(".dock")).to_be_visible(timeout=SLOW)
    ada.move(table, BLUNDER)
    walk.look(page, "coach", card(page, "Trainer"))
    ada.move(table, "resign")
    walk.go(page, f"/review/{table['id']}", "a mistake", button(page, "Schritt vor"))


def test_the_analysis_board_and_the_lessons(german, walk):
    page = german(analysis(MATE_IN_ONE))
    walk.look(page, "analysis", page.locator(".best button"))
    button(page, "Ebenen").click()
    page.locator(".best button").first.click()
    walk.look(page, "mate in the layers", page.get_by_text("gewinnt."))
    button(page, "Warum ist das matt?").click()
    walk.look(page, "why it is mate", page.locator(".reasons"))
    page.keyboard.press("Escape")
    look_at_dialog(walk, page, button(page, "Kopieren, einfügen, Link"), "exchange")
    button(page, "Figuren setzen").click()
    walk.look(page, "piece editor", page.locator(".palette"))
    for step in (1, 4, 9, 14):
        walk.go(page, f"/star/learn?step={step}", f"lesson {step}", page.locator(".dock"))
        page.set_viewport_size({"width": 360, "height": 560})
        expect(page.locator(".buttons")).to_be_in_viewport(ratio=0.99)


def test_the_puzzles_and_the_chapters(german, walk):
    page = german("/star/lessons")
    walk.look(page, "chapters")
    walk.go(page, "/star/learn/help-duty?step=3", "lesson for three", page.locator(".dock"))
    look_at_dialog(walk, page, button(page, "Auslassen"), "end of a chapter")
    walk.go(page, "/star/puzzles/own", "no own puzzles", page.locator(".card"))
    walk.go(page, "/star/puzzles/daily", "daily puzzle", page.locator(".dock"))
    look_at_dialog(walk, page, button(page, "Aufgaben wählen"), "choice of puzzles")
    walk.go(page, "/star/puzzles?theme=help-duty", "puzzle for several", page.locator(".dock"))
    button(page, "Lösung").click()
    walk.look(page, "solution", button(page, "Nächste"))


def test_racetrack(german, shared_server, walk):
    table, players = seated(shared_server, "Ada", "Ben", "Cleo", clock={"kind": "game", "seconds": 600})
    page = german(f"/table/{table['id']}", players[0])
    walk.look(page, "grid", page.locator(".choice"))
    for turn in range(3 * 10):
        view = players[turn % 3].view(table)
        if view["result"]:
            break
        if turn == 6:
            expect(page.locator(".table")).to_have_attribute("data-seq", str(view["seq"]))
            walk.look(page, "race")
            look_at_panels(walk, page, "race", "Cockpit")
        players[view["to_move"]].move(table, forward(players[view["to_move"]].view(table)))
    walk.look(page, "race's result", page.get_by_role("region", name="Ergebnis"))
    walk.go(page, f"/race/coach/{table['id']}", "coach", page.locator("[data-moves], .paper"))
    for path in ("tracks", "track?track=sprint", "print?track=sprint", "editor", "editor?track=sprint", "learn"):
        walk.go(page, f"/race/{path}", path.replace("?", " "), page.locator("main svg"))
    walk.go(page, "/race/editor?track=honeycomb", "editor on hexagons", page.locator("main svg"))
    table = players[0].open("race", "local", options={"track": "honeycomb"})
    players[0].move(table, players[0].view(table)["legal"][0])
    walk.go(page, f"/table/{table['id']}", "race on hexagons", page.locator(".choice"))


def test_gravel(german, shared_server, walk):
    page = german("/gravel/maps", shared_server.operator())
    guide = Guide(page)
    walk.look(page, "maps")
    for path in ("maps/fetch", "file", "ready", "pocket", "plan"):
        walk.go(page, f"/gravel/{path}", path.replace("/", " "), page.locator("form") if path[0] == "p" else None)
    unfold(page)
    guide.fill("Namen, mit Kommas getrennt", "Ada, Ben, Cleo")
    guide.tap("Eintragen")
    page.get_by_role("switch", name="Wildcards").check()
    guide.fill("Länge der ganzen Ausfahrt in km", 12)
    guide.tap("Vorschau berechnen")
    walk.look(page, "plan, unfolded", page.locator("table"))
    guide.fill("Züge", 3)
    guide.tap("Ausfahrt anlegen")
    walk.look(page, "draw", page.locator(".riding"))
    guide.tap("Für alle")
    expect(guide.button("6", exact=True)).to_be_visible()
    walk.look(page, "junction")
    guide.throw(1, 6)
    walk.look(page, "leg")
    guide.tap("Menü")
    look_at_dialog(walk, page, guide.button("Für den Radcomputer"), "files")
    for opener in ("Gesperrt", "Gruppe", "Menü"):
        guide.unfold()
        look_at_dialog(walk, page, guide.button(opener), opener)
    guide.tap("Menü")
    look_at_dialog(walk, page, guide.button("Ausfahrtdatei"), "ride file")
    ride, invitation = page.url.partition("#")[2], guide.link("Einladung", "Link für die Gruppe", "Menü", "Schließen")
    follower = german(invitation)
    walk.look(follower, "following", follower.locator("dl"))
    guide.act("Wir sind da")
    guide.act("Jetzt heim")
    walk.look(page, "way home")
    guide.tap("Menü")
    look_at_dialog(walk, page, guide.button("Budget ändern"), "budget")
    guide.tap("Menü")
    guide.tap("Führ uns hin")
    walk.look(page, "places", guide.button("Hinführen"))
    guide.button("Hinführen").first.click()
    walk.look(page, "detour", page.get_by_text("Abstecher: Bahnhof"))
    guide.act("Wir sind da")
    walk.look(page, "break")
    guide.act("Weiterfahren")
    walk.go(page, "/gravel/rides", "rides", page.locator(f"a[href='#{ride}']"))
    page.locator(f"a[href='#{ride}']").click()
    guide.button("Zurück am Start").click(timeout=SLOW)
    walk.look(page, "story", guide.button("Als Datei speichern"))
    guide.tap("Bild zum Teilen")
    walk.look(page, "picture", guide.button("Bild speichern"))
    walk.go(page, "/gravel/explored?practice", "all rides", page.locator("dl"))

    page.goto(f"{shared_server.url}/#/gravel/pocket")
    guide.tap("Ausfahrt anlegen")
    walk.look(page, "pocket options", page.locator(".riding"))
    guide.act("3", exact=True)
    guide.throw(1, 2)
    guide.act("Rückgängig")
    walk.look(page, "pocket throw")
