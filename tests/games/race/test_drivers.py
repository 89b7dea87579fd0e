from contextlib import suppress
from itertools import product
from random import Random

import pytest

from tests.games.race.support import (
    RING,
    after,
    cells,
    random_cells,
    random_drawn,
    random_options,
    under_way,
)
from zugwerk.errors import InputError
from zugwerk.games.game import LEVELS
from zugwerk.games.race import BUILT_IN_TRACKS, Options, built_in_track, legal_actions, new_race, result
from zugwerk.games.race.computer import COMPUTER
from zugwerk.games.race.drivers import choose, drive_race, match
from zugwerk.games.race.drivers.judge import Judge
from zugwerk.games.race.drivers.levels import STYLES, rank_moves
from zugwerk.games.race.solver import best_line, moves_to_go, set_up, solve, table

REST = (0, 0)


def random_start(dice, cars, **fixed):
    while True:
        track = random_drawn(dice, 9) if dice.random() < 0.8 else random_cells(dice, 14, 8, dice.randrange(3))
        with suppress(InputError):
            return set_up(track, cars, random_options(dice, track, **fixed))


@pytest.mark.parametrize("name", BUILT_IN_TRACKS)
def test_alone_master_drives_par_and_easy_takes_longer_but_finishes(name):
    start = set_up(built_in_track(name), 1)
    master, easy = (drive_race(start, [level], Random(1)).cars[0] for level in ("master", "easy"))
    assert (master.status, easy.status) == ("finished", "finished")
    assert start.options.par == master.moves < easy.moves < 2 * master.moves


@pytest.mark.parametrize("seed", range(12))
def test_under_any_rules_master_drives_par_and_every_level_finishes(seed):
    start = random_start(Random(seed), 1)
    cars = [drive_race(start, [level], Random(seed)).cars[0] for level in LEVELS]
    assert {car.status for car in cars} == {"finished"}
    assert cars[-1].moves == start.options.par


@pytest.mark.parametrize("seed", range(12))
def test_under_any_rules_a_race_of_drivers_has_a_winner(seed):
    dice = Random(seed)
    assert result(drive_race(random_start(dice, 4, forfeit=False), dice.sample(LEVELS, 4), dice)).winners


@pytest.mark.parametrize(
    ("rule", "pace"),
    [it for it in product(["restart", "rejoin", "entrances", "skid"], ["free", "walk"]) if it != ("rejoin", "walk")],
)
def test_a_driver_finds_the_way_back_on_to_the_track(rule, pace):
    race = under_way(built_in_track("oval"), ((30, 4), (2, -3)), off_track=rule, off_track_pace=pace)
    race = after(race, legal_actions(race)[0])
    assert race.cars[0].excursion
    assert drive_race(race, ["medium"], Random(1)).cars[0].status == "finished"


def moves_needed(race):
    return len(best_line(race, race.to_move)) - 1


def test_of_equally_fast_moves_master_takes_the_one_that_blocks_its_rival():
    race = under_way(RING, ((14, 3), (3, 2)), ((15, 2), (1, 1)))
    raced = {action: after(race, action) for action in ("16,4", "16,5", "16,6")}
    assert len({moves_to_go(it, 0) for it in raced.values()}) == 1
    assert [moves_needed(it) for it in raced.values()] == [13, 12, 12]
    assert {choose(race, "master", Random(seed)) for seed in range(5)} == {"16,4"}


def test_of_equally_fast_moves_master_shuns_the_one_that_its_rival_could_block():
    race = under_way(RING, ((11, 1), (1, 1)), ((14, 3), (0, 2)))

    def at_worst(action):
        raced = after(race, action)
        replies = (after(raced, reply) for reply in legal_actions(raced))
        return max(moves_needed(it) for it in replies if moves_to_go(it, 1) == moves_needed(raced) - 1)

    assert moves_to_go(after(race, "13,3"), 0) == 13
    assert (at_worst("13,3"), at_worst(choose(race, "master", Random(1)))) == (14, 13)


def test_a_driver_gets_past_a_car_that_never_moves():
    race = under_way(cells("S.......G/S.......G"), ((0, 0), REST), ((1, 0), REST))
    while race.to_move is not None:
        race = after(race, "1,0" if race.to_move else choose(race, "strong", Random(1)))
    assert result(race).winners == (0,)


def test_master_beats_easy_from_either_place_in_the_order():
    races = list(match([built_in_track("oval")], ["master", "easy"], Options(), 2, seed=1))
    assert [(race.options.first_order, result(race).winners) for race in races] == [((0, 1), (0,)), ((1, 0), (0,))]


def test_the_computer_repeats_itself_for_a_seed_and_ranks_the_best_move_first():
    race = under_way(cells("S.....G"), ((1, 0), (1, 0)))
    assert len({COMPUTER.choose(race, "easy", 5, 1) for _ in range(5)}) == 1
    ranked = rank_moves(Judge(race), race, STYLES["master"])
    assert [(move.action, cost) for cost, move in ranked[:2]] == [("3,0", 2), ("2,0", 3)]


def test_drivers_finish_on_a_track_too_large_for_their_table(monkeypatch):
    monkeypatch.setattr(table, "KEPT_MEGABYTES", 1)
    race = new_race(built_in_track("kidney"), 2, Options(laps=3, touch=True, winner="all"))
    assert table.table_of(race.course).is_full
    assert len(best_line(race, 0)) - 1 == solve(race.track, race.options).moves
    assert {car.status for car in drive_race(race, ["easy", "master"], Random(1)).cars} == {"finished"}
