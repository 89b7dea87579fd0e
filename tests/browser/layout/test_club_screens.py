"""A club's screens in German, whose words are the longer ones."""

from tests.support.clubs import STRAIGHT, Club
from tests.support.layout import Walk
from tests.support.table_page import button


def test_a_clubs_screens(visit, shared_server):
    club, walk = Club(shared_server, 7, "Schachfreunde Oberfranken 1911"), Walk()
    event = club.event(name="Herbstliga", seats=3, clock={"kind": "game", "seconds": 1200})
    club.add("Marie-Luise Hohenberger")
    trial = club.event(
        name="Zeitfahren", format="trial", game="race", options=STRAIGHT, further_options=[STRAIGHT], deadline=4e9
    )
    club.play_out(club.pair(event))
    first, second, _ = club.pair(event)
    club.play_out([first])
    club.organiser.ok(
        "PUT", f"{club.path}/games/{first['id']}/result", {"places": [1, 1, None], "note": "Falscher Knopf"}
    )
    club["Bob"].ok("POST", f"{club.path}/challenges", {"member": club.ids["Ada"], "format": "star-days"})
    event, trial = (f"/{path.replace('events', 'event')}" for path in (event, trial))

    def dialog(opener, screen):
        opener.click()
        walk.look(page, screen, page.get_by_role("dialog"))

    page = visit(shared_server, "/clubs", language="de", player=club.organiser, phone=True, reduced_motion="reduce")
    walk.look(page, "clubs", page.get_by_role("link", name="Schachfreunde"))
    walk.go(page, f"/club/{club.id}", "club", page.get_by_text("Herausforderungen"))
    dialog(button(page, "Club-Einstellungen"), "club settings")
    walk.go(page, f"/club/{club.id}/member/{club.ids['Bob']}", "member", page.get_by_text("Direkter Vergleich"))
    walk.go(page, f"/new-event?club={club.id}", "new event", page.get_by_text("Original"))
    walk.go(page, event, "event", button(page, "Wer teilnimmt"))
    dialog(button(page, "Wer teilnimmt"), "entrants")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Leiten").nth(1).click()
    dialog(button(page, "Nicht erschienen"), "absence")
    page.keyboard.press("Escape")
    dialog(page.get_by_role("button", name="Leiten").first, "correction")
    walk.go(page, f"{event}/projector", "projector", page.locator("tbody"))
    walk.go(page, trial, "club trial", page.locator(".paper-frame"))
    walk.go(page, f"/table/{second['id']}", "event table", page.get_by_role("link", name="Herbstliga"))
    page = visit(shared_server, f"/club/{club.id}/join/{club.invite}", language="de", phone=True)
    walk.look(page, "club invitation", page.locator("form"))
    absent = first["players"][2]
    page = visit(shared_server, "/clubs", language="de", player=club[absent], phone=True, reduced_motion="reduce")
    walk.go(page, f"/table/{first['id']}", "no-show's table", button(page, "Wieder teilnehmen"))
    code = club.organiser.ok("POST", f"{club.path}/members/{club.ids['Marie-Luise Hohenberger']}/recovery")["code"]
    walk.go(page, f"/club/{club.id}/recover/{code}", "recovery", button(page, "Ich bin Marie-Luise Hohenberger"))
    assert not walk.faults, "\n".join(walk.faults)
