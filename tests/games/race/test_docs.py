import doctest
import re

import pytest

from tests.support import ROOT
from zugwerk.games.race import BUILT_IN_TRACKS, PRESETS, Options, built_in_track, parse_track
from zugwerk.games.race.solver import solve


def page(name):
    return (ROOT / "docs" / "race" / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["library.md", "solver.md"])
def test_the_examples_run_as_printed(name):
    failed, tried = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(page(name), {}, name, None, 0))
    assert (failed, tried > 5) == (0, True)


def test_the_sample_tracks_can_be_finished():
    samples = re.findall(r"```json\n(.*?)```", page("tracks.md"), re.DOTALL)
    assert [bool(solve(parse_track(sample)).moves) for sample in samples] == [True] * 3


def test_each_built_in_track_is_listed_with_its_par():
    listed = re.findall(r"^\| `([\w-]+)` \| (\d+) \|", page("tracks.md"), re.MULTILINE)
    assert listed == [(name, str(solve(built_in_track(name)).moves)) for name in BUILT_IN_TRACKS]


@pytest.mark.parametrize("preset", PRESETS)
def test_each_preset_is_listed_with_its_options(preset):
    row = re.search(rf"^\| `{preset}` \|(.*)", page("rules.md"), re.MULTILINE)[1]
    listed = {name: int(value) if value.isdigit() else value for name, value in re.findall(r"`(\w+)=(\w+)`", row)}
    assert Options.from_json(listed) == Options.from_json({"preset": preset})
