from itertools import product

import pytest

from tests.support.star import after, cases, position, skirmish
from zugwerk.errors import IllegalActionError, InputError
from zugwerk.games import star
from zugwerk.games.game import LEVELS
from zugwerk.games.star.computer import COMPUTER, engine
from zugwerk.games.star.engine import Engine, Style
from zugwerk.games.star.state import State

# Blue's rook can take a knight of either opponent.
CHOICE = {"blue": "KS2.000 RS1.333", "red": "KS3.000 PS3.111 NS1.033", "purple": "KS4.000 PS4.111 NS1.303"}


def best(start, level="master", nodes=20_000, **options):
    return str(engine().search(start, level, nodes=nodes, **options).move)


def play_out(now, *levels, nodes=3000):
    plies = 0
    while not now.outcome:
        now, plies = after(now, best(now, levels[now.turn], nodes, seed=plies)), plies + 1
    return now.outcome, plies


@pytest.mark.parametrize("case", cases("mates"), ids=lambda case: case["key_moves"])
def test_the_master_finds_each_published_mate_and_knows_its_length(case):
    move, score = engine().search(star.parse_position(case["position"]), nodes=100_000).ranking[0]
    assert str(move) in case["key_moves"].split()
    assert score == 1000 - (2 * int(case["mate_in"]) - 1)


def test_the_master_finds_a_quiet_mate_in_two_among_longer_ones():
    start = position(
        rules="wormhole",
        blue="KS1.110 QS3.130 RS4.001 US6.131 QS7.221",
        green="KS5.000 PS5.001 PS5.100 PS5.210 NS6.200 NS8.031 US8.033",
    )
    assert best(start, nodes=5000) == "S7.221-S5.021"


def test_every_move_is_legal_at_every_level_however_few_the_nodes():
    for seed, (level, nodes, _) in enumerate(product(LEVELS, (1, 40, 3000), range(12))):
        start = skirmish(seed)
        found = engine().search(start, level, nodes=nodes, count=3, seed=seed)
        moves = [move for move, _ in found.ranking]
        assert moves
        assert set(moves) <= set(star.legal_moves(start))
        assert len(set(moves)) == len(moves)
        assert found.nodes <= nodes


def test_it_plays_on_a_board_full_of_amazons():
    board = {cell: star.Piece(star.Kind.AMAZON, cell // 256) for cell in range(0, 512, 2)}
    board |= {0: star.Piece(star.Kind.KING, 0), 511: star.Piece(star.Kind.KING, 1)}
    start = star.Position(star.Variant(2, ["wormhole"]), board)
    assert engine().perft(start, 1) == len(star.legal_moves(start))
    assert engine().search(start, nodes=200).move in star.legal_moves(start)


def test_the_same_question_gets_the_same_answer_whatever_came_between():
    start = star.start_position(4)
    first = engine().search(start, nodes=5000, count=3).ranking
    engine().search(skirmish(1), "easy", style=Style(attack=4), nodes=5000)
    assert engine().search(start, nodes=5000, count=3).ranking == first


def test_the_seed_varies_the_play_of_the_lower_levels():
    assert len({best(star.start_position(2), "easy", seed=seed) for seed in range(10)}) > 2


def test_the_best_moves_come_in_order():
    ranking = engine().search(position(3, **CHOICE), nodes=20_000, count=3).ranking
    assert {str(move) for move, _ in ranking[:2]} == {"S1.333-S1.033", "S1.333-S1.303"}
    assert ranking[0][1] >= ranking[1][1] > ranking[2][1]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("limit", [{"stop": lambda: True}, {"seconds": 0}], ids=["stopped", "no time"])
def test_a_search_that_may_not_begin_makes_no_move_and_still_answers(level, limit):
    start = star.start_position(8)
    found = engine().search(start, level, **limit)
    assert found.nodes == 0
    assert found.move in star.legal_moves(start)


def test_a_search_without_a_limit_ends_when_it_is_asked_to():
    answers = iter([False, False, False, True])
    start = star.start_position(2)
    assert engine().search(start, stop=answers.__next__).move in star.legal_moves(start)
    assert not list(answers)


def test_an_error_in_stop_ends_the_search_and_reaches_the_caller():
    answers = iter([False, False])
    with pytest.raises(KeyError):
        engine().search(star.start_position(2), stop=lambda: {False: False}[next(answers, None)])


def test_in_the_last_round_of_a_short_game_it_plays_for_the_count():
    start = position(turn="green", blue="KS1.000 RS1.100", green="KS5.000 QS5.100")
    plain, last = (engine().search(start, nodes=5000, rounds=rounds).ranking[0][1] for rounds in (None, 0.5))
    assert plain < 100 < last


def test_a_finished_game_has_no_best_move():
    with pytest.raises(IllegalActionError, match="game is over"):
        engine().search(star.leave(star.start_position(2), 0))


def test_an_unknown_level_is_refused():
    with pytest.raises(InputError, match="no level 'wizard'"):
        best(star.start_position(2), "wizard")


def test_only_easy_takes_a_guarded_pawn_with_the_queen():
    start = position(blue="KS1.000 QS1.333", green="KS5.000 PS8.333 RS8.133")
    greed = {level: sum(best(start, level, seed=seed) == "S1.333-S8.333" for seed in range(60)) for level in LEVELS[:2]}
    assert greed["easy"] > greed["medium"] == 0


@pytest.mark.parametrize(
    ("grudges", "prey"), [({1: 1}, "S1.033"), ({2: 1}, "S1.303"), ({1: -1}, "S1.303"), ({2: -1}, "S1.033")]
)
def test_a_grudge_or_a_liking_chooses_the_victim(grudges, prey):
    assert best(position(3, **CHOICE), style=Style(grudges=grudges)) == f"S1.333-{prey}"


def test_the_weights_choose_between_taking_and_advancing():
    start = position(blue="KS1.000 RS1.333 PS2.320", green="KS5.000 PS5.111 PS1.033")
    assert best(start, "medium", style=Style(material=4, advance=0)) == "S1.333-S1.033"
    assert best(start, "medium", style=Style(material=0, advance=4)).startswith("S2.320")


@pytest.mark.parametrize(
    "style",
    [
        {"attack": 5},
        {"safety": -1},
        {"material": float("nan")},
        {"grudges": {1: 2}},
        {"favours": {star.Move(0, 1): 999}},
    ],
)
def test_a_style_out_of_range_is_refused(style):
    with pytest.raises(InputError, match="must be from"):
        Style(**style)


def test_the_standings_are_level_at_the_start_and_follow_the_material():
    assert engine().standings(star.start_position(4)) == pytest.approx([0] * 4, abs=0.2)
    blue, red, green, yellow = engine().standings(position(4, blue="KS1.000 QS1.100", green="KS3.000 PS3.111"))
    assert (red, yellow) == (None, None)
    assert blue == -green > 8


@pytest.mark.parametrize("army", ["QS1.100 QS1.010", "QS1.100 RS1.010", "RS1.010 PS1.111 PS1.120"])
def test_a_won_game_is_finished_and_not_left_to_the_material_rule(army):
    outcome, plies = play_out(position(quiet=0, blue=f"KS1.000 {army}", green="KS5.000 PS5.111"), "master", "strong")
    assert outcome.winners == (0,)
    assert outcome.reason != "material"
    assert plies < 80


def test_the_master_beats_easy_quickly_from_either_side():
    for seat, levels in enumerate([("master", "easy"), ("easy", "master")]):
        outcome, plies = play_out(star.start_position(2), *levels, nodes=20_000)
        assert (outcome.winners, plies < 60) == ((seat,), True)


def test_the_computer_player_speaks_in_the_games_actions():
    state = State(star.parse_position(cases("mates")[2]["position"]))
    assert COMPUTER.choose(state, "strong", seed=0, seconds=60) == "S8.333-S5.011"
    assert engine().search(state.position, seconds=60).ranking == ((star.parse_move("S8.333-S5.011"), 999),)


def seen_by(start, move):
    """For each level, in how many of twelve tries it plays `move`."""
    return [sum(best(start, level, seed=seed) == move for seed in range(12)) for level in LEVELS]


@pytest.mark.parametrize(("queen", "weakest"), [("S4.211", 0), ("S5.211", 1), ("S5.011", 2)])
def test_in_a_crowd_a_level_finds_a_mate_always_or_never_by_the_length_of_its_line(queen, weakest):
    start = position(3, blue=f"KS2.000 Q{queen} RS4.131", red="KS3.000 PS3.111", purple="KS4.000 PS1.333")
    for number, level in enumerate(LEVELS):
        assert {bool(after(start, best(start, level, seed=seed)).outcome) for seed in range(12)} == {number >= weakest}


@pytest.mark.parametrize(("rules", "minds"), [("-", True), ("elimination", False)])
def test_where_the_first_mate_wins_the_master_minds_the_order_of_turns(rules, minds):
    start = position(3, rules, blue="KS2.000 QS4.221", red="KS3.000 PS3.111", purple="KS4.000 PS1.333")
    with_it, without = (engine().search(start, nodes=3000, style=Style(turn_order=it)).ranking for it in (True, False))
    assert (with_it[0][1] > without[0][1]) == minds


def test_medium_sees_a_guard_nearby_but_not_one_across_the_board():
    near, far = (position(blue="KS1.000 QS1.133", green=f"KS5.000 NS1.033 R{rook}") for rook in ("S6.033", "S6.030"))
    assert seen_by(near, "S1.133-S1.033")[1:] == [0, 0, 0]
    _, medium, strong, master = seen_by(far, "S1.133-S1.033")
    assert medium > strong == master == 0


def test_a_whole_strength_is_its_level_and_others_lie_between():
    start = star.start_position(2)
    assert [best(start, number) for number in range(4)] == [best(start, level) for level in LEVELS]
    spent = [engine().search(start, strength, nodes=20_000).nodes for strength in (1, 1.9, 2.5, 3)]
    assert spent == sorted(set(spent))


@pytest.mark.parametrize("strength", [-0.1, 3.1, float("nan")])
def test_a_strength_off_the_scale_is_refused(strength):
    with pytest.raises(InputError, match="from 0 to 3"):
        best(star.start_position(2), strength)


def test_an_engine_that_remembers_gets_deeper_the_second_time():
    remembering, start = Engine(remembers=True), star.start_position(2)
    first, second = (remembering.search(start, nodes=nodes) for nodes in (60_000, 6000))
    assert first.depth >= second.depth > engine().search(start, nodes=6000).depth


def test_threads_share_a_search_and_still_find_the_mate():
    threaded, case = Engine(threads=3), cases("mates")[0]
    assert threaded.search(star.start_position(2), nodes=50_000, threads=1).nodes == 50_000
    assert threaded.search(star.start_position(2), nodes=50_000).nodes > 50_000
    assert str(threaded.search(star.parse_position(case["position"]), nodes=100_000).move) in case["key_moves"].split()


@pytest.mark.parametrize("level", LEVELS)
def test_in_a_game_for_two_every_level_mates_when_it_can(level):
    case = cases("mates")[2]
    assert {best(star.parse_position(case["position"]), level, seed=seed) for seed in range(8)} == {case["key_moves"]}
