from playwright.sync_api import expect

from tests.support.browser import SLOW, assert_accessible
from tests.support.guide import Guide


def test_a_rider_reads_the_invitation_follows_the_ride_and_loses_it_when_the_guide_deletes_it(shared_server, visit):
    guide = Guide(visit(shared_server, "/gravel/plan", phone=True))
    guide.page.get_by_role("heading", name="Ferries and ways").click(timeout=SLOW)
    guide.page.get_by_role("switch", name="Ferries").check()
    guide.page.get_by_role("heading", name="Name and time").click()
    guide.fill("Name of the ride", "A & <B>")
    guide.fill("Length of the whole ride, in km", 20)
    guide.page.get_by_text("By the book", exact=True).click()
    guide.page.get_by_role("heading", name="Exclusion zones").click()
    guide.fill("Keep out of a town", "Kiesdorf")
    guide.waits_for("Kiesdorf village")
    guide.tap("Kiesdorf village")
    expect(guide.button("Edit Kiesdorf")).to_be_visible()
    guide.create()
    settings = guide.record["settings"]
    assert (settings["moves"], settings["total_km"], settings["way_home"]) == (None, 20, "quiet")
    invitation = guide.link("Invitation", "The riders' link")

    rider = visit(shared_server, invitation, phone=True)
    expect(rider.get_by_role("heading", name="A & <B>")).to_be_visible(timeout=SLOW)
    expect(rider.get_by_text("some take only cash")).to_be_visible()
    expect(rider.get_by_text("Kiesdorf", exact=True)).to_be_visible()
    guide.throw(1, 4)
    expect(rider.get_by_role("heading", name="4 junctions to the next throw")).to_be_visible()
    assert_accessible(rider)

    stranger = visit(shared_server, invitation.partition("?")[0] + "?code=not-the-right-code")
    expect(stranger.get_by_role("alert")).to_contain_text("There is no such ride")

    guide.tap("Menu")
    guide.tap("Delete the ride")
    guide.page.get_by_role("dialog", name="Delete the ride").get_by_role("button", name="Delete the ride").click()
    expect(rider.get_by_role("heading", name="Cancelled")).to_be_visible()


def test_a_ride_is_handed_over_to_another_phone_and_goes_with_its_player(shared_server, visit):
    player = shared_server.player("Guide")
    desk = Guide(visit(shared_server, "/gravel/pocket", player=player))
    desk.create()
    desk.act("2", exact=True)
    desk.throw(1, 5)
    link = desk.link("Hand over", "The guide's link")
    desk.tap("Menu")
    desk.sees("The server has the whole ride.")

    phone = Guide(visit(shared_server, "/gravel/rides", phone=True))
    phone.fill("Paste a ride's link", f"{shared_server.url}/#{link}")
    phone.tap("Open", exact=True)
    phone.tap("Lead the ride on this device")
    expect(phone.gauge("Junctions")).to_have_text("5", timeout=SLOW)
    phone.act("Next junction")
    phone.tap("Menu")
    phone.sees("The server has the whole ride.")
    (ride,) = player.ok("GET", "players/me/export")["rides"].values()
    assert ride["entries"] == phone.record["entries"]

    desk.page.reload()
    desk.sees("Another device leads this ride now.", timeout=SLOW)
    desk.tap("Menu")
    desk.tap("Delete the ride")
    desk.sees("Only the copy on this one is deleted.")
    desk.page.goto(f"{shared_server.url}/#/settings")
    desk.tap("Delete my data")
    desk.page.get_by_role("dialog").get_by_role("button", name="Delete my data").click()
    desk.page.get_by_role("link", name="Rides").click()
    desk.sees("No rides yet.")
