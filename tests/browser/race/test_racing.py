from playwright.sync_api import expect

from tests.support.browser import SLOW, assert_accessible
from tests.support.race_page import act, dock, drive_to, follow_hints, point, steer, take_a_start_point, tap
from tests.support.table_page import button, outcome


def trails(page):
    return page.locator(".trail").evaluate_all("trails => trails.map(trail => trail.lastElementChild.outerHTML)")


def test_a_race_against_a_person_and_a_computer_survives_a_reload_and_a_restart(server, visit):
    page = visit(server, "/new/race?track=sprint")
    button(page, "One more player").click()
    page.get_by_role("group", name="Seat 3").get_by_label("Who plays").select_option("local")
    page.get_by_role("group", name="Seat 1").get_by_label("Name").fill("Ada")
    page.get_by_role("group", name="Seat 3").get_by_label("Name").fill("<b>Bo</b>")
    page.get_by_text("Physics", exact=True).click()
    assert_accessible(page)
    button(page, "Start the game").click()

    expect(dock(page)).to_contain_text("<b>Bo</b> to move", timeout=SLOW)
    take_a_start_point(page)
    take_a_start_point(page)
    follow_hints(page, outcome(page), most=4)
    expect(dock(page)).to_contain_text("Ada to move", timeout=SLOW)
    assert_accessible(page)
    before = trails(page)
    page.reload()
    expect(dock(page)).to_contain_text("Ada to move")
    assert trails(page) == before

    server.restart()
    follow_hints(page, outcome(page))
    expect(outcome(page)).to_contain_text("win")
    expect(page.get_by_role("list", name="Players")).to_contain_text(" moves")
    before = trails(page)
    page.reload()
    expect(outcome(page)).to_be_visible()
    assert trails(page) == before


def test_one_tap_on_the_home_page_starts_a_race_against_the_computer(shared_server, visit):
    page = visit(shared_server, phone=True)
    button(page, "Play Racetrack").click()
    take_a_start_point(page)
    expect(page.locator(".choice")).to_have_count(9, timeout=SLOW)
    expect(page.locator(".minimap")).to_be_visible()
    assert_accessible(page)


def test_a_first_tap_only_aims_and_a_move_off_the_track_always_takes_two(race):
    page, _ = race("local", off_track="stop")
    drive_to(page, "2,1")
    tap(page, "3,0")
    expect(dock(page)).to_contain_text("(1, −1) Leaves the track.")
    tap(page, "3,2")
    expect(dock(page)).to_contain_text("(1, 1) Stays on the track.")
    act(page, lambda: tap(page, "3,2"))

    button(page, "Cockpit").click()
    page.get_by_role("radio", name="Help").check()
    page.get_by_role("switch", name="Confirm every move").uncheck()
    act(page, lambda: tap(page, "5,4"))
    tap(page, "7,6")
    expect(dock(page)).to_contain_text("(2, 2) Leaves the track.")
    expect(page.locator("[data-moves]")).to_have_attribute("data-moves", "3")


def test_the_help_marks_the_points_from_which_a_crash_is_certain(race):
    page, _ = race("local")
    drive_to(page, "2,1", "3,2")
    expect(page.locator(".choice .doomed")).to_have_count(0)
    button(page, "Cockpit").click()
    page.get_by_role("radio", name="Help").check()
    page.get_by_role("switch", name="Warn of crashes").check()
    expect(page.locator(".choice .doomed")).to_have_count(3)
    tap(page, "4,4")
    expect(dock(page)).to_contain_text("a crash is then certain")
    assert_accessible(page)


def test_the_physics_panel_gives_velocity_and_acceleration_in_units(race):
    page, _ = race("local", metres=10)
    drive_to(page, "2,2")
    steer(page, 6, 9)
    button(page, "Cockpit").click()
    expect(page.get_by_text("v = (20, 10) m/s")).to_be_visible()
    expect(page.get_by_text("a = (10, 10) m/s²")).to_be_visible()
    expect(page.get_by_role("img", name="Speed over time")).to_be_visible()
    assert_accessible(page)
    with page.expect_download() as saving:
        button(page, "Save the table (CSV)").click()
    assert saving.value.path().read_text(encoding="utf-8").splitlines()[1:] == ["1,10,0,10,0,", "2,20,10,10,10,"]


def test_practice_mode_hides_the_main_point_and_has_the_pupil_enter_the_vector(race):
    page, _ = race("local", practice=True, device={"phone": True})
    drive_to(page, "2,2")

    def enter(x, y):
        page.get_by_label("x, right").fill(str(x))
        page.get_by_label("y, up").fill(str(y))
        button(page, "Drive").click()

    act(page, lambda: enter(1, 0))
    expect(page.locator(".main-point, .choice")).to_have_count(0)
    enter(3, 0)
    expect(dock(page)).to_contain_text("That is a change of (2, 0).")
    assert_accessible(page)
    for speed in (2, 3, 4, 5):
        act(page, lambda speed=speed: enter(speed, 0))
    expect(outcome(page)).to_be_visible()


def test_a_time_trial_runs_against_the_optimum_and_then_against_ones_own_best(race, shared_server):
    page, table = race("local")
    x, y = shared_server.player().ok("POST", "games/race/inspect", {"options": table["options"]})["path"][3]
    drive_to(page, "2,2")
    steer(page, 5, 6, 6)
    ghost = page.locator(".ghost .car")
    expect(ghost).to_have_css("translate", f"{x}px {y}px")
    steer(page, 6, 6, 6)
    button(page, "Rematch").click()

    drive_to(page, "2,1")
    button(page, "Cockpit").click()
    page.get_by_role("radio", name="Help").check()
    expect(page.get_by_text("Your best here: 6 moves.")).to_be_visible()
    page.get_by_role("radio", name="My best").check()
    steer(page, 6, 6)
    expect(ghost).to_have_css("translate", "3px 2px")


def test_across_devices_there_are_no_hints_and_a_player_can_point_at_a_place(race, shared_server, visit):
    page, table = race("local", "invite")
    guest = shared_server.player("Bo")
    guest.join(table)
    other = visit(shared_server, f"/table/{table['id']}", player=guest, phone=True, reduced_motion="reduce")
    expect(page.get_by_role("list", name="Players")).to_contain_text("Bo")
    drive_to(page, "2,2")
    expect(dock(other)).to_contain_text("Your move")
    drive_to(other, "2,3")

    expect(point(page, "2,3")).to_contain_class("blocked")
    expect(button(page, "Hint")).to_have_count(0)
    tap(page, "3,1")
    button(page, "Show everyone").click()
    expect(other.locator("g.pointer")).to_have_attribute("transform", "translate(3 1)")
