import json
import sys
from itertools import pairwise
from xml.etree import ElementTree

import pytest

from tests.support import CASES, zugwerk
from zugwerk.cli import main

RIDDLER = CASES / "race" / "riddler.json"


@pytest.fixture
def race(capsys, monkeypatch, tmp_path):
    """Run `zugwerk race …` in this process, which has the kernels loaded. Returns the status and both outputs."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["zugwerk", "race", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, *capsys.readouterr()

    return run


def test_solve_prints_one_json_object_for_each_track(tmp_path):
    (tmp_path / "lane").write_text("dim: 2 3\nxxg\ns..\n")
    (tmp_path / "walled").write_text("SXF\n")
    ended = zugwerk("race", "solve", RIDDLER, tmp_path / "lane", tmp_path / "walled", "--touch", "--json")
    riddler, lane, walled = map(json.loads, ended.stdout.splitlines())
    assert (ended.returncode, ended.stderr) == (0, "")
    assert (riddler["moves"], len(riddler["path"]), walled["moves"]) == (12, 13, None)
    assert (lane["moves"], lane["path"][:2]) == (2, [[0, 1], [1, 1]])
    assert riddler["seconds"] > 0


@pytest.mark.parametrize(("options", "moves"), [([], 13), (["--neighbours", 4], 16), (["--laps", 2], 25)])
def test_solve_takes_the_driving_options(race, options, moves):
    assert race("solve", RIDDLER, *options)[1].startswith(f"{RIDDLER}: {moves} moves: ")


def test_solve_draws_its_path(race, tmp_path):
    race("solve", "oval", "--svg", "oval.svg")
    assert "Oval: 24 moves" in ElementTree.parse(tmp_path / "oval.svg").getroot().itertext()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["solve", "missing.json"], "missing.json: "),
        (["solve", "."], ".: "),
        (["solve", "oval", "short.track"], "short.track: line 2: the header says 2 rows, but there are 1."),
        (["solve", "oval", "--neighbours", 6], "must be one of 8, 4"),
        (["solve", "sprint", "--laps", 2], "sprint: Sprint is not a circuit"),
        (["solve", "oval", "kidney", "--svg", "both.svg"], "--svg draws one track"),
        (["solve", "grand-prix", "--laps", 9, "--memory", 1], "of 1 MB, and has stopped. Raise it with --memory."),
        (["generate", "--size", "vast"], "small, medium, large"),
        (["generate", "--paper", "lined"], "square, hex"),
        (["match", "easy", "hard"], "no level 'hard'"),
    ],
)
def test_bad_input_ends_with_status_two_and_one_message(race, tmp_path, arguments, message):
    (tmp_path / "short.track").write_text("3\n2\nS G")
    status, output, errors = race(*arguments)
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert message in errors


def test_a_generated_track_can_be_checked_and_exported(race, tmp_path):
    race("generate", "--seed", 3, "--size", "small", "-o", "mine.json")
    assert json.loads(race("check", "mine.json", "--json")[1])["par"] > 10
    assert race("export", "mine.json")[1] == (tmp_path / "mine.json").read_text()
    assert ElementTree.fromstring(race("export", "mine.json", "--paper")[1]).get("width").endswith("mm")


def test_a_track_generated_on_hexagons_is_solved_in_their_steps(race):
    race("generate", "--size", "small", "--paper", "hex", "-o", "mine.json")
    path = json.loads(race("solve", "mine.json", "--json")[1])["path"]
    velocities = [(0, 0), *((q - before[0], r - before[1]) for before, (q, r) in pairwise(path))]
    assert all(abs(sum(after) - sum(before)) <= 1 for before, after in pairwise(velocities))


def test_the_tracks_are_listed_with_their_paper(race):
    papers = [json.loads(line)["paper"] for line in race("tracks", "--json")[1].splitlines()]
    assert papers == ["square"] * 12 + ["hex"] * 3


def test_a_match_reports_scores_and_endings(race):
    played = json.loads(race("match", "easy", "master", "--races", 2, "--track", "oval", "--json")[1])
    assert (played["scores"], played["endings"]) == ([0, 2], {"finish": 2})
