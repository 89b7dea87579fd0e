"""What a game on the device adds to the screens, in German."""

from tests.support.browser import SLOW
from tests.support.layout import Walk
from tests.support.table_page import button
from tests.support.web_space import wait_until_saved

GERMAN_PHONE = {"language": "de", "phone": True, "reduced_motion": "reduce"}


def look_at_a_table(walk, page, name):
    walk.go(page, "/new/race", f"{name} set-up", page.get_by_text("Autoscooter"))
    button(page, "Partie starten").click()
    button(page, "Tischmenü").click(timeout=SLOW)
    page.get_by_text("Diese Partie liegt auf diesem Gerät").scroll_into_view_if_needed()
    walk.look(page, f"{name} menu", page.get_by_role("dialog"))
    page.keyboard.press("Escape")


def test_a_saved_app_with_no_signal_and_a_static_site(visit, shared_server, web_space):
    walk, page = Walk(), visit(shared_server, service_workers="allow", **GERMAN_PHONE)
    button(page, "Offline speichern").click()
    wait_until_saved(page)
    walk.go(page, "/bring/1.x", "bring a game", button(page, "Partie öffnen"))
    look_at_a_table(walk, page, "saved app")
    page.context.set_offline(True)
    walk.go(page, "/", "home with no signal", page.get_by_text("auf diesem Gerät").first)
    page.close()

    look_at_a_table(walk, visit(web_space, color_scheme="dark", **GERMAN_PHONE), "static site")
    assert not walk.faults, "\n".join(walk.faults)
