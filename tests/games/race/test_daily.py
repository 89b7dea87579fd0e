from datetime import date, timedelta
from hashlib import sha256

import pytest

from tests.support import refused
from tests.support.dailies import best_run
from zugwerk.games.daily import Score
from zugwerk.games.race import track_to_text
from zugwerk.games.race.tools import daily

MONDAY = date(2027, 1, 4)


def test_every_day_has_its_own_track_and_its_best_run_is_par():
    days = [MONDAY + timedelta(number) for number in range(8)]
    assert len({daily.track_of_the_day(day).outline for day in days}) == len(days)
    for day in days:
        offered = daily.daily({"day": day.isoformat()})
        par, gold, silver, bronze = (target["moves"] for target in offered["medals"])
        assert offered["options"]["par"] == par < gold < silver < bronze
        assert daily.judge(day, best_run(day), 0) == Score(par, "par")


def test_a_day_keeps_its_track_from_release_to_release():
    """A saved app may be older than its server, which judges its runs."""
    week = "".join(track_to_text(daily.track_of_the_day(MONDAY + timedelta(number))) for number in range(7))
    assert sha256(week.encode()).hexdigest()[:12] == "8e008c97405d"


@pytest.mark.parametrize(("waits", "medal"), [(2, "gold"), (3, "silver"), (6, "bronze"), (9, "bronze"), (10, None)])
def test_a_medal_goes_by_the_moves_over_par(waits, medal):
    par = 27
    assert daily.judge(MONDAY, best_run(MONDAY, waits), 0) == Score(par + waits, medal)


def test_a_run_must_follow_the_rules_to_the_finish():
    run = best_run(MONDAY)
    for unfinished in ([], run[:-1]):
        with refused("daily-unsolved"):
            daily.judge(MONDAY, unfinished, 0)
    for illegal in ([run[0], run[-1]], [*run, run[-1]], best_run(MONDAY + timedelta(7))):
        with refused("illegal-action"):
            daily.judge(MONDAY, illegal, 0)
    with refused("race-bad-request"):
        daily.daily({"day": "2027-02-30"})
