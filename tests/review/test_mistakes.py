from dataclasses import replace

import pytest

from tests.games.star.coach.test_judge import HANG, QUEEN, TAKE
from tests.support.planting import scripted
from zugwerk.errors import InputError
from zugwerk.games.game import Appraisal
from zugwerk.games.registry import computer_of, rules_of
from zugwerk.games.star.computer import StarComputer
from zugwerk.review.build import build_review
from zugwerk.review.mistakes import judge_try
from zugwerk.review.wording import Wording

TRACK = "\n".join(["X" * 17, f"XS{'O' * 14}X", "X" * 15 + "OX", f"XF{'O' * 14}X", "X" * 17])


def tried(record, mistake, action):
    rules = rules_of(record.game)
    state = rules.load(record.options, record.start)
    for entry in record.entries[: mistake.move.before]:
        state = rules.apply(state, entry.action).state
    return judge_try(rules, computer_of(record.game), state, mistake, action)


def test_a_mistake_is_listed_each_time_that_it_is_made_with_its_line_and_its_reason():
    actions = [HANG, "S5.111-S5.112", "S1.000-S1.001", "S5.112-S5.113"]
    record = scripted("star", {"position": QUEEN.replace("RS4.323", "RS4.323,RS4.313")}, 2, actions)
    mistakes = build_review(record, seconds=0.2).mistakes
    assert [mistake.move.number for mistake in mistakes] == [1, 2, 3, 4]
    assert mistakes[0].explanation.line == (HANG, TAKE)
    assert [mistake.explanation.reason["kind"] for mistake in mistakes] == ["loss", "missed-gain"] * 2


@pytest.mark.parametrize(("piece", "loss", "told"), [("Q", 9, "about 9 points"), ("P", 4, "a loss of only one point")])
def test_a_blunder_is_told_with_the_loss_that_its_lines_show(monkeypatch, piece, loss, told):
    """Whatever the engine makes of it. A pawn is no reason for a blunder, so there the estimate stands, as one."""
    start = f"players=2 rules=late-promotion turn=blue quiet=- blue=KS1.000,NS1.100,{piece}S7.320 green=KS5.000,RS4.323"
    monkeypatch.setattr(StarComputer, "appraise", lambda *_: Appraisal("S7.320-S7.310", 4))
    review = build_review(scripted("star", {"position": start}, 2, ["S1.000-S1.001"]), seconds=0.1)
    (mistake,), (moment,) = review.mistakes, [it for it in review.moments if it.better]
    assert (mistake.loss, moment.loss, bool(mistake.explanation.reason)) == (loss, loss, loss == 9)
    assert told in Wording(review, "star", "en").mistake(mistake)


def test_another_try_is_judged_and_the_better_move_is_never_faulted():
    record = scripted("star", {"position": QUEEN}, 2, [HANG, TAKE])
    (mistake,) = build_review(record, seconds=0.1).mistakes
    assert tried(record, mistake, mistake.better).grade == "best"
    again = tried(record, mistake, "S1.310-S6.313")
    assert (again.move.action, again.explanation.line[0]) == ("S1.310-S6.313",) * 2
    with pytest.raises(InputError):
        tried(record, mistake, TAKE)


def test_no_line_goes_on_after_the_last_round_of_a_short_game():
    record = scripted("star", {"position": QUEEN, "rounds": 1}, 2, [HANG, "S5.111-S5.112"])
    _, last = build_review(record, seconds=0.1).mistakes
    assert last.explanation.line == ("S5.111-S5.112",)


def test_a_game_that_explains_nothing_is_played_on_until_the_crash():
    actions = ["1,1", "2,1", "4,1", "7,1", "11,1"]
    (mistake,) = build_review(record := scripted("race", {"track": TRACK}, 1, actions)).mistakes
    explanation = tried(record, mistake, "11,1").explanation
    played_on = scripted("race", {"track": TRACK}, 1, [*actions[:-1], *explanation.line])
    assert (len(explanation.line), played_on.entries[-1].effects[-1]["type"]) == (2, "out")
    assert (explanation.better[0], explanation.reason) == (mistake.better, None)


def test_a_review_from_before_the_list_has_the_mistakes_among_its_key_moments():
    review = build_review(scripted("star", {"position": QUEEN}, 2, [HANG, TAKE]), seconds=0.1)
    assert replace(review, mistakes=None).known_mistakes == (replace(review.mistakes[0], explanation=None),)
