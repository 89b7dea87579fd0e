"""Setting up, the order of play, and who wins."""

import pytest

from tests.games.race.support import RING, STRAIGHT, STRAIGHT_KEYS, after, cells, drawn, under_way
from zugwerk.errors import IllegalActionError, InputError
from zugwerk.games.race import (
    PRESETS,
    Options,
    built_in_track,
    legal_actions,
    new_race,
    play,
    rematch_order,
    result,
    solver,
)
from zugwerk.games.race.game import GAME

REST = (0, 0)
THREE_AT_REST = [((5, y), REST) for y in (2, 4, 6)]
# The second car finishes by 1 in the first round, and the third by 2, or by 1 if it brakes.
NEAR_THE_FINISH = [((20, 2), REST), ((33, 4), (2, 0)), ((33, 6), (3, 0))]


def seats_moving(race, turns):
    seats = []
    for _ in range(turns):
        seats.append(race.to_move)
        race = after(race, legal_actions(race)[0])
    return seats


def test_the_last_to_move_picks_a_start_point_first():
    assert seats_moving(new_race(RING, 3), 6) == [2, 1, 0, 0, 1, 2]
    assert seats_moving(new_race(RING, 3, Options(grid_order="same")), 6) == [0, 1, 2, 0, 1, 2]


def test_a_start_point_is_taken_once():
    with pytest.raises(IllegalActionError, match="free start point"):
        after(new_race(RING, 2), "10,2", "10,2")


@pytest.mark.parametrize(
    ("order", "seats"),
    [("fixed", "012 012 012"), ("rotate", "012 120 201"), ("snake", "012 210 012")],
)
def test_the_rounds_follow_the_order(order, seats):
    moving = seats_moving(new_race(RING, 3, Options(order=order)), 12)[3:]
    assert moving == [int(seat) for seat in seats.replace(" ", "")]


def test_with_first_the_first_to_finish_ends_the_race():
    ended = result(after(under_way(STRAIGHT, *NEAR_THE_FINISH), "20,2", "35,4"))
    assert (ended.reason, ended.winners, ended.places) == ("finish", (1,), (3, 1, 2))


def test_with_round_the_car_farthest_past_the_line_wins_and_equals_share():
    race = after(under_way(STRAIGHT, *NEAR_THE_FINISH, winner="round"), "20,2", "35,4")
    assert result(race) is None
    assert result(after(race, "36,6")).places == (3, 2, 1)
    assert result(after(race, "35,7")).winners == (1, 2)


def test_the_way_past_a_slanted_line_is_measured_square_to_it():
    track = drawn(STRAIGHT_KEYS, finish=[[26, 8], [34, 0]])
    race = under_way(track, ((31, 1), (4, 0)), ((27, 6), (4, 0)), winner="round")
    assert result(after(race, "35,1", "31,6")).winners == (1,)


def test_on_a_cell_map_the_longer_move_beyond_the_goal_wins():
    race = under_way(cells("S..G/S..G"), ((2, 0), (2, 0)), ((1, 1), (4, 0)), winner="round")
    assert result(after(race, "4,0", "5,1")).winners == (1,)


def test_with_all_the_rest_race_on_for_their_places():
    race = under_way(STRAIGHT, ((31, 2), (1, 0)), ((33, 4), (1, 0)), ((30, 6), (2, 0)), winner="all")
    race = after(race, "32,2", "34,4", "33,6", "34,2")
    assert race.to_move == 2
    assert result(after(race, "37,6")).places == (3, 1, 2)


def test_a_car_that_puts_off_its_move_stays_keeps_its_velocity_and_still_blocks():
    race = after(under_way(STRAIGHT, ((8, 4), (2, 0)), ((6, 4), (2, 0)), defer=1), "defer")
    assert (race.cars[0].point, race.cars[0].velocity) == ((8, 4), (2, 0))
    assert "8,4" not in legal_actions(race)


def test_a_player_puts_off_no_more_moves_than_were_agreed():
    assert "defer" not in legal_actions(under_way(STRAIGHT, *THREE_AT_REST))
    assert "defer" not in legal_actions(after(under_way(STRAIGHT, *THREE_AT_REST, defer=1), "defer", "5,4", "5,6"))


def test_catching_up_is_one_extra_move_a_round_and_puts_the_player_first_from_the_next():
    race = after(under_way(STRAIGHT, *THREE_AT_REST, defer=2), *["5,2", "defer", "5,6"] * 2, "5,2", "6,4")
    assert (race.to_move, "pass" in legal_actions(race), "defer" in legal_actions(race)) == (1, True, False)
    race = after(race, "8,4")
    assert (race.to_move, race.cars[1].owed) == (2, 1)
    assert after(race, "5,6").queue == (1, 0, 2)


def test_a_player_may_catch_up_later():
    race = after(under_way(STRAIGHT, *THREE_AT_REST, defer=1), "5,2", "defer", "5,6", "5,2", "5,4", "pass", "5,6")
    assert (race.queue, race.cars[1].owed) == ((0, 1, 2), 1)


def test_nobody_catches_up_after_a_car_has_finished():
    race = under_way(STRAIGHT, ((32, 2), (1, 0)), ((5, 4), REST), defer=1, winner="all")
    assert "pass" not in legal_actions(after(race, "33,2", "defer", "34,2", "6,4"))


def test_in_the_rematch_the_loser_moves_first():
    order = rematch_order(result(after(under_way(STRAIGHT, *NEAR_THE_FINISH), "20,2", "35,4")))
    assert seats_moving(new_race(STRAIGHT, 3, Options(first_order=order)), 6)[3:] == [0, 2, 1]


def test_the_rounds_are_limited_to_ten_times_par():
    options = solver.set_up(STRAIGHT).options
    assert (options.par, options.max_rounds) == (8, 80)


def test_after_the_last_round_places_go_by_distance_left():
    race = after(under_way(STRAIGHT, *THREE_AT_REST, max_rounds=2), "5,2", "6,4", "5,6", "4,2", "7,4")
    ended = result(after(race, "5,6"))
    assert (ended.reason, ended.winners, ended.places) == ("max-rounds", (), (3, 1, 2))


def test_distance_left_is_measured_along_the_track():
    race = under_way(RING, ((11, 2), REST), ((10, 12), REST), ((9, 2), REST, -1), ((2, 7), REST))
    assert GAME.adjudicate(race).places == (3, 2, 4, 1)


def test_a_seat_may_resign_out_of_turn_and_the_last_car_wins():
    race = GAME.leave(under_way(STRAIGHT, *THREE_AT_REST), 2).state
    assert (race.to_move, GAME.playing(race)) == (0, [0, 1])
    assert result(GAME.leave(race, 0).state).winners == (1,)


def test_a_car_whose_time_runs_out_keeps_its_velocity_as_nearly_as_is_legal():
    assert GAME.lapse(under_way(STRAIGHT, ((5, 4), (3, 1)))).state.cars[0].velocity == (3, 1)
    assert GAME.lapse(under_way(STRAIGHT, ((5, 4), (3, 1)), ((8, 5), REST))).state.cars[0].velocity == (2, 1)


@pytest.mark.parametrize("action", ["", "5", "5,", "5;4", "5.0,4", "5,4\n", "٥,٤", "1,2,3", "9" * 5000 + ",1"])
def test_a_malformed_action_is_told_from_an_illegal_one(action):
    with pytest.raises(InputError) as refusal:
        play(under_way(STRAIGHT, *THREE_AT_REST), action)
    assert refusal.value.code == "malformed-action"


@pytest.mark.parametrize(
    ("options", "cars", "reason"),
    [
        ({"defer": 1, "order": "snake"}, 2, "needs order=fixed"),
        ({"off_track": "rejoin", "off_track_pace": "walk"}, 2, "cannot walk"),
        ({"track": "sprint", "laps": 2}, 2, "not a circuit"),
        ({"track": "SOF\nSOF", "off_track": "skid"}, 2, "only off_track=out or stop"),
        ({"track": "SOF\nSOF", "shortcuts": True}, 2, "no shortcuts"),
        ({"track": {"format": "zugwerk-track/1", **STRAIGHT_KEYS}, "off_track": "entrances"}, 2, "has none"),
        ({"track": "SOF\nSOF"}, 3, "2 start points, which is too few for 3"),
        ({"track": "SXF\nSXF"}, 2, "cannot be finished"),
        ({"track": "monza"}, 2, "no track 'monza'"),
        ({"track": 7}, 2, "track must be"),
        ({}, 9, "1 to 8 cars"),
        ({"neighbours": 6}, 2, "neighbours must be one of 8, 4"),
        ({"laps": True}, 2, "laps must be a whole number"),
        ({"colision": "stop"}, 2, "no option 'colision'"),
        ({"preset": "wild"}, 2, "preset must be one of"),
        ({"colours": ["red", "red"]}, 2, "nothing comes twice"),
        ({"first_order": [0, 2]}, 2, "one entry for each of 2 seats"),
    ],
)
def test_a_race_that_cannot_be_held_is_refused_with_the_reason(options, cars, reason):
    for set_up in (GAME.start, solver.prepare):
        with pytest.raises(InputError, match=reason):
            set_up(options, cars)


def test_the_defaults_are_the_first_values_of_the_rules():
    expected = {"neighbours": 8, "oil": "hold", "touch": False, "shortcuts": False, "laps": 1, "metres": 1}
    expected |= {"collisions": "block", "off_track": "out", "off_track_pace": "free", "forfeit": False}
    expected |= {"max_damage": 10, "winner": "first", "grid_order": "reverse", "order": "fixed", "defer": 0}
    assert expected.items() <= GAME.options(GAME.start({}, 2)).items()


def test_a_preset_fills_in_what_is_not_given():
    options = Options.from_json({"preset": "beginner", "winner": "first", "touch": "yes"})
    assert (options.off_track, options.winner, options.touch) == ("stop", "first", True)


@pytest.mark.parametrize("preset", PRESETS)
def test_every_preset_can_be_set_up_for_eight(preset):
    assert len(new_race(built_in_track("oval"), 8, Options.from_json({"preset": preset})).cars) == 8
