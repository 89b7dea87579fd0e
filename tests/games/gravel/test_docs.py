import doctest
import re
import shlex

import pytest
from typer.testing import CliRunner

from tests.support import ROOT
from zugwerk.cli import app
from zugwerk.games import gravel
from zugwerk.games.gravel import maps

DOCS = ROOT / "docs" / "gravel"
COMMANDS = re.findall(r"^\$ zugwerk (.*)\n((?:[^$`].*\n)*)", (DOCS / "maps.md").read_text(encoding="utf-8"), re.M)


def test_the_librarys_examples_run():
    failed, tried = doctest.testfile(str(DOCS / "library.md"), module_relative=False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)


@pytest.mark.parametrize(("command", "printed"), COMMANDS, ids=[command for command, _ in COMMANDS])
def test_the_commands_print_what_the_manual_shows(command, printed):
    assert CliRunner().invoke(app, shlex.split(command)).stdout == printed


def test_every_public_name_is_in_the_manual():
    manual = (DOCS / "library.md").read_text(encoding="utf-8")
    assert [name for name in (*gravel.__all__, *maps.__all__) if not re.search(rf"\b{name}\b", manual)] == []
