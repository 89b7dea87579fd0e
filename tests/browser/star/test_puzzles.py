import json
import re
from datetime import date, datetime

from playwright.sync_api import expect

from tests.browser.star.board import MATE_IN_ONE, STILL, move_by_thumb
from tests.browser.star.puzzles import await_turn, play_solution, shown_puzzle, solve_puzzle
from tests.support.browser import SLOW, assert_accessible
from tests.support.table_page import button
from zugwerk.games import star
from zugwerk.games.star.puzzles.collection import of_the_day, of_theme
from zugwerk.games.star.puzzles.lessons import LESSONS
from zugwerk.games.star.puzzles.tasks import judge
from zugwerk.games.star.schema import CHAPTERS


def rating(page):
    return page.get_by_title("Your rating")


def press(page, name):
    """By key, since one button often takes the place of another, and a quick tap would count as a double one."""
    page.get_by_role("button", name=name, exact=True).press("Enter")


def smallest(theme):
    return min(of_theme(theme), key=lambda puzzle: len(puzzle.position))


def test_a_miss_is_explained_and_counts_once_and_a_clean_solution_raises_the_rating(visit, shared_server):
    puzzle = smallest("mate-in-2")
    page = visit(shared_server, f"/star/puzzles?theme=mate-in-2&id={puzzle.id}", phone=True, **STILL)
    await_turn(page)
    expect(page.get_by_role("heading", name="mates in 2 moves")).to_be_visible()
    assert_accessible(page)
    misses = ((move, judge(puzzle.task, [move]).miss) for move in star.legal_moves(puzzle.line[0].before))
    move_by_thumb(page, str(next(move for move, miss in misses if miss and miss["kind"] == "defence")))
    expect(page.get_by_text("There is a defence")).to_be_visible()
    expect(rating(page)).to_contain_text("−")
    lowered = re.search(r"\d+", rating(page).inner_text())[0]
    press(page, "Try again")
    press(page, "Hint")
    expect(page.get_by_text("Look at your")).to_be_visible()

    page.reload()
    expect(page.get_by_text("Tried before, so not rated.")).to_be_visible(timeout=SLOW)
    assert solve_puzzle(page) == puzzle
    expect(page.get_by_text("Counted before")).to_be_visible()
    expect(rating(page)).to_have_text(f"Your rating {lowered}")
    press(page, "Next puzzle")
    expect(page).not_to_have_url(re.compile(puzzle.id))
    assert "mate-in-2" in solve_puzzle(page).themes
    expect(rating(page)).to_contain_text("+")


def test_the_days_puzzle_builds_a_streak_unless_its_solution_is_shown(visit, shared_server):
    page = visit(shared_server, "/star/lessons", phone=True, **STILL)
    for day in (1, 2, 3):
        page.clock.set_fixed_time(datetime(2027, 3, day, 12))
        page.goto(f"{shared_server.url}/#/star/puzzles/daily")
        page.reload()
        assert shown_puzzle(page) == of_the_day(date(2027, 3, day))
        if day < 3:
            solve_puzzle(page)
        else:
            press(page, "Solution")
        expect(page.get_by_text(["One day in a row", "2 days in a row", "does not count"][day - 1])).to_be_visible()


def test_a_move_that_the_network_loses_costs_nothing_and_can_be_made_again(visit, shared_server):
    page = visit(shared_server, f"/star/puzzles?id={smallest('hanging-piece').id}", phone=True, **STILL)
    puzzle = shown_puzzle(page)
    page.context.set_offline(True)
    move_by_thumb(page, puzzle.solution[0])
    expect(page.locator("[popover] .error")).to_be_visible()
    page.context.set_offline(False)
    solve_puzzle(page)
    expect(rating(page)).to_contain_text("+")


def test_on_the_smallest_phone_the_rules_and_the_way_to_the_analysis_are_in_sight(visit, shared_server):
    puzzle = max(of_theme("hanging-piece"), key=lambda it: (len(it.line[0].before.variant.rules), len(it.themes)))
    small = {"viewport": {"width": 320, "height": 568}, **STILL}
    page = visit(shared_server, f"/star/puzzles?id={puzzle.id}", phone=True, language="de", **small)

    def is_above_the_buttons(text):
        box = page.get_by_text(text).bounding_box()
        return box["y"] + box["height"] <= page.locator(".panel .buttons").bounding_box()["y"]

    await_turn(page)
    assert is_above_the_buttons("Mit Wurmloch")
    press(page, "Lösung")
    assert is_above_the_buttons(re.compile("^Analyse$"))


def test_a_mistake_from_ones_own_game_is_judged_by_the_coach(visit, shared_server):
    own = {
        "moment": {"position": MATE_IN_ONE, "waiting": [], "lapses": []},
        "played": "S8.111-S8.112",
        "solution": ["S2.110-S2.111"],
        "armies": [{"name": "Ada", "colour": "blue"}, {"name": "Kraki", "colour": "green"}],
        "tableId": "table",
    }
    stored = [{"name": "zugwerk.star.own-puzzles", "value": json.dumps([own])}]
    state = {"origins": [{"origin": shared_server.url, "localStorage": stored}]}
    page = visit(shared_server, "/star/puzzles/own", phone=True, storage_state=state, **STILL)
    expect(page.get_by_text("In your game: Your queen moves to S8·112.")).to_be_visible(timeout=SLOW)
    move_by_thumb(page, own["played"])
    expect(button(page, "Try again")).to_be_visible(timeout=SLOW)
    press(page, "Try again")
    move_by_thumb(page, "S8.111-S5.111")
    expect(page.get_by_text("That is mate.")).to_be_visible(timeout=SLOW)
    press(page, "Choose puzzles")
    expect(page.get_by_role("link", name="From my games")).to_contain_text("0 to solve")


def test_a_chapter_explains_a_wrong_try_keeps_its_progress_and_leads_to_puzzles(visit, shared_server):
    page = visit(shared_server, "/star/lessons", phone=True, **STILL)
    assert_accessible(page)
    page.get_by_role("link", name="The help duty").tap()
    for name in CHAPTERS["help-duty"]:
        expect(page.locator("[data-exercise]")).to_have_attribute("data-exercise", name)
        if name == "next-in-turn":
            move_by_thumb(page, "S6.111-S4.111")
            expect(page.get_by_text("the help duty saves the king. Red rook takes your queen")).to_be_visible()
            page.goto(f"{shared_server.url}/#/star/lessons")
            expect(page.get_by_role("link", name="The help duty")).to_contain_text("1/3")
            page.get_by_role("link", name="The help duty").press("Enter")
        play_solution(page, LESSONS[name].line)
        expect(page.get_by_text("Well done!")).to_be_visible()
        press(page, "Finish" if name == "no-help" else "Next")
    page.get_by_role("link", name="Puzzles: Help duty").press("Enter")
    assert "help-duty" in shown_puzzle(page).themes
