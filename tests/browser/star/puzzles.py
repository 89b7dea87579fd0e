"""Solving the puzzle that a page shows, by taps."""

from playwright.sync_api import expect

from tests.browser.star.board import move_by_thumb
from tests.support.browser import SLOW
from zugwerk.games.star.puzzles import collection


def await_turn(page, ply=0):
    expect(page.locator("[data-exercise]")).to_have_attribute("data-ply", str(ply), timeout=SLOW)


def shown_puzzle(page):
    await_turn(page)
    return collection.by_id(page.locator("[data-exercise]").get_attribute("data-exercise"))


def play_solution(page, line):
    for at, ply in enumerate(line):
        if ply.before.turn == line[0].before.turn:
            await_turn(page, at)
            move_by_thumb(page, str(ply.move))


def solve_puzzle(page):
    """For a phone in English, before the puzzle's first move. Returns the puzzle."""
    puzzle = shown_puzzle(page)
    play_solution(page, puzzle.line)
    expect(page.get_by_role("heading", name="Solved!")).to_be_visible()
    return puzzle
