from dataclasses import replace

import pytest

from tests.support.star import after, position
from zugwerk.games import star
from zugwerk.games.star.computer import engine
from zugwerk.games.star.engine import Style
from zugwerk.games.star.engine.settings import STRENGTHS

GIFT = {"blue": "KS2.000 RS4.313 PS2.111", "red": "KS3.000 QS4.221", "purple": "KS4.000 PS1.333"}


@pytest.fixture
def bonus(monkeypatch):
    """What gifts and traps add to a move's score, in pawns, at a depth at which the search cannot see them."""

    def score(start, move, weighs_chances):
        strength = replace(STRENGTHS["master"], depth=1, weighs_chances=weighs_chances)
        monkeypatch.setitem(STRENGTHS, "master", strength)
        ranking = engine().search(start, nodes=20_000, style=Style(favours={move: 100}, turn_order=False)).ranking
        return dict(ranking)[move]

    return lambda start, move: score(start, star.parse_move(move), True) - score(start, star.parse_move(move), False)


def can_mate_after_every_reply(now):
    replies = [star.play(now, reply) for reply in star.legal_moves(now)]
    return all(any(star.play(reply, move).outcome for move in star.legal_moves(reply)) for reply in replies)


def test_a_move_that_lets_one_opponent_mate_another_is_a_gift(bonus):
    start = position(3, **GIFT)
    assert after(start, "S4.313-S4.311", "S4.221-S4.111").outcome.winners == (1,)
    assert bonus(start, "S4.313-S4.311") == pytest.approx(-25)
    assert bonus(start, "S2.111-S2.211") == 0


def test_with_elimination_one_opponent_may_mate_another(bonus):
    assert bonus(position(3, "elimination", **GIFT), "S4.313-S4.311") == 0


def test_a_mate_that_only_a_third_player_could_stop_is_a_trap(bonus):
    start = position(3, blue="KS2.000 QS4.221 RS4.313", red="KS3.000 PS3.111", purple="KS4.000 PS1.333")
    assert can_mate_after_every_reply(after(start, "S4.313-S4.311", "S3.111-S3.211"))
    assert bonus(start, "S4.313-S4.311") > 10


def test_a_threat_that_its_victim_can_parry_is_worth_a_little(bonus):
    start = position(3, blue="KS2.000 QS4.221 RS4.313", red="KS3.000 PS3.111", purple="KS4.000 RS4.100 PS1.333")
    assert 0 < bonus(start, "S4.313-S4.311") < 3


def test_a_trap_that_another_player_would_spring_first_is_as_bad_as_a_gift(bonus):
    start = position(3, blue="KS2.000 RS3.320 PS2.111", red="KS3.000 PS1.333", purple="KS4.000 QS3.222 RS3.301 RS3.311")
    assert can_mate_after_every_reply(after(start, "S3.320-S3.300"))
    assert bonus(start, "S3.320-S3.300") == pytest.approx(-25)
