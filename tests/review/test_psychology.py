"""Each pattern is planted in a whole game, which is then reviewed as any other."""

from random import Random

import pytest

from tests.support.planting import Player, planted, scripted
from zugwerk.games.race.drivers.judge import Judge
from zugwerk.games.race.drivers.levels import STYLES, rank_moves, rank_start_points
from zugwerk.games.race.game import GAME as RACE
from zugwerk.review.build import build_review
from zugwerk.review.promises import Message

pytestmark = pytest.mark.slow("plays a whole game for each habit")

ROUNDS = 50
ADA, BEN, CLEO, DAN = range(4)


def review_of(habits=(), chat=(), seed=1):
    record = planted(seed, ROUNDS, habits)
    return build_review(record, [Message(number, *said) for number, said in enumerate(chat, start=1)], seconds=0)


def ranked(race):
    """The actions of a race with their costs, best first."""
    if race.round == 0:
        return rank_start_points(Judge(race), race)
    return [(cost, move.action) for cost, move in rank_moves(Judge(race), race, STYLES["master"])]


def found(review):
    return {(finding.kind, *finding.seats) for finding in review.findings}


def keen(rule):
    """A player whose wish to hurt a rival is `rule(round, rival)`."""
    return type("Keen", (Player,), {"keenness": lambda self, table, rival: rule(table.seq // 4, rival)})


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_nothing_is_found_in_a_game_without_habits(seed):
    assert found(review_of(seed=seed)) == set()


def test_revenge_is_found_with_the_moves_that_hit_back():
    class Avenger(Player):
        def keenness(self, table, rival):
            return 1 if rival in self.hit_by else 0.02

    bully = keen(lambda _, rival: 0.6 if rival == BEN else 0.25)
    review = review_of({ADA: bully, BEN: Avenger, CLEO: bully, DAN: bully})
    assert found(review) == {("revenge", BEN)}
    (finding,) = review.findings
    assert len(finding.moves) == finding.count >= 3
    assert {move.seat for move in finding.moves} == {BEN}


def test_thinking_longer_and_thinking_less_after_a_loss_are_found():
    def paced(factor):
        return type(
            "Paced", (Player,), {"seconds": lambda self: Player.seconds(self) * (factor if self.since_loss < 2 else 1)}
        )

    assert found(review_of({ADA: paced(4), CLEO: paced(0.2)})) == {("hesitant", ADA), ("hasty", CLEO)}


@pytest.mark.parametrize(("slips_after_a_loss", "expected"), [(0.7, {("rattled", ADA)}), (0.1, set())])
def test_worse_moves_after_a_loss_are_found(slips_after_a_loss, expected):
    """In a race, where what a move loses is exact."""
    dice, options, actions, since_loss = Random(1), {"track": "oval", "laps": 5}, [], 99
    race = RACE.start(options, 1)
    while RACE.to_move(race) is not None:
        (least, best), *others = ranked(race)[:9]
        slips = [action for cost, action in others if 1 <= cost - least <= 4]
        slipped = slips and dice.random() < (slips_after_a_loss if since_loss < 2 else 0.1)
        actions.append(slips[-1] if slipped else best)
        race, since_loss = RACE.apply(race, actions[-1]).state, 0 if slipped else since_loss + 1
    assert found(build_review(scripted("race", options, 1, actions))) == expected


def test_two_who_spare_each_other_are_silent_allies_only_if_they_said_nothing():
    ally = keen(lambda _, rival: 0 if rival in (ADA, CLEO) else 0.6)
    assert found(review_of({ADA: ally, CLEO: ally})) == {("silent-alliance", ADA, CLEO)}
    spoken = [(seq, seat, text) for seq in range(0, 200, 48) for seat, text in ((ADA, "Cleo, truce?"), (CLEO, "Yes"))]
    review = review_of({ADA: ally, CLEO: ally}, spoken)
    assert found(review) == {("word-kept", ADA), ("word-kept", CLEO)}
    assert {promise.outcome for promise in review.promises} == {"kept"}


def test_a_broken_word_is_found_with_its_message_and_its_moves():
    traitor = keen(lambda round_, rival: 1 if rival == BEN and 20 <= round_ < 32 else 0.2)
    trusting = keen(lambda round_, rival: 0 if rival == ADA and 20 <= round_ < 32 else 0.25)
    review = review_of(
        {ADA: traitor, BEN: trusting}, [(0, DAN, "Good luck!"), (80, ADA, "Ben, ich greife dich nicht an")]
    )
    (finding,) = review.findings
    assert (finding.kind, finding.seats, finding.messages) == ("word-broken", (ADA,), (2,))
    (promise,) = review.promises
    assert (promise.outcome, promise.move) == ("broken", finding.moves[0])


def test_announced_attacks_are_told_from_empty_words():
    doer = keen(lambda _, rival: 1 if rival == DAN else 0.1)
    talker = keen(lambda _, rival: 0 if rival == CLEO else 0.7)
    chat = [
        (seq, *said)
        for seq in range(0, 200, 48)
        for said in ((ADA, "Everyone against Dan!"), (BEN, "Ich greife Cleo an"))
    ]
    assert found(review_of({ADA: doer, BEN: talker}, chat)) == {("word-acted", ADA), ("word-empty", BEN)}
