import pytest

from tests.support.schemas import assert_has_type
from tests.support.star import skirmish
from zugwerk.errors import InputError
from zugwerk.games import star
from zugwerk.games.star import moves
from zugwerk.games.star.board import NAMES
from zugwerk.games.star.schema import Inspection, MateReport, Threats
from zugwerk.games.star.tools import TOOLBOX

MATED = {"blue": "KS1.000 QS5.111 RS2.110", "green": "KS5.000 PS5.330"}


def ask(tool, armies, rules="-", **request):
    fields = " ".join(f"{colour}={','.join(army.split())}" for colour, army in armies.items())
    line = f"players={len(armies)} rules={rules} turn=blue quiet=- {fields}"
    answer = TOOLBOX.tools[tool].run({"position": line, **request})
    assert_has_type(answer, {"inspect": Inspection, "mate": MateReport, "threats": Threats}[tool])
    return answer


def origins(paths):
    return [path[0] for path in paths]


def test_a_piece_names_its_attackers_and_guards_with_their_whole_lines():
    seen = ask("inspect", {"blue": "KS1.000 QS1.320 RS1.323", "green": "KS5.000 RS8.120"}, cell="S1.320")
    assert seen["attackers"] == [["S8.120", "S8.220", "S8.320", "S1.320"]]
    assert seen["guards"] == [["S1.323", "S1.322", "S1.321", "S1.320"]]
    assert seen["stake"] == 9 - 5


@pytest.mark.parametrize(
    ("blue", "green", "stake"),
    [
        ("", "RS8.320", 5),
        ("RS1.323", "RS8.320", 0),
        ("RS1.323", "RS8.320 RS8.120", 5),
        ("RS1.323 RS1.120", "RS8.320 RS8.120", 0),
    ],
    ids=["unguarded", "guarded", "a rook behind the attacker", "as many guards as attackers"],
)
def test_the_stake_is_what_the_whole_exchange_wins(blue, green, stake):
    armies = {"blue": f"KS1.000 RS1.320 {blue}", "green": f"KS5.000 {green}"}
    assert ask("inspect", armies, cell="S1.320")["stake"] == stake


def test_a_pinned_attacker_wins_nothing_and_a_pinned_piece_says_by_what():
    armies = {"blue": "KS1.000 RS5.300 NS5.120", "green": "KS5.000 RS5.100"}
    knight = ask("inspect", armies, cell="S5.120")
    assert (origins(knight["attackers"]), knight["stake"]) == (["S5.100"], 0)
    assert ask("inspect", armies, cell="S5.100")["pins"] == [
        {"cell": "S5.100", "path": ["S5.300", "S5.200", "S5.100", "S5.000"]}
    ]


def test_each_target_says_whether_it_checks_and_what_it_comes_to():
    targets = ask("inspect", {"blue": "KS1.000 RS5.310", "green": "KS5.000 PS5.312 NS5.110"}, cell="S5.310")["targets"]
    assert [cell for cell, target in targets.items() if target["check"]] == ["S5.300"]
    assert (origins(targets["S5.110"]["attackers"]), targets["S5.110"]["balance"]) == (["S5.000"], 3 - 5)
    assert targets["S5.312"]["balance"] == 1


def test_a_king_does_not_guard_its_last_piece():
    armies = {"blue": "KS1.000 RS5.310", "green": "KS5.000 PS5.110"}
    assert ask("inspect", armies, cell="S5.310")["targets"]["S5.110"]["balance"] == 1
    assert origins(ask("threats", armies, seat=1)["serious"]) == ["S5.310"]


@pytest.mark.parametrize(("rules", "balance"), [("-", 0), ("help-duty", 5 - 9), ("elimination", 5 - 9)])
def test_a_mating_piece_is_at_stake_only_if_a_third_army_still_gets_its_turn(rules, balance):
    armies = {"blue": "KS2.000 QS6.111 US4.222", "red": "KS3.000 RS4.113", "purple": "KS4.000 PS4.330"}
    assert ask("inspect", armies, rules, cell="S6.111")["targets"]["S4.111"]["balance"] == balance


def test_a_promotion_is_a_threat_unless_the_new_queen_is_taken():
    armies = {"blue": "KS1.000 RS1.100", "green": "KS5.000 PS5.300"}
    assert [(path[0], path[-1]) for path in ask("threats", armies, seat=0)["promotions"]] == [("S5.300", "S4.200")]
    assert ask("threats", armies | {"blue": "KS1.000 RS4.203"}, seat=0)["promotions"] == []


def test_an_empty_cell_names_all_that_cover_it():
    assert origins(ask("inspect", MATED, cell="S5.011")["attackers"]) == ["S5.111", "S5.000"]


@pytest.mark.parametrize(
    ("armies", "cell", "stuck"),
    [
        (MATED, "S5.000", "mated"),
        (MATED, "S5.330", "check"),
        ({"blue": "KS1.000 RS5.300", "green": "KS5.000 NS5.100"}, "S5.100", "pinned"),
        ({"blue": "KS1.000 RS1.100", "green": "KS5.000 PS1.001 NS5.100"}, "S1.001", "blocked"),
    ],
)
def test_a_piece_without_a_move_says_why(armies, cell, stuck):
    assert ask("inspect", armies, cell=cell)["stuck"] == stuck


def test_a_mate_accounts_for_every_cell_beside_the_king():
    report = ask("mate", MATED | {"green": "KS5.000 NS5.001"}, seat=1)
    covers = {flight["cell"]: origins(flight["covers"]) for flight in report["flights"]}
    assert report["checks"] == [["S5.111", "S5.000"]]
    assert covers == {"S5.111": ["S2.110"], "S5.001": [], "S5.110": ["S5.111"]} | {
        key: ["S5.111"] for key in ("S5.100", "S5.010", "S5.101", "S5.011")
    }


def test_a_mate_names_the_pinned_piece_that_could_have_taken():
    report = ask("mate", {"blue": f"{MATED['blue']} RS5.300", "green": "KS5.000 BS5.100"}, seat=1)
    assert [(pin["cell"], pin["path"][0]) for pin in report["pins"]] == [("S5.100", "S5.300")]


def test_a_mate_that_removes_its_army_is_explained_from_the_move_before():
    armies = MATED | {"blue": "KS1.000 QS8.111 RS2.110"}
    assert ask("mate", armies, "elimination", seat=1, move="S8.111-S5.111")["board"]["S5.000"] == "K1"


def test_a_threat_of_mate_is_named():
    armies = MATED | {"blue": "KS1.000 QS8.111 RS2.110"}
    assert [(path[0], path[-1]) for path in ask("threats", armies, seat=1)["mates"]] == [("S8.111", "S5.111")]
    assert ask("threats", armies, seat=0)["mates"] == []


@pytest.mark.parametrize(
    ("tool", "request_", "cause"),
    [
        ("mate", {"seat": 0}, "is not mated"),
        ("mate", {"seat": 1, "move": "S1.100-S1.200"}, "cannot be played"),
        ("inspect", {"cell": "S9.000"}, "is not a cell"),
        ("inspect", {"cell": "S1.000", "seat": 0}, "is unknown"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(tool, request_, cause):
    with pytest.raises(InputError, match=cause):
        ask(tool, MATED, **request_)


def test_a_board_far_fuller_than_a_games_is_refused():
    crowd = " ".join(f"Z{name}" for name in NAMES[1:250])
    with pytest.raises(InputError, match="at most 200 pieces"):
        ask("inspect", {"blue": f"KS1.000 {crowd}", "green": "KS5.000 PS5.001"}, cell="S1.000")


def test_checks_flights_and_threats_of_mate_agree_with_playing_every_move():
    for now in map(skirmish, range(25)):
        variant, board, line = now.variant, now.board, star.format_position(now)
        calm = [seat for seat in now.living if not moves.in_check(variant, board, seat)]
        own = moves.safe_moves(variant, board, now.turn)
        seen = {
            NAMES[cell]: TOOLBOX.tools["inspect"].run({"position": line, "cell": NAMES[cell]})
            for cell in board
            if board[cell].seat == now.turn
        }
        for move in own if len(calm) == len(now.living) else ():
            after = moves.moved(variant, board, move)
            checks = any(moves.in_check(variant, after, seat) for seat in calm)
            assert seen[NAMES[move.origin]]["targets"][NAMES[move.target]]["check"] == checks
        king = moves.king_cell(board, now.turn)
        beside = {NAMES[cell] for cell in moves.targets(variant, {king: board[king]}, king)}
        assert {it["cell"] for it in seen[NAMES[king]]["flights"]} == beside - set(seen[NAMES[king]]["targets"])
        for seat in set(calm) - {now.turn}:
            threats = TOOLBOX.tools["threats"].run({"position": line, "seat": seat})["mates"]
            mates = any(moves.is_mated(variant, moves.moved(variant, board, move), seat) for move in own)
            assert mates == any(path[0] in seen for path in threats)
