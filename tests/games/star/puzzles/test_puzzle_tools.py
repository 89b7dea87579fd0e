import pytest

from tests.support.star import position
from zugwerk.errors import InputError
from zugwerk.games import star
from zugwerk.games.star.puzzles import tools
from zugwerk.games.star.puzzles.collection import of_theme
from zugwerk.games.star.puzzles.tasks import Task, judge


def attempt(name, *moves):
    return tools.attempt({"id": name, "moves": list(moves)})


@pytest.mark.parametrize("theme", ["mate-in-2", "fork", "many-armies"])
def test_a_puzzle_is_solved_move_by_move_with_the_replies_played_in_between(theme):
    puzzle = max(of_theme(theme), key=lambda puzzle: len(puzzle.solution))
    opened, played = tools.puzzle({"id": puzzle.id}), []
    assert (opened["view"]["position"], opened["view"]["last_move"]) == (puzzle.position, puzzle.last_move)
    answer, turns = opened, 0
    while answer["next"]:
        answer, turns = attempt(puzzle.id, *played, answer["next"]), turns + 1
        played += [frame["action"] for frame in answer["frames"]]
        assert answer["miss"] is None
    assert (played, turns) == (puzzle.solution, opened["moves"])


def test_any_mate_in_one_counts():
    start = position(blue="KS1.000 QS8.111 QS2.110 NS5.132", green="KS5.000 PS3.000 PS4.001")
    task = Task("mate", star.format_position(start), ("S8.111-S5.111",))
    judged = judge(task, [star.parse_move("S2.110-S5.111")])
    assert (judged.miss, judged.next) == (None, None)


@pytest.mark.parametrize(
    ("name", "move", "kind", "reply"),
    [
        ("mate", "S8.111-S8.112", "no-check", None),
        ("race-safe", "S1.300-S8.200", "taken", "S8.200"),
        ("rook", "S1.011-S7.011", "no-capture", None),
        ("knight-fork", "S1.000-S1.001", "other", None),
    ],
)
def test_a_wrong_move_is_shown_with_what_is_wrong_with_it(name, move, kind, reply):
    answer = attempt(name, move)
    assert [frame["action"] for frame in answer["frames"]] == [move]
    assert (answer["miss"]["kind"], answer["miss"]["reply"] and answer["miss"]["reply"]["to"]) == (kind, reply)


def test_a_check_that_is_no_mate_is_answered_by_a_way_out_and_by_a_capture_if_there_is_one():
    start = position(blue="KS1.000 QS8.111 RS2.110", green="KS5.000 PS3.000 NS5.132")
    task = Task("mate", star.format_position(start), ("S1.000-S1.001",))
    miss = judge(task, [star.parse_move("S8.111-S5.111")]).miss
    assert (miss["kind"], miss["reply"]["piece"], miss["reply"]["captured"]["piece"]) == ("escape", "N", "Q")


def test_a_wrong_first_move_of_a_mate_in_two_is_answered_by_a_defence_that_holds():
    answer = attempt("mate-in-two", "S1.000-S1.001")
    reply = answer["miss"]["reply"]
    reached = star.parse_position(answer["frames"][0]["view"]["position"])
    defended = star.play(reached, star.parse_move(f"{reply['from']}-{reply['to']}"))
    assert answer["miss"]["kind"] == "defence"
    assert not any(star.play(defended, move).outcome for move in star.legal_moves(defended))


@pytest.mark.parametrize(
    ("tool", "body", "code"),
    [
        ("puzzle", {"id": "none"}, "star-no-puzzle"),
        ("puzzle", {"day": "2027-02-30"}, "star-bad-request"),
        ("puzzle", {"rating": 900, "theme": ["fork"]}, "star-bad-request"),
        ("puzzle", {"rating": float("nan")}, "star-bad-request"),
        ("puzzle", {"rating": 900, "seen": [1]}, "star-bad-request"),
        ("puzzle", {}, "star-bad-request"),
        ("lesson", {"id": "none"}, "star-no-puzzle"),
        ("attempt", {"id": "mate", "moves": []}, "star-off-task"),
        ("attempt", {"id": "look", "moves": ["S1.111-S1.211"]}, "star-off-task"),
        ("attempt", {"id": "mate-in-two", "moves": ["S2.302-S5.002", "S5.000-S5.110"]}, "star-off-task"),
        ("attempt", {"id": "mate", "moves": ["S5.000-S5.001"]}, "star-not-your-piece"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(tool, body, code):
    with pytest.raises(InputError) as refusal:
        getattr(tools, tool)(body)
    assert refusal.value.code == code
