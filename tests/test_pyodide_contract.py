import tomllib
from pathlib import Path

import grimp
import pytest

from scripts.pyodide_contract import PyodideContract

DICE = "zugwerk.games.gravel.rules.dice"
LINTER = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text())["tool"]["importlinter"]
OPTIONS = next(contract for contract in LINTER["contracts"] if contract["type"] == "pyodide")


def missing_if_the_dice_import(module):
    graph = grimp.build_graph("zugwerk", include_external_packages=True, cache_dir=None)
    graph.add_import(importer=DICE, imported=module)
    check = PyodideContract("browser", {}, OPTIONS).check(graph, verbose=False)
    assert check.kept == (not check.metadata["missing"])
    return check.metadata["missing"]


@pytest.mark.parametrize("module", ["fractions", "zugwerk.errors"])
def test_the_browsers_python_may_import_the_standard_library_and_what_is_listed(module):
    assert missing_if_the_dice_import(module) == []


@pytest.mark.parametrize("module", ["typing_extensions", "zugwerk.games.gravel.maps.access"])
def test_the_browsers_python_may_import_no_other_package_and_no_unlisted_module(module):
    assert missing_if_the_dice_import(module) == [f"{DICE} needs {module}"]
