"""A copy of the package into which one folder is dropped, and nothing else changed, serves a new game."""

import re
import shutil

import pytest

from tests.support.new_game import FOLDER, copy_package, serve_copy
from tests.support.server import eventually
from zugwerk.games.registry import BOARD_GAMES

OTHER_GAMES_WORDS = re.compile(r"\bmat(e|t|erial)|crash|unfall|finish|\bziel\b", re.IGNORECASE)
# Ada's c3 misses the top row, and Ben completes the middle one.
MISSED_WIN = ("a1", "a2", "b1", "b2", "c3", "c2")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """It has `tictactoe`, and the same rules without a computer or words as `bare`."""
    folder = tmp_path_factory.mktemp("new-game")
    games = copy_package(folder)
    shutil.copytree(FOLDER, games / "tictactoe")
    shutil.copytree(FOLDER, games / "bare", ignore=shutil.ignore_patterns("computer.py", "words.toml"))
    with serve_copy(folder, stand_in_after=0) as server:
        yield server


def two_people(server, game="tictactoe", actions=(), **more):
    ada, ben = server.player("Ada"), server.player("Ben")
    table = ada.open(game, "local", "invite", **more)
    ben.join(table)
    for index, action in enumerate(actions):
        (ada, ben)[index % 2].move(table, action)
    return ada, ben, ada.view(table)


def stories(player, table):
    """The review in English and in German."""
    path = f"tables/{table['id']}/review"
    player.ok("POST", path)
    assert eventually(lambda: (status := player.ok("GET", path)["status"]) != "running" and status) == "done"
    return [player.ok("GET", path, params={"language": language})["story"] for language in ("en", "de")]


def report_of(story):
    return " ".join(paragraph for section in story["report"] for paragraph in section["paragraphs"])


def test_the_product_does_not_have_it():
    assert FOLDER.name not in BOARD_GAMES


def test_two_people_play_to_the_end_and_again_with_the_marks_swapped(server):
    ada, _, table = two_people(server, actions=("a1", "a2", "b1", "b2", "c1"))
    assert table["result"] == {"reason": "three-in-a-row", "winners": [0], "places": [1, 2]}
    assert [(seat["colour"], seat["mark"]) for seat in table["seats"]] == [("blue", "x"), ("red", "o")]
    again = ada.ok("POST", f"tables/{table['id']}/rematch", {})
    assert [(seat["mine"], seat["mark"]) for seat in again["seats"]] == [(False, "x"), (True, "o")]


def test_a_character_greets_in_the_games_words_answers_and_wins(server):
    ada = server.player()
    seats = [{"kind": "local"}, {"kind": "bot", "level": "master", "character": "kraki"}]
    table = ada.ok("POST", "tables", {"game": "tictactoe", "seats": seats})
    chat = f"tables/{table['id']}/chat"
    ada.ok("POST", chat, {"text": "Kraki, who is winning?"})
    greeting, _, answer = (message["text"] for message in ada.ok("GET", chat))
    assert greeting == "Nine cells, and only eight arms."
    assert answer.endswith("Nobody is ahead.")
    while not (result := eventually(lambda: (view := ada.view(table))["to_move"] != 1 and view)["result"]):
        ada.move(table)
    assert result["winners"] == [1]


def test_who_resigns_loses(server):
    _, ben, table = two_people(server, actions=["b2"])
    assert ben.move(table, "resign")["result"]["winners"] == [0]


@pytest.mark.slow("waits for a clock to run out")
@pytest.mark.parametrize("kind", ["move", "game"])
def test_who_runs_out_of_time_loses(server, kind):
    ada, _, table = two_people(server, clock={"kind": kind, "seconds": 1})
    assert eventually(lambda: ada.view(table)["result"])["winners"] == [1]


@pytest.mark.parametrize("kind", ["draw", "adjudication"])
def test_a_game_that_is_stopped_by_consent_has_no_winner(server, kind):
    ada, ben, table = two_people(server, actions=["b2"])
    for player in (ada, ben):
        player.ok("POST", f"tables/{table['id']}/proposal", {"kind": kind})
    result = ada.view(table)["result"]
    assert (result["winners"], result["places"]) == ([], [1, 1])


def test_a_move_is_taken_back_and_the_game_is_saved_loaded_and_played_on(server):
    ada, ben, table = two_people(server, actions=("b2", "a1"))
    path = f"tables/{table['id']}"
    ben.ok("POST", f"{path}/proposal", {"kind": "takeback"})
    ada.ok("POST", f"{path}/vote", {"agree": True})
    loaded = ada.ok("POST", "records", ada.ok("GET", f"{path}/record"))
    assert ada.move(loaded, "c3")["state"]["cells"] == [None] * 4 + [0] + [None] * 3 + [1]


@pytest.mark.slow("has a whole game reviewed")
def test_the_review_speaks_neutrally_where_the_game_has_no_words_of_its_own(server):
    ada, _, table = two_people(server, actions=MISSED_WIN)
    english, german = stories(ada, table)
    assert (english["unit"], english["chart_heading"]) == ("half-games", "Points with best play")
    assert "Ada missed a win with move 5 (c3). Better was c1." in report_of(english)
    assert "Ada verpasste mit Zug 5 (c3) einen Sieg. Besser war c1." in report_of(german)
    assert not OTHER_GAMES_WORDS.search(report_of(english) + report_of(german))
    assert ada.ok("GET", f"tables/{table['id']}/review/better/5")["state"]["cells"][:3] == [0, 0, 0]


@pytest.mark.slow("has a whole game reviewed")
def test_without_a_computer_the_review_judges_no_move(server):
    ada, _, table = two_people(server, "bare", MISSED_WIN)
    english, german = stories(ada, table)
    assert (english["judged"], english["moments"]) == (False, [])
    assert "Ben won after 6 moves in all." in report_of(english)
    assert "Ada moved 3 times." in report_of(english)
    assert "Ada zog 3-mal." in report_of(german)


def test_without_a_computer_every_way_to_seat_one_is_refused(server):
    ada, ben, running = two_people(server, "bare")
    waiting = ada.open("bare", "local", "invite")
    saved = ada.ok("GET", f"tables/{running['id']}/record")
    saved["seats"][1]["level"] = "easy"
    answers = [
        ada.call("POST", "tables", {"game": "bare", "seats": [{"kind": "local"}, {"kind": "bot"}]}),
        ada.call("PUT", f"tables/{waiting['id']}/seats/1", {"kind": "bot"}),
        ben.call("POST", f"tables/{running['id']}/stand-in"),
        ada.call("POST", "records", saved),
    ]
    assert [(answer.is_client_error, answer.json()["code"]) for answer in answers] == [(True, "no-computer")] * 4


def test_tools_and_time_trials_that_the_game_has_not_are_refused(server):
    ada = server.player()
    assert ada.call("POST", "games/tictactoe/analyse", {}).json()["code"] == "no-tool"
    assert ada.call("POST", "trials", {"game": "tictactoe"}).json()["code"] == "seat-count"
