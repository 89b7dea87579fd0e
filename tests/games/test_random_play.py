"""What every board game must do, shown on seeded random games. A new game is tested once its folder is there."""

import json
from dataclasses import asdict, replace
from functools import cache
from random import Random

import pytest

from tests.support import new_game
from tests.support.tables import TableDriver, at
from zugwerk.characters.save_files import read_record
from zugwerk.errors import InputError
from zugwerk.games.registry import BOARD_GAMES, rules_of
from zugwerk.table import play
from zugwerk.table.clock import Clock
from zugwerk.table.record import record_of, restore

PLAYERS = ("ada", "bob", "cy", "dee", "eve", "flo", "gus", "hal")
with new_game.in_this_process():
    GAMES = {name: rules_of(name) for name in BOARD_GAMES}
NONSENSE = ("", " ", "pass?", "0", "-1,-1,-1", "99999,99999", "S9.999-S1.000", "1e9,nan", "\x00", "ä" * 200, "9" * 5000)
TURNS = 50


@pytest.fixture(autouse=True)
def _with_tictactoe():
    with new_game.in_this_process():
        yield


def set_ups(name):
    """The game's own, and its defaults for the fewest and the most seats."""
    counts = GAMES[name].seat_counts
    return [*GAMES[name].test_set_ups, *((count, {}) for count in sorted({counts[0], usual_count(name), counts[-1]}))]


def usual_count(name):
    counts = GAMES[name].seat_counts
    return 2 if 2 in counts else counts[0]


SET_UPS = [(name, players, json.dumps(options)) for name in GAMES for players, options in set_ups(name)]


@cache
def played(game, players, options):
    """A game to its end, with some lapses and resignations, and the table after each entry."""
    random = Random(f"{game}/{players}/{options}")
    driver = TableDriver(*PLAYERS[:players], game=game, options=json.loads(options))
    tables = [driver.table]
    while not (table := driver.table).result:
        if table.seq >= TURNS or (table.seq > TURNS / 2 and random.random() < 0.05):
            driver.resign(PLAYERS[random.choice(table.rules.playing(table.state))])
        elif random.random() < 0.05:
            driver.do(play.lapse)
        else:
            driver.move(random.choice(table.legal), after=1)
        tables.append(driver.table)
    return driver, tables


@pytest.fixture(params=SET_UPS, ids=lambda set_up: "-".join(map(str, set_up)))
def game(request):
    return played(*request.param)


def test_legal_actions_apply_and_leave_the_old_state_as_it_was(game):
    random = Random(1)
    for table in game[1][:-1:3]:
        assert len(set(table.legal)) == len(table.legal) > 0
        assert play.RESIGN not in table.legal
        for action in random.sample(list(table.legal), min(3, len(table.legal))):
            step = table.rules.apply(table.state, action)
            assert all(isinstance(effect["type"], str) for effect in step.effects)
            assert set(table.rules.victims(table.state, action)) <= set(range(len(table.seats))) - {table.to_move}
        assert play.as_stored(table.rules.dump(table.state)) == table.position


def test_illegal_actions_are_refused_and_change_nothing(game):
    driver, tables = game
    elsewhere = sorted({entry.action for entry in driver.entries if entry.action})
    for table in [*tables[::7], tables[-1]]:
        for action in sorted({*NONSENSE, *elsewhere[:20]} - set(table.legal)):
            with pytest.raises(InputError):
                table.rules.apply(table.state, action)
        assert play.as_stored(table.rules.dump(table.state)) == table.position


def test_a_playing_seat_is_to_move_until_there_is_a_result(game):
    *running, last = game[1]
    for table in running:
        assert table.to_move in table.rules.playing(table.state)
        assert len(table.rules.standing(table.state)) == len(table.seats)
        assert len(table.rules.adjudicate(table.state).places) == len(table.seats)
    assert (last.to_move, last.rules.to_move(last.state), list(last.legal)) == (None, None, [])
    assert len(last.result.places) == len(last.seats)
    assert all(last.result.places[winner] == 1 for winner in last.result.winners)


def test_any_seat_can_leave_at_any_time(game):
    for table in game[1][:-1:7]:
        for seat in table.rules.playing(table.state):
            after = play.leave(table, seat, "resignation", at(0)).table
            assert after.result or (after.legal and seat not in after.rules.playing(after.state))


def test_a_stored_state_plays_on_like_the_one_that_was_never_stored(game):
    driver, tables = game
    rules = driver.table.rules
    state = rules.start(driver.table.options, len(driver.table.seats))
    for entry, table in zip(driver.entries, tables[1:], strict=True):
        if entry.kind == "action":
            state = rules.apply(state, entry.action).state
        else:
            state = (rules.lapse(state) if entry.kind == "lapse" else rules.leave(state, entry.seat)).state
        stored = rules.load(table.options, table.position)
        assert play.as_stored(rules.dump(state)) == table.position
        assert json.loads(json.dumps(rules.view(state), allow_nan=False)) == play.as_stored(rules.view(stored))
        assert list(rules.legal(state)) == list(rules.legal(stored))


def test_the_log_shows_every_state_without_the_rules(game):
    driver, tables = game
    assert [driver.history.position(table.seq) for table in tables] == [table.position for table in tables]


def test_positions_and_effects_come_back_from_json_as_they_are(game):
    driver, tables = game
    stored = [[table.position for table in tables], [entry.effects for entry in driver.entries]]
    assert json.loads(json.dumps(stored)) == stored


def test_a_save_file_round_trips(game):
    driver, _ = game
    saved = record_of(driver.table, driver.history)
    table, history = restore(read_record(json.dumps(asdict(saved)).encode()), "copy", "ada", at(0))
    assert (table.position, table.result, table.seq) == (driver.table.position, saved.result, len(saved.entries))
    assert record_of(table, history) == saved


@pytest.mark.parametrize("name", GAMES)
def test_when_all_seats_time_out_in_a_row_the_turn_passes_on_and_the_game_ends(name):
    players, options = max(set_ups(name), key=lambda set_up: set_up[0])
    driver = TableDriver(*PLAYERS[:players], game=name, options=options, clock=Clock("move", 10))
    late = [entry.seat for _ in range(players) if (entry := driver.wait(11))]
    # Where a late move loses the game, the last player wins without having had a turn.
    assert sorted([*late, *(driver.table.result.winners if len(late) < players else ())]) == list(range(players))
    while driver.wait(11):
        assert driver.table.seq < 2000
    assert driver.table.result


@pytest.mark.parametrize("name", GAMES)
def test_unknown_options_and_impossible_numbers_of_players_are_refused(name):
    counts = GAMES[name].seat_counts
    assert 1 <= counts[0] <= counts[-1] <= len(PLAYERS)
    impossible = [({}, players) for players in range(10) if players not in counts]
    for options, players in [({"unheard-of": 1}, usual_count(name)), *impossible]:
        with pytest.raises(InputError):
            GAMES[name].start(options, players)


@pytest.mark.parametrize("name", GAMES)
def test_no_option_of_any_type_crashes_the_start(name):
    players = PLAYERS[: usual_count(name)]
    defaults = TableDriver(*players, game=name).table.options
    refusals = 0
    for option in [*defaults, "unheard-of"]:
        for value in (None, True, -1, 1.5, 10**30, "", "x", [], [[]], ["x", 1], {}, {"x": []}):
            try:
                table = TableDriver(*players, game=name, options=defaults | {option: value}).table
            except InputError:
                refusals += 1
            else:
                assert replace(table).legal
    assert refusals >= 7 * len(defaults) + 12
