"""Each pattern is planted in a whole game, which is then reviewed as any other."""

import json
from dataclasses import astuple
from random import Random
from zlib import crc32

import pytest

from tests.support import ROOT
from tests.support.planting import Player, planted, scripted
from zugwerk.characters.state import Pact
from zugwerk.games.game import Appraisal
from zugwerk.games.race.drivers.judge import Judge
from zugwerk.games.race.drivers.levels import STYLES, rank_moves, rank_start_points
from zugwerk.games.race.game import GAME as RACE
from zugwerk.games.registry import computer_of
from zugwerk.games.star import format_position
from zugwerk.games.star.computer import StarComputer
from zugwerk.games.star.game import GAME as STAR
from zugwerk.review.analysis import analyse
from zugwerk.review.build import build_review

pytestmark = pytest.mark.slow("plays a whole game for each habit")

ROUNDS = 50
ADA, BEN, CLEO, DAN = range(4)
APPRAISALS = ROOT / "tests/fixtures/planted-appraisals.json"


@pytest.fixture(autouse=True, scope="module")
def _stored_appraisals():
    """The engine's verdicts are stored, or each change to it would draw anew the lot of a false alarm.

    After a change to the games, delete the file and run this module in one process.
    """
    is_stored, appraise = APPRAISALS.exists(), StarComputer.appraise
    known = json.loads(APPRAISALS.read_bytes()) if is_stored else {}

    def recalled(computer, state, action, seconds):
        key = f"{crc32(f'{format_position(state.position)} {action}'.encode()):x}"
        if not is_stored:
            best, loss, *flags = astuple(appraise(computer, state, action, seconds))
            known[key] = [best, round(loss, 2), *map(int, flags)]
        return Appraisal(*known[key])

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(StarComputer, "appraise", recalled)
        yield
    if not is_stored:
        APPRAISALS.write_text(json.dumps(known, separators=(",", ":")) + "\n", encoding="utf-8")


def review_of(habits=(), pacts=(), seed=1):
    return build_review(planted(seed, ROUNDS, habits), pacts, seconds=0)


def pact(one, other, target=None, made=0, **more):
    return Pact("truce" if target is None else "attack", one, other, target, made, 0, ROUNDS, **more)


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
    review = review_of({ADA: bully, BEN: Avenger, CLEO: bully, DAN: bully}, seed=3)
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


def test_two_who_spare_each_other_are_silent_allies_only_if_they_made_no_pact():
    ally = keen(lambda _, rival: 0 if rival in (ADA, CLEO) else 0.6)
    assert found(review_of({ADA: ally, CLEO: ally})) == {("silent-alliance", ADA, CLEO)}
    review = review_of({ADA: ally, CLEO: ally}, [pact(ADA, CLEO)])
    assert found(review) == {("word-kept", ADA), ("word-kept", CLEO)}
    assert {promise.outcome for promise in review.promises} == {"kept"}


def test_a_broken_word_is_found_with_the_lines_of_both_sides_and_its_moves():
    traitor = keen(lambda round_, rival: 1 if rival == BEN and 20 <= round_ < 32 else 0.2)
    trusting = keen(lambda round_, rival: 0 if rival == ADA and 20 <= round_ < 32 else 0.25)
    record = planted(1, ROUNDS, {ADA: traitor, BEN: trusting})
    turns = analyse(record, STAR, computer_of("star"), 0, lambda share: None).turns
    blows = [turn.move for turn in turns if turn.seat == ADA and BEN in turn.hurt and 80 < turn.move.seq <= 128]
    broken = {"ending": "broken", "ended_by": ADA, "offer": 1}
    pacts = [pact(ADA, BEN, made=blow.before, ended=blow.seq, **broken) for blow in blows]
    review = build_review(record, pacts, {1: [2, 3]}, seconds=0)
    (finding,) = review.findings
    assert (finding.kind, finding.seats, {*finding.messages}) == ("word-broken", (ADA,), {2, 3})
    assert [(promise.outcome, promise.move) for promise in review.promises] == [("broken", blow) for blow in blows]


def test_pacts_that_were_acted_on_are_told_from_empty_words():
    doer = keen(lambda _, rival: 1 if rival == DAN else 0.1)
    talker = keen(lambda _, rival: 0 if rival == DAN else 0.7)
    review = review_of({ADA: doer, BEN: talker}, [pact(ADA, BEN, DAN)])
    assert {it for it in found(review) if it[0] != "word-kept"} == {("word-acted", ADA), ("word-empty", BEN)}


def test_a_pact_that_was_undone_was_never_made():
    assert review_of(pacts=[pact(ADA, BEN, ended=3, ending="undone")]).promises == ()
