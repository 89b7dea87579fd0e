import pytest

from tests.support import refused
from tests.support.tables import MATE_IN_ONE, Sitting
from zugwerk.table import votes
from zugwerk.table.clock import Clock


def propose(sitting, player, kind, seconds=None):
    return sitting.do(votes.propose, sitting.history, player, kind, seconds)


def answer(sitting, player, agrees=True):
    return sitting.do(votes.answer, sitting.history, player, agrees)


def test_a_draw_takes_the_consent_of_everyone_who_still_plays():
    sitting = Sitting("ada", "bob", "cy", "dee")
    sitting.resign("dee")
    propose(sitting, "ada", "draw")
    answer(sitting, "ada")
    answer(sitting, "bob")
    assert sitting.table.result is None
    for outsider in ("dee", "eve"):
        with refused("not-your-seat"):
            answer(sitting, outsider)
    assert answer(sitting, "cy").kind == "draw"
    assert (sitting.table.result.winners, sitting.table.result.places) == ((), (1, 1, 1, 4))


def test_proposing_the_same_is_agreeing_and_another_proposal_must_wait():
    sitting = Sitting()
    propose(sitting, "ada", "draw")
    with refused("proposal-open"):
        propose(sitting, "bob", "adjudication")
    propose(sitting, "bob", "draw")
    assert sitting.table.result.reason == "draw"


@pytest.mark.parametrize("say_no", [lambda sitting: answer(sitting, "bob", False), Sitting.move])
def test_declining_or_moving_on_ends_a_proposal(say_no):
    sitting = Sitting()
    propose(sitting, "ada", "draw")
    sitting.move()
    assert sitting.table.proposal
    say_no(sitting)
    with refused("no-proposal"):
        answer(sitting, "bob")


def test_a_computer_that_leads_declines_a_draw():
    with refused("draw-declined"):
        propose(Sitting("bot", "ada", options={"position": MATE_IN_ONE}), "ada", "draw")
    assert propose(Sitting("ada", "bot", options={"position": MATE_IN_ONE}), "ada", "draw").kind == "draw"


def test_the_evening_can_end_on_material():
    sitting = Sitting(options={"position": MATE_IN_ONE})
    propose(sitting, "bob", "adjudication")
    answer(sitting, "ada")
    assert (sitting.table.result.reason, sitting.table.result.winners) == ("material", (0,))


def test_a_live_game_can_go_on_by_correspondence():
    sitting = Sitting(clock=Clock("game", 60))
    propose(sitting, "ada", "correspondence", 86_400)
    answer(sitting, "bob")
    assert sitting.wait(86_000) is None
    assert sitting.wait(1000).kind == "lapse"


def test_a_takeback_is_an_entry_and_goes_back_to_before_the_askers_last_move():
    sitting = Sitting()
    sitting.move(), sitting.move()
    earlier = sitting.table.position
    sitting.move(), sitting.move()
    propose(sitting, "ada", "takeback")
    entry = answer(sitting, "bob")
    assert (entry.seq, entry.back_to, sitting.table.position, sitting.table.to_move) == (5, 2, earlier, 0)
    assert [kept.seq for kept in sitting.history.line()] == [1, 2]


def test_against_a_computer_moves_are_taken_back_at_once_down_to_the_start():
    sitting = Sitting("ada", "bot")
    for _ in range(4):
        sitting.move()
    propose(sitting, "ada", "takeback")
    sitting.move(sitting.table.legal[-1])
    propose(sitting, "ada", "takeback")
    propose(sitting, "ada", "takeback")
    assert (sitting.table.position, sitting.history.line()) == (sitting.start, [])
    with refused("no-takeback"):
        propose(sitting, "ada", "takeback")


def test_a_takeback_does_not_undo_a_resignation():
    sitting = Sitting("ada", "bob", "cy")
    sitting.move()
    sitting.resign("cy")
    with refused("no-takeback"):
        propose(sitting, "ada", "takeback")


def test_nothing_is_taken_back_in_a_time_trial():
    sitting = Sitting("ada", game="race", trial="class")
    sitting.move()
    with refused("trial-proposal"):
        propose(sitting, "ada", "takeback")
