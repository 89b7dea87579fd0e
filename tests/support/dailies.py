"""Solutions to the tasks of a day."""

from zugwerk.games.race import solver
from zugwerk.games.race.tools.daily import track_of_the_day
from zugwerk.games.star.puzzles.collection import of_the_day


def best_run(day, waits=0):
    """The actions of a run in par, after the car has stood on the grid for `waits` moves."""
    start, *rest = (f"{x},{y}" for x, y in solver.solve(track_of_the_day(day)).path)
    return [start] * (1 + waits) + rest


def solution(day):
    return of_the_day(day).solution


def leave_run(page, day, actions):
    """Open the track's page anew, as if it had been left after `actions`."""
    run = {"day": str(day), "actions": actions}
    page.evaluate("(run) => localStorage.setItem('zugwerk.draft.race.daily', JSON.stringify(run))", run)
    page.reload()
