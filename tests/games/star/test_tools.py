import pytest

from tests.support.schemas import assert_has_type
from tests.support.star import skirmish
from zugwerk.errors import InputError
from zugwerk.games import star
from zugwerk.games.star.rules import standing_mate
from zugwerk.games.star.schema import Advice, Replay, Threats
from zugwerk.games.star.tools import TOOLBOX

MATE_IN_ONE = "players=2 rules=- turn=blue quiet=- blue=KS1.000,RS2.110,QS8.111 green=KS5.000,PS3.000,PS4.001"
RED_CAN_HELP = (
    "players=3 rules=help-duty turn=blue quiet=- "
    "blue=KS2.000,QS1.111,RS6.110 red=KS3.000,RS7.110 purple=KS4.000,PS5.333"
)


def run(name, **request):
    answer = TOOLBOX.tools[name].run(request)
    assert_has_type(answer, {"play": Replay, "replay": Replay, "best": Advice, "threats": Threats}[name])
    return answer


def test_a_request_without_a_position_begins_at_the_start():
    view = run("play", players=4, rules=["wormhole"])["view"]
    assert (len(view["board"]), view["rules"], view["tips"]) == (80, ["wormhole"], [1, 2, 3, 4])


def test_a_replay_gives_each_step_a_moment_from_which_it_can_be_played_alone():
    actions = ["S2.111-S2.211", "lapse", "S4.111-S4.211", "leave:0", "turn:2"]
    steps = run("replay", players=3, actions=actions)["steps"]
    for count, (action, step) in enumerate(zip(actions, steps, strict=True), start=1):
        alone = run("play", **step["before"], actions=[action])["view"]
        whole = run("replay", players=3, actions=actions[:count])["view"]
        assert (alone["position"], alone["lapses"]) == (whole["position"], whole["lapses"])


def test_the_move_can_be_handed_to_any_colour():
    assert run("play", position=MATE_IN_ONE, actions=["turn:1"])["view"]["turn"] == 1


def test_a_waiting_mate_keeps_its_maker_from_one_request_to_the_next():
    view = run("play", position=RED_CAN_HELP, actions=["S1.111-S4.111"])["view"]
    assert (view["waiting"], view["helped"]) == ([[2, 0]], [2])
    after = run("play", position=view["position"], waiting=view["waiting"], actions=["lapse"])["view"]
    assert after["outcome"] == {"reason": "mate", "winners": [0], "mated": 2}


def test_the_engine_names_three_moves_with_their_paths_and_everybodys_standing():
    answer = run("best", position=MATE_IN_ONE)
    first, *others = answer["moves"]
    assert (first["action"], first["score"], len(others)) == ("S8.111-S5.111", 999, 2)
    assert first["path"] == ["S8.111", "S8.122", "S8.133", "S5.133", "S5.122", "S5.111"]
    assert answer["standings"][0] > 0 > answer["standings"][1]


def test_at_an_even_table_nobody_is_ahead():
    assert run("best", players=4)["standings"] == pytest.approx([0] * 4, abs=0.3)


def test_threats_are_the_attacks_on_an_army_and_its_moves_into_attack():
    line = "players=2 rules=- turn=blue quiet=- blue=KS1.000,RS1.320 green=KS5.000,RS8.320,PS2.330"
    answer = run("threats", position=line, seat=0)
    assert (answer["serious"], answer["parried"]) == ([["S8.320", "S1.320"]], [])
    assert "S1.020" in answer["risky"]["S1.320"], "a piece does not shield the cell that it retreats to"
    assert "S1.321" not in answer["risky"]["S1.320"]


@pytest.mark.parametrize(("piece", "verdict"), [("R", "parried"), ("Q", "serious")])
def test_an_attack_on_a_guarded_piece_is_serious_only_by_a_cheaper_one(piece, verdict):
    line = f"players=2 rules=- turn=blue quiet=- blue=KS1.220,{piece}S1.320,PS1.001 green=KS5.000,RS8.320"
    assert run("threats", position=line, seat=0)[verdict] == [["S8.320", "S1.320"]]


@pytest.mark.parametrize(
    ("name", "request_", "code"),
    [
        ("play", {"position": 7}, "star-bad-request"),
        ("play", {"position": ""}, "star-field-missing"),
        ("play", {"players": "2"}, "star-bad-request"),
        ("play", {"players": 9}, "star-players"),
        ("play", {"rules": "wormhole"}, "star-bad-option"),
        ("play", {"colour": "blue"}, "star-bad-request"),
        ("play", {"actions": ["lapse", "lapse"]}, "star-bad-request"),
        ("play", {"actions": [None]}, "star-bad-request"),
        ("play", {"actions": ["S1.000-S5.000"]}, "star-out-of-reach"),
        ("play", {"actions": ["turn:5"]}, "star-bad-request"),
        ("play", {"actions": ["leave:5"]}, "star-already-out"),
        ("play", {"position": MATE_IN_ONE, "waiting": [[1, 0]]}, "star-bad-request"),
        ("play", {"position": MATE_IN_ONE, "waiting": [[[], {}]]}, "star-bad-request"),
        ("play", {"position": MATE_IN_ONE, "lapses": ["0"]}, "star-bad-request"),
        ("replay", {"position": MATE_IN_ONE, "actions": ["S8.111-S5.111", "lapse"]}, "star-game-over"),
        ("replay", {"position": MATE_IN_ONE, "actions": ["S8.111-S5.111", "turn:0"]}, "star-game-over"),
        ("replay", {"actions": ["lapse"] * 5001}, "star-bad-request"),
        ("threats", {"seat": True}, "star-bad-request"),
        ("threats", {"seat": 2}, "star-bad-request"),
        ("best", {"position": "players=2"}, "star-field-missing"),
    ],
)
def test_a_bad_request_is_refused_with_its_reason(name, request_, code):
    with pytest.raises(InputError) as refusal:
        run(name, **request_)
    assert refusal.value.code == code


def test_the_line_of_a_mated_position_loads_as_mated():
    ended = run("play", position=MATE_IN_ONE, actions=["S8.111-S5.111"])["view"]
    copied = run("play", position=ended["position"])["view"]
    assert (copied["outcome"], copied["notes"]) == (ended["outcome"], ended["notes"])
    assert ended["outcome"]["mated"] == 1


def test_a_copied_mate_never_names_a_wrong_winner_whatever_the_rules():
    mates = 0
    for position in map(skirmish, range(60)):
        if position.variant.elimination or standing_mate(position):
            continue
        for ended in (star.play(position, move) for move in star.legal_moves(position)):
            if ended.outcome and ended.outcome.reason == "mate" and len(ended.living) > 1:
                copied = run("play", position=star.format_position(ended))["view"]["outcome"]
                assert copied["winners"] in ([list(ended.outcome.winners)] + [[]] * position.variant.help_duty)
                mates += 1
    assert mates
