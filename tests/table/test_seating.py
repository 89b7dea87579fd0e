from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import refused
from tests.support.tables import TableDriver, at, seat_of
from zugwerk.table import seating
from zugwerk.table.clock import LAG_SECONDS, Clock

COLOURS = ("blue", "red", "green", "yellow", "purple", "turquoise", "orange", "pink")


def test_the_game_and_its_clock_start_when_the_last_seat_is_taken():
    driver = TableDriver("ada", "vacant", "vacant", clock=Clock("move", 30))
    driver.do(seating.join, 1, "bob", "Bob")
    assert driver.table.status == "waiting"
    driver.wait(100)
    driver.do(seating.refill, "ada", 2, seat_of("bot"))
    assert (driver.table.status, driver.table.deadline) == ("playing", 130 + LAG_SECONDS)


def test_before_the_start_the_host_clears_any_seat_and_a_guest_only_their_own():
    driver = TableDriver("ada", "bob", "cy", "vacant")
    for index, wanted in ((2, seating.VACANT), (1, seat_of("bot"))):
        with refused("not-host"):
            driver.do(seating.refill, "bob", index, wanted)
    driver.do(seating.refill, "bob", 1, seating.VACANT)
    driver.do(seating.refill, "ada", 2, seating.VACANT)
    assert driver.table.members == {"ada"}


def test_after_the_start_no_seat_is_cleared():
    with refused("started"):
        TableDriver().do(seating.refill, "ada", 1, seating.VACANT)


def test_a_seat_with_a_new_link_stays_with_its_player_until_the_link_is_used():
    table = seating.reissue(TableDriver().table, "ada", 1)
    assert (table.seats[1].player, table.seats[1].invitation, table.status) == ("bob", 1, "playing")
    assert seating.join(table, 1, "bob2", "Bob", at(0)).members == {"ada", "bob2"}


def test_a_host_cannot_take_a_strangers_seat_by_a_new_link():
    table = TableDriver(listed=True).table
    with refused("public-reissue"):
        seating.reissue(table, "ada", 1)
    with refused("not-host"):
        seating.reissue(table, "bob", 0)
    assert seating.reissue(table, "bob", 1).seats[1].invitation_open


def test_only_a_table_in_the_lobby_has_seats_for_anyone():
    assert seating.free_seat(TableDriver("ada", "vacant", listed=True).table) == 1
    with refused("private"):
        seating.free_seat(TableDriver("ada", "vacant").table)
    with refused("table-full"):
        seating.free_seat(TableDriver(listed=True).table)


@given(st.permutations(COLOURS), st.lists(st.booleans(), min_size=2, max_size=8))
def test_whoever_picks_a_colour_gets_it_and_no_two_seats_share_one(colours, picks):
    seats = [replace(seat_of("bot"), colour=colour * picked) for colour, picked in zip(colours, picks, strict=False)]
    table = seating.open_table("table", "star", {}, "ada", seats, Clock(), at(0))
    assert len({seat.colour for seat in table.seats} & set(COLOURS)) == len(seats)
    assert all(asked.colour in ("", got.colour) for asked, got in zip(seats, table.seats, strict=True))


def test_a_colour_is_swapped_with_a_computers_but_not_taken_from_a_person():
    table = TableDriver("ada", "bot", "bob").table
    own, computers, bobs = (seat.colour for seat in table.seats)
    assert [seat.colour for seat in seating.restyle(table, "ada", 0, computers, None).seats] == [computers, own, bobs]
    with refused("colour-taken"):
        seating.restyle(table, "ada", 0, bobs, None)


def test_a_computer_minds_the_seat_of_a_player_who_has_vanished_until_they_act():
    driver = TableDriver("bob", "ada", clock=Clock("game", 60))
    driver.wait(25)
    driver.do(seating.call_stand_in, "ada", {"ada"}, 20)
    assert (driver.table.waits_for_computer, driver.table.deadline) == (True, None)
    assert driver.move().note == "stand-in"
    driver.move()
    driver.do(seating.join, 0, "bob", "Bob")
    assert driver.table.waits_for == "bob"


@pytest.mark.parametrize(
    ("connected", "seconds", "clock"),
    [({"bob"}, 25, Clock()), (set(), 19, Clock()), (set(), 25, Clock("correspondence"))],
)
def test_no_computer_steps_in_for_one_who_is_there_or_may_yet_come(connected, seconds, clock):
    driver = TableDriver("bob", "ada", clock=clock)
    driver.wait(seconds)
    with refused("not-vanished"):
        driver.do(seating.call_stand_in, "ada", connected, 20)


@pytest.mark.parametrize(("order", "kept"), [([1, 0], ["o", "x"]), (None, ["", ""])])
def test_in_a_rematch_the_usual_marks_go_where_the_usual_colours_go(order, kept):
    table = TableDriver("ada", "bob", game="race").table
    assert [seat.mark for seat in table.seats] == ["x", "o"]
    seats = seating.rematch_seats(table, "ada", order)
    assert [seat.mark for seat in seats] == kept
    assert [seat.colour for seat in seats] == (["red", "blue"] if order else ["", ""])


def test_in_a_rematch_the_seats_rotate_and_the_others_are_kept_for_their_players():
    table = TableDriver("ada", "bob", "bot").table
    seats = seating.rematch_seats(table, "bob", None)
    assert [(seat.kind, seat.player, seat.reserved_for) for seat in seats] == [
        ("local", "bob", None),
        ("bot", None, None),
        ("invite", None, "ada"),
    ]
    with refused("bad-order"):
        seating.rematch_seats(table, "bob", [0, 0, 1])
