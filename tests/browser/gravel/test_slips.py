"""A guide's slips: a reload while planning, a change of plan, a double tap, an undo too many."""

from playwright.sync_api import expect

from tests.support.browser import SLOW
from tests.support.guide import Guide


def test_a_plan_survives_a_reload_and_the_wildcard_draw_and_a_deleted_ride_is_cancelled(shared_server, visit):
    page = visit(shared_server, "/gravel/pocket", phone=True)
    guide = Guide(page)
    guide.fill("Length of the whole ride, in km", 25)
    guide.tap("End after 4 moves")
    guide.name_riders("Ada, Ben, Cem, Dora", not_rolling="Cem")
    guide.tap("Rolls: Dora")
    guide.tap("Remove Ben")
    guide.tap("Undo")
    page.get_by_role("heading", name="Name and time").click()
    guide.fill("We meet on", "2031-05-03T10:00")
    guide.fill("Home by", "09:30")
    page.reload()
    expect(page.get_by_label("Moves", exact=True)).to_have_value("4")
    page.get_by_role("heading", name="Name and time").click()
    guide.sees("That is on the next day: Sunday, May 4, 2031")
    guide.create()
    assert guide.record["settings"]["rollers"] == ["Ada", "Ben"]
    invitation = guide.link("Invitation", "The riders' link")
    guide.act("Draw for all")
    guide.sees("How many ways are there")
    follower = visit(shared_server, invitation)
    expect(follower.get_by_text("Once it begins")).to_be_visible()

    page.get_by_role("link", name="Change plan").click()
    page.get_by_role("heading", name="Name and time").click()
    guide.fill("Name of the ride", "Second try")
    guide.create()
    expect(follower.get_by_role("heading", name="Second try")).to_be_visible()
    guide.tap("Menu")
    guide.tap("Delete the ride")
    page.get_by_role("dialog", name="Delete the ride").get_by_role("button", name="Delete the ride").click()
    expect(follower.get_by_role("heading", name="Cancelled")).to_be_visible()
    follower.reload()
    expect(follower.get_by_role("heading", name="Cancelled")).to_be_visible()
    page.goto(f"{shared_server.url}/#/gravel/pocket")
    expect(page.get_by_label("Moves", exact=True)).not_to_have_value("4")


def test_a_block_is_one_step_a_double_tap_acts_once_an_undo_can_be_redone_and_leaving_is_quiet(shared_server, visit):
    page = visit(shared_server, phone=True)
    guide = Guide(page)
    guide.tap("Play Game of Gravel")
    guide.waits_for("Menu")
    guide.throw(1, 3)
    guide.unfold()
    guide.button("One more").dblclick()
    expect(guide.gauge("Junctions")).to_have_text("4")
    guide.tap("Blocked")
    guide.button("after").last.click()
    expect(guide.gauge("Junctions")).not_to_have_text("4")
    assert [entry["action"]["type"] for entry in guide.record["entries"]] == ["throw", "throw", "recount", "blocked"]
    there = guide.stored["status"]
    guide.correct("Undo")
    expect(guide.gauge("Junctions")).to_have_text("4")
    guide.correct("Undo")
    page.reload()
    guide.button("Redo").click(timeout=SLOW)
    expect(guide.gauge("Junctions")).to_have_text(str(there["to_go"]))
    assert guide.stored["status"] == there

    # The rules work ahead a moment after each step. With the clock stopped, that moment comes after the page is left.
    (worker,) = [each for each in page.workers if "/worker-" in each.url]
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    guide.unfold()
    guide.tap("One more")
    expect(guide.gauge("Junctions")).to_have_text(str(there["to_go"] + 1))
    with worker.expect_event("close"):
        page.evaluate("location.hash = '/gravel/rides'")
    page.clock.run_for(1000)
    expect(page.get_by_role("heading", name="rides")).to_be_visible()
    assert page.get_by_text("The rules could not be loaded or run").count() == 0
