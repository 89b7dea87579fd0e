from dataclasses import replace

import pytest

from tests.support.planting import report_on, scripted
from zugwerk.characters.lines import with_names
from zugwerk.games.race.game import GAME as RACE
from zugwerk.games.star.game import GAME
from zugwerk.review.build import build_review
from zugwerk.review.model import Figures
from zugwerk.table.model import Seat

# Blue's queen can go where a pawn takes it.
QUEENS = "players=2 rules=- turn=blue quiet=- blue=KS1.000,QS1.300,PS1.111 green=KS5.000,QS5.010,PS8.311"
# Blue's queen mates next to the king, with the rook behind her.
MATE_IN_ONE = "players=2 rules=- turn=blue quiet=- blue=KS1.000,QS5.311,RS5.131 green=KS5.000,PS2.333"


def star(position, *actions):
    return scripted("star", {"position": position}, 2, actions)


def hanging_queen():
    state = GAME.start({"position": QUEENS}, 2)
    for action in GAME.legal(state):
        after = GAME.apply(state, action).state
        takes = [reply for reply in GAME.legal(after) if reply[:6] == "S8.311" and reply[-6:] == action[-6:]]
        if action.startswith("S1.300") and takes:
            return star(QUEENS, action, takes[0])
    raise AssertionError("the queen cannot be hung")


def text_of(record, language):
    seats = [Seat("local", seat.colour, seat.name) for seat in record.seats]
    report = report_on(record, build_review(record, seconds=0.1), language)
    return with_names(" ".join(fact for part in report.values() for facts in part for fact in facts), seats, language)


def test_a_hung_queen_is_a_blunder_with_a_better_move_and_its_capture_the_turning_point():
    record = hanging_queen()
    review = build_review(record, seconds=0.1)
    blunder, turn = review.moments
    assert (blunder.kind, blunder.move.number, blunder.move.before) == ("blunder", 1, 0)
    assert blunder.better in set(GAME.legal(GAME.start(record.options, 2))) - {blunder.move.action}
    assert (turn.kind, turn.move.number, turn.leader) == ("turning-point", 2, 1)
    assert review.chart == ((10, 10), (10, 10), (1, 10))
    assert [figures.blunders for figures in review.figures] == [1, 0]


def test_a_missed_mate_names_a_move_that_mates():
    (moment,) = build_review(star(MATE_IN_ONE, "S1.000-S1.001"), seconds=0.1).moments
    assert moment.kind == "missed-win"
    assert GAME.result(GAME.apply(GAME.start({"position": MATE_IN_ONE}, 2), moment.better).state).winners == (0,)


def test_a_mate_that_would_not_end_the_game_can_be_missed_too():
    others = "red=KS2.000,QS2.100 purple=KS5.000,RS4.010,RS4.001,RS4.100"
    position = f"players=5 rules=elimination turn=blue quiet=- blue=KS1.000,QS5.311,RS5.131 {others}"
    record = scripted("star", {"position": position}, 5, ["S1.000-S1.001"])
    assert [moment.kind for moment in build_review(record, seconds=0.1).moments] == ["missed-win"]


def test_a_mate_that_is_given_is_no_mistake():
    assert build_review(star(MATE_IN_ONE, "S5.311-S5.111"), seconds=0.1).moments == ()


def test_the_move_after_which_a_car_cannot_brake_in_time_is_the_blunder_and_not_the_crash():
    track = "XXXXXXXXX\nXSOOOOOOX\nXXXXXXXOX\nXFOOOOOOX\nXXXXXXXXX"
    record = scripted("race", {"track": track}, 1, ["1,1", "2,1", "4,1", "7,1"])
    review = build_review(record)
    assert [(moment.kind, moment.move.action, moment.loss) for moment in review.moments] == [("blunder", "7,1", None)]
    assert review.unit == "moves"


def test_a_game_under_earlier_rules_is_charted_but_not_judged():
    review = build_review(replace(hanging_queen(), revision=0))
    assert review.chart[-1] == (1, 10)
    assert [moment.better for moment in review.moments] == [None]


def test_progress_rises_to_the_end():
    shares = []
    build_review(hanging_queen(), seconds=0, progress=shares.append)
    assert shares == sorted(shares)
    assert shares[0] < shares[-1] == 1


def test_the_plain_report_tells_the_game_in_both_languages():
    record = hanging_queen()
    way = record.entries[1].action.replace(".", "·").replace("-", "×")
    assert f"Ben took the lead with move 2 (Pawn takes queen {way})." in text_of(record, "en")
    assert f"Ben übernahm mit Zug 2 (Bauer schlägt Dame {way}) die Führung." in text_of(record, "de")


def test_a_report_names_a_mate_as_the_move_list_does():
    assert "Zug 1 (König S1·000–S1·001) ein Matt. Besser war Dame S5·311–S5·111 #." in text_of(
        star(MATE_IN_ONE, "S1.000-S1.001"), "de"
    )


def test_a_report_names_a_move_of_a_race_by_its_velocity_with_y_up():
    track = "\n".join(["X" * 8, "XOOOOOFX", "XSOOOOFX", "X" * 8])
    state = RACE.apply(RACE.start({"track": track}, 1), "1,2").state
    assert RACE.describe(state, "2,1", {}) == "(1,\N{NO-BREAK SPACE}1)"


@pytest.mark.parametrize(
    ("first", "second", "praised"),
    [
        ((60, 40, 16), (60, 35, 9), []),
        ((60, 40, 9), (60, 35, 16), ["{0}"]),
        ((20, 15, 4), (60, 35, 5), []),
        ((1, 1, 0), (60, 50, 1), []),
    ],
)
def test_the_most_accurate_has_the_most_sound_moves_and_no_more_blunders_than_anybody(first, second, praised):
    record = star(QUEENS)
    review = replace(build_review(record), figures=(Figures(*first, 0, None), Figures(*second, 0, None)))
    portraits = [paragraph[0] for paragraph in report_on(record, review, "en")["players"]]
    assert [text[:3] for text in portraits if "most accurate" in text] == praised


def test_a_game_without_moves_has_a_report_too():
    assert "Ada made no move." in text_of(star(QUEENS), "en")
