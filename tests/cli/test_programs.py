"""The seats `random` and `exec:COMMAND` of a match."""

import json
import subprocess
import sys

import psutil
import pytest

from tests.support.programs import EXAMPLE, program
from tests.support.waiting import SERVER_TIMEOUT, UI_TIMEOUT, eventually
from zugwerk.bots.program import Program, ProgramError
from zugwerk.cli import main

FIRST = 'print(json.loads(input())["legal"][0])'
SLEEPER = 'subprocess.Popen(["sleep", "600"])'


@pytest.fixture
def run(monkeypatch, capsys):
    def run(*words):
        monkeypatch.setattr(sys, "argv", ["zugwerk", *map(str, words)])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, *capsys.readouterr()

    return run


def running_in(folder):
    """The processes that have this test's data folder in their environment."""
    found = (it.info for it in psutil.process_iter(["pid", "environ"]) if it.pid != psutil.Process().pid)
    return [it["pid"] for it in found if (it["environ"] or {}).get("ZUGWERK_DATA", "").startswith(f"{folder}/")]


def test_the_manuals_example_plays_sternschach_and_random_goes_by_the_seed(run, tmp_path):
    status, output, _ = run("star", "match", program(tmp_path, EXAMPLE), "random", "--games", 2, "--json")
    assert (status, sum(json.loads(output)["scores"])) == (0, 2)
    first, second = (run("star", "match", "random", "RANDOM", "--games", 1, "--json") for _ in range(2))
    assert first == second
    assert first[0] == 0


@pytest.mark.slow("loads the solver")
def test_a_race_asks_in_the_same_words(run, tmp_path):
    seat = program(tmp_path, EXAMPLE + f"    open({str(tmp_path / 'asked')!r}, 'w').write(line)")
    status, output, _ = run("race", "match", "random", seat, "master", "--races", 3, "--track", "sprint", "--json")
    assert (status, json.loads(output)["scores"]) == (0, [0, 0, 3])
    asked = json.loads((tmp_path / "asked").read_text())
    assert list(asked) == ["game", "options", "seat", "state", "legal", "seconds"]
    assert (asked["game"], asked["seat"], len(asked["state"]["cars"])) == ("race", 1, 3)
    assert "outline" in asked["options"]["track"]


@pytest.mark.parametrize(
    "source",
    [FIRST, 'input(); print("a", end="")', r'while input(): sys.stdout.buffer.write(b"\xef\xbb\xbf\"a\" \r\n")'],
    ids=["one answer", "no line break", "as JSON on Windows"],
)
def test_the_simplest_programs_work(tmp_path, source):
    simple = Program(program(tmp_path, source), UI_TIMEOUT)
    assert [simple.choose({"legal": ["a", "b"]}) for _ in range(3)] == ["a"] * 3
    simple.close()


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("sys.exit(3)", "ended with the status 3 before it answered"),
        ("pass", "ended with the status 0 before it answered"),
        ("os.kill(os.getpid(), 9)", "ended by the signal 9"),
        ("os.close(1); time.sleep(600)", "closed its output"),
        (f'{SLEEPER}; print("e2-e4")', "answered 'e2-e4', which is not one of `legal`, such as a"),
        (r'sys.stdout.buffer.write(b"\xff\x1b\n")', r"answered '�\x1b'"),
        ('while True: print("a")', "wrote 'a' unasked"),
        ('while True: print("a" * 999, end="")', "a line of more than 1000 bytes"),
    ],
)
def test_a_failure_names_the_program_and_the_cause_and_leaves_no_process(tmp_path, source, cause):
    seat = program(tmp_path, source)
    failing = Program(seat, UI_TIMEOUT)
    with pytest.raises(ProgramError) as caught:
        eventually(lambda: not failing.choose({"legal": ["a"]}))
    assert str(caught.value).startswith(f"{seat}: it ")
    assert cause in str(caught.value)
    eventually(lambda: not running_in(tmp_path))


def test_a_program_that_does_not_even_read_a_long_question_is_late(tmp_path):
    with pytest.raises(ProgramError, match=r"no answer within 0\.2 s"):
        Program(program(tmp_path, "time.sleep(600)"), 0.2).choose({"legal": ["a"] * 100_000})
    assert not running_in(tmp_path)


@pytest.mark.parametrize(("name", "advice"), [("bot.py", "name its interpreter"), ("my bot", "needs quotes")])
def test_a_file_that_is_there_and_does_not_start_is_not_called_missing(tmp_path, monkeypatch, name, advice):
    monkeypatch.chdir(tmp_path)
    (tmp_path / name).touch()
    with pytest.raises(ProgramError, match=advice):
        Program(f"exec:{name} --fast", 1).start()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["exec:./missing"], "exec:./missing: ./missing cannot be started: No such file or directory."),
        (["exec:"], "exec:: name a command"),
        (["exec:say 'hi"], "the command cannot be read (no closing quotation)."),
        (["random", "--seconds", "nan"], "--seconds must be above 0"),
        (["./bot.py"], "or random or exec:COMMAND."),
    ],
)
def test_a_seat_that_cannot_play_is_refused_before_a_journal_is_begun(run, tmp_path, words, message):
    status, output, errors = run("star", "match", "random", *words, "--games", 1, "--journal", tmp_path / "journal")
    assert (status, output, (tmp_path / "journal").exists()) == (2, "", False)
    assert message in errors


def test_the_journal_keeps_what_was_finished_before_a_program_failed(run, tmp_path):
    journal = tmp_path / "journal"
    seat = program(tmp_path, EXAMPLE + "    if turn['seat'] == 1: sys.exit(1)")
    match = ("star", "match", seat, "random", "--games", 2, "--journal", journal)
    assert run(*match) == (2, "", f"{seat}: it ended with the status 1 before it answered.\n")
    _, finished = journal.read_text().splitlines()
    program(tmp_path, EXAMPLE + "    assert turn['seat'] == 1")
    assert run(*match)[0] == 0
    assert journal.read_text().splitlines()[1:-1] == [finished]


@pytest.mark.slow("starts the command")
def test_a_match_that_is_killed_takes_its_program_and_that_ones_children_along(tmp_path):
    seat = program(tmp_path, f"{SLEEPER}; time.sleep(600)")
    command = [sys.executable, "-m", "zugwerk", "star", "match", seat, "random", "--games=1", "--seconds=600"]
    with subprocess.Popen(command) as match:
        eventually(lambda: len(running_in(tmp_path)) == 3)
        match.terminate()
        assert match.wait(SERVER_TIMEOUT) != 0
    eventually(lambda: not running_in(tmp_path))
