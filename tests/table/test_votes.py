import pytest

from tests.support import refused
from tests.support.tables import MATE_IN_ONE, TableDriver
from zugwerk.table import votes
from zugwerk.table.clock import Clock


def propose(driver, player, kind, seconds=None):
    return driver.do(votes.propose, driver.history, player, kind, seconds)


def answer(driver, player, agrees=True):
    return driver.do(votes.answer, driver.history, player, agrees)


def test_a_draw_takes_the_consent_of_everyone_who_still_plays():
    driver = TableDriver("ada", "bob", "cy", "dee")
    driver.resign("dee")
    propose(driver, "ada", "draw")
    answer(driver, "ada")
    answer(driver, "bob")
    assert driver.table.result is None
    for outsider in ("dee", "eve"):
        with refused("not-your-seat"):
            answer(driver, outsider)
    assert answer(driver, "cy").kind == "draw"
    assert (driver.table.result.winners, driver.table.result.places) == ((), (1, 1, 1, 4))


def test_proposing_the_same_is_agreeing_and_another_proposal_must_wait():
    driver = TableDriver()
    propose(driver, "ada", "draw")
    with refused("proposal-open"):
        propose(driver, "bob", "adjudication")
    propose(driver, "bob", "draw")
    assert driver.table.result.reason == "draw"


@pytest.mark.parametrize("say_no", [lambda driver: answer(driver, "bob", False), TableDriver.move])
def test_declining_or_moving_on_ends_a_proposal(say_no):
    driver = TableDriver()
    propose(driver, "ada", "draw")
    driver.move()
    assert driver.table.proposal
    say_no(driver)
    with refused("no-proposal"):
        answer(driver, "bob")


def test_a_computer_that_leads_declines_a_draw():
    with refused("draw-declined"):
        propose(TableDriver("bot", "ada", options={"position": MATE_IN_ONE}), "ada", "draw")
    assert propose(TableDriver("ada", "bot", options={"position": MATE_IN_ONE}), "ada", "draw").kind == "draw"


def test_a_game_can_end_on_material():
    driver = TableDriver(options={"position": MATE_IN_ONE})
    propose(driver, "bob", "adjudication")
    answer(driver, "ada")
    assert (driver.table.result.reason, driver.table.result.winners) == ("material", (0,))


def test_a_live_game_can_go_on_by_correspondence():
    driver = TableDriver(clock=Clock("game", 60))
    propose(driver, "ada", "correspondence", 86_400)
    answer(driver, "bob")
    assert driver.wait(86_000) is None
    assert driver.wait(1000).kind == "lapse"


def test_a_takeback_is_an_entry_and_goes_back_to_before_the_askers_last_move():
    driver = TableDriver()
    driver.move(), driver.move()
    earlier = driver.table.position
    driver.move(), driver.move()
    propose(driver, "ada", "takeback")
    entry = answer(driver, "bob")
    assert (entry.seq, entry.back_to, driver.table.position, driver.table.to_move) == (5, 2, earlier, 0)
    assert [kept.seq for kept in driver.history.line()] == [1, 2]


def test_against_a_computer_moves_are_taken_back_at_once_down_to_the_start():
    driver = TableDriver("ada", "bot")
    for _ in range(4):
        driver.move()
    propose(driver, "ada", "takeback")
    driver.move(driver.table.legal[-1])
    propose(driver, "ada", "takeback")
    propose(driver, "ada", "takeback")
    assert (driver.table.position, driver.history.line()) == (driver.start, [])
    with refused("no-takeback"):
        propose(driver, "ada", "takeback")


def test_a_takeback_does_not_undo_a_resignation():
    driver = TableDriver("ada", "bob", "cy")
    driver.move()
    driver.resign("cy")
    with refused("no-takeback"):
        propose(driver, "ada", "takeback")


def test_nothing_is_taken_back_in_a_time_trial():
    driver = TableDriver("ada", game="race", trial="class")
    driver.move()
    with refused("trial-proposal"):
        propose(driver, "ada", "takeback")


def test_a_takeback_returns_the_clocks_to_where_they_stood_before_the_move():
    driver = TableDriver(clock=Clock("game", 60, 10))
    for _ in range(3):
        driver.move(after=1)
        driver.now += 3
        propose(driver, "ada", "takeback")
        answer(driver, "bob")
        assert driver.table.clock.left == (60, 60)
    driver.move(after=4)
    driver.move(after=7)
    before = driver.table.clock.left
    driver.move(after=20)
    driver.move(after=2)
    propose(driver, "ada", "takeback")
    answer(driver, "bob")
    assert driver.table.clock.left == before == (66.5, 63.5)
    assert driver.table.deadline == driver.now + 67


def test_a_proposal_that_is_declined_or_passed_over_is_kept_until_its_maker_moves():
    driver = TableDriver()
    propose(driver, "ada", "draw")
    answer(driver, "ada", agrees=False)
    assert driver.table.declined is None
    propose(driver, "ada", "draw")
    answer(driver, "bob", agrees=False)
    assert (driver.table.declined.kind, driver.table.declined.waiting) == ("draw", (1,))
    driver.move()
    assert driver.table.declined is None
    propose(driver, "ada", "takeback")
    driver.move()
    assert (driver.table.proposal, driver.table.declined.kind) == (None, "takeback")


def test_nothing_ends_a_game_before_everyone_has_come():
    driver = TableDriver("ada", "bob", "vacant")
    for player in ("ada", "bob"):
        with refused("not-started"):
            driver.resign(player)
        for kind in ("draw", "adjudication"):
            with refused("not-started"):
                propose(driver, player, kind)
