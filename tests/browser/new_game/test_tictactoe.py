"""A copy of the sources gets tic-tac-toe's two folders, as docs/new-game.md says, and is built and played."""

import shutil

import pytest
from playwright.sync_api import expect

from scripts.web_build import ROOT, WEB, npm
from tests.support.browser import SLOW, assert_accessible
from tests.support.new_game import FOLDER, copy_package, serve_copy
from tests.support.table_page import button, expect_seq, outcome


@pytest.fixture(scope="module")
def server(web_app, tmp_path_factory):
    root = tmp_path_factory.mktemp("new-game")
    shutil.copytree(FOLDER, copy_package(root / "src") / "tictactoe")
    shutil.copytree(ROOT / "scripts", root / "scripts")
    web = shutil.copytree(WEB, root / "web", ignore=shutil.ignore_patterns("node_modules"))
    (web / "node_modules").symlink_to(WEB / "node_modules")
    shutil.copytree(web / "examples/tictactoe", web / "src/tictactoe")
    npm("--prefix", str(web), "run", "build", quiet=True)
    with serve_copy(root / "src") as server:
        yield server


def test_it_is_set_up_from_the_home_page_played_to_the_end_and_reviewed(server, visit):
    page = visit(server)
    titles = page.get_by_role("article").get_by_role("heading")
    expect(titles).to_have_text(["Sternschach", "Racetrack", "Game of Gravel", "Tic-tac-toe"])
    button(page, "Play Tic-tac-toe").click()
    second = page.get_by_role("group", name="Seat 2").get_by_label("Who plays")
    expect(second).to_have_value("bot")
    second.select_option("local")
    button(page, "Start the game").click()

    for seq, cell in enumerate(("a1", "a2", "b1", "b2", "c3", "c2"), start=1):
        button(page, cell).click()
        expect_seq(seq, page)
    expect(outcome(page)).to_contain_text("Red wins")
    expect(page.get_by_role("list", name="Moves").get_by_role("button").last).to_contain_text("c2")
    assert_accessible(page)

    outcome(page).get_by_role("link").click()
    expect(page.get_by_role("article")).to_contain_text("missed a win with move 5", timeout=SLOW)
    expect(page.get_by_role("main")).not_to_contain_text("mate")
