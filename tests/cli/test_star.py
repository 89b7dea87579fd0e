import io
import json
import sys

import pytest

from tests.support import zugwerk
from tests.support.star import cases
from zugwerk.cli import main
from zugwerk.games.star.puzzles.collection import read_puzzles

LINE = "players=2 rules=- turn=blue quiet=- blue=KS1.000,PS1.333 green=KS5.000,RS1.300"
MOVES = "S1.000-S1.001 S1.000-S1.010 S1.000-S1.011 S1.000-S1.101 S1.000-S1.110 S1.000-S1.111"


@pytest.fixture
def star(monkeypatch, capsys):
    """Runs `zugwerk star` in this process, which has the engine loaded already. Gives status, output and errors."""

    def run(words, *more):
        monkeypatch.setattr(sys, "argv", ["zugwerk", "star", *words.split(), *map(str, more)])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, *capsys.readouterr()

    return run


@pytest.fixture
def file(tmp_path):
    return tmp_path / "positions.txt"


def test_moves_are_sorted_on_one_line_for_each_position(star, file):
    file.write_text(f"{LINE}\n{LINE}\n")
    assert star("moves --positions", file) == (0, f"{MOVES}\n{MOVES}\n", "")


def test_a_position_can_come_from_players_and_rules(star):
    assert len(star("moves --players 2 --rules late-promotion,no-unicorns")[1].split()) == 147


def test_positions_can_come_from_standard_input(star, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(LINE.encode())))
    assert json.loads(star("moves --json --positions -")[1]) == {"moves": MOVES.split()}


@pytest.mark.parametrize("counter", ["", "--arbiter"])
def test_perft_prints_the_count(star, counter):
    assert star(f"perft --depth 2 --players 4 {counter}") == (0, "12090\n", "")
    answer = json.loads(star(f"perft --depth 1 --players 3 --json {counter}")[1])
    assert (answer["nodes"], answer["seconds"] > 0) == (123, True)


def test_best_prints_a_move_for_each_position(star, file):
    mates = cases("mates")[:3]
    file.write_text("\n".join(case["position"] for case in mates))
    found = star("best --nodes 5000 --positions", file)[1].splitlines()
    assert all(move in case["key_moves"].split() for move, case in zip(found, mates, strict=True))


def test_best_reports_its_search(star):
    answer = json.loads(star("best --players 3 --nodes 3000 --json")[1])
    assert answer["move"] in star("moves --players 3")[1].split()
    assert (answer["nodes"], answer["depth"] >= 1, answer["seconds"] > 0) == (3000, True, True)


def test_a_match_scores_each_level_and_is_the_same_for_the_same_seed(star):
    first, second = (star("match easy strong --games 2 --nodes 4000 --seed 3 --json")[1] for _ in range(2))
    assert first == second
    answer = json.loads(first)
    assert (answer["scores"], answer["endings"]) == ([0, 2], {"mate": 2, "bare-king": 0, "material": 0})


def test_the_adaptive_level_rises_towards_a_strength_and_goes_on_from_its_journal(star, tmp_path):
    command, journal = "match adaptive 2.5 --games 2 --nodes 2000 --json --journal", tmp_path / "journal"
    first, resumed = (json.loads(star(command, journal)[1]) for _ in range(2))
    assert first == resumed
    assert (first["scores"][0], 1 < first["strength"] <= 3) == (2 - first["scores"][1], True)


def test_a_match_prints_a_line_for_each_seat_and_one_for_the_endings(star):
    lines = star("match easy medium easy --games 1 --rules wormhole")[1].splitlines()
    assert [line.split()[0] for line in lines[:3]] == ["easy", "medium", "easy"]
    assert "95 %" in lines[0]
    assert "plies" in lines[3]


@pytest.mark.parametrize(
    "data",
    [
        f"\ufeff{LINE}\r\n".encode(),
        f"{LINE}\r".encode("utf-16"),
        LINE.replace(".", "·").encode("cp1252"),
        f'# a note\n\n  "{LINE}"  \n\n'.encode(),
    ],
    ids=["bom", "utf-16", "cp1252", "quoted"],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(star, file, data):
    file.write_bytes(data)
    assert star("moves --positions", file) == (0, f"{MOVES}\n", "")


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "there is no position in it"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        (b'{"format": 1}', "line 1:"),
        (f"{LINE}\n{LINE[:-2]}".encode(), "line 2: 'S1.3' is not a cell"),
        (b" " * (33 << 20), "larger than 32 MB"),
    ],
    ids=["empty", "image", "json", "truncated", "huge"],
)
def test_a_bad_file_gets_one_message_that_names_it_and_no_output(star, file, data, reason):
    file.write_bytes(data)
    status, output, errors = star("moves --positions", file)
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert errors.startswith(str(file))
    assert reason in errors


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("moves --players 9", "2 to 8 players"),
        ("moves --rules castling", "no rule 'castling'"),
        ("moves --positions missing.txt", "missing.txt"),
        ("moves --positions missing.txt --players 2", "leave out --players"),
        ("perft --depth -1", "--depth must be from 0 to 12"),
        ("best --level wizard", "no level 'wizard'"),
        ("best --seconds nan", "--seconds must be a number above 0"),
        ("best --seconds 1 --nodes 5", "not both"),
        ("best --level 3.5", "from 0 for easy to 3"),
        ("best --level adaptive", "give a strength"),
        ("match adaptive adaptive --games 1", "needs another level"),
        ("match easy --games 1", "2 to 8 players"),
        ("match easy easy --games 0", "--games must be a number above 0"),
    ],
)
def test_a_bad_option_gets_one_message_and_status_two(star, words, reason):
    status, output, errors = star(words)
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert reason in errors


def test_the_plain_rules_need_neither_numba_nor_numpy(monkeypatch):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    ended = zugwerk("star", "perft", "--depth", 1, "--arbiter")
    assert ended.stdout == "123\n"
    assert "typer" in ended.stderr
    assert "numpy" not in ended.stderr


def test_the_puzzles_are_listed_with_the_keys_that_programs_rely_on(star):
    status, output, _ = star("puzzles --json")
    puzzles = [json.loads(line) for line in output.splitlines()]
    assert status == 0
    assert len(puzzles) >= 1000
    assert all(puzzle.keys() >= {"position", "solution", "rating", "themes"} for puzzle in puzzles)
    assert len(star("puzzles --theme fork")[1].splitlines()) == sum("fork" in puzzle["themes"] for puzzle in puzzles)
    assert star("puzzles --theme spoon")[0] == 2


@pytest.mark.slow("plays games")
def test_mining_goes_on_from_what_its_file_holds(star, file):
    assert star("mine --count 1", file)[0] == 0
    first = file.read_text()
    assert star("mine --count 2 --theme mate-in-1", file)[1] == f"{file} has 2 puzzles, 1 of them new.\n"
    assert file.read_text().startswith(first)
    one, other = read_puzzles(file.read_text().replace("\n", "\r\n\r\n"))
    assert one.id != other.id
    assert "mate-in-1" in other.themes


def test_mining_leaves_a_file_alone_that_holds_something_else(star, file):
    file.write_text(LINE)
    status, _, errors = star("mine --count 1", file)
    assert (status, file.read_text()) == (2, LINE)
    assert f"{file}: line 1: this is not a puzzle" in errors
