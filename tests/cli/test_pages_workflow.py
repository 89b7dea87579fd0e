"""The workflow that publishes on GitHub Pages: its syntax, and its shell steps as a runner would run them."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests.support import ROOT
from tests.support.geofabrik import GeofabrikStandIn

WORKFLOW = ROOT / ".github" / "workflows" / "pages.yml"
BUILD = yaml.safe_load(WORKFLOW.read_text(encoding="utf-8"))["jobs"]["build"]


def test_actionlint_finds_nothing(require):
    done = subprocess.run([require("actionlint"), WORKFLOW], capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout) == (0, "")


@pytest.fixture
def publish(web_app, shared_data, tmp_path):
    """Runs the steps after the install, which `./check` has done. Gives how the last ended, and the site."""
    install, *steps = (step["run"] for step in BUILD["steps"] if "run" in step)
    assert install == "python scripts/bootstrap.py run"
    (tmp_path / ".venv").symlink_to(sys.prefix)

    def run(**inputs):
        given = {name: "" if "${{" in value else value for name, value in BUILD["env"].items()} | inputs
        path = os.pathsep.join([str(Path(sys.executable).parent), *os.get_exec_path()])
        environment = os.environ | given | {"PATH": path, "ZUGWERK_GEOFABRIK_URL": geofabrik.url}
        for step in steps:
            done = subprocess.run(
                ["bash", "-e", "-c", step], cwd=tmp_path, env=environment, capture_output=True, text=True
            )
            if done.returncode:
                break
        return done, tmp_path / BUILD["steps"][-1]["with"]["path"]

    with GeofabrikStandIn() as geofabrik:
        geofabrik.offer("Oberfranken", (49, 11, 51, 12), (shared_data / "maps" / "north-bayreuth.osm.gz").read_bytes())
        yield run


@pytest.mark.parametrize(("inputs", "maps"), [({}, 0), ({"PLACE": "50.0105, 11.5415", "RADIUS": "3"}, 1)])
def test_the_steps_write_a_site_with_a_map_if_there_is_a_place(publish, inputs, maps):
    done, site = publish(**inputs)
    assert done.returncode == 0, done.stderr
    assert "zugwerk-static" in (site / "index.html").read_text(encoding="utf-8")
    real = [pack for pack in json.loads((site / "packs/index.json").read_bytes())["packs"] if not pack["practice"]]
    assert [pack["start"] for pack in real] == [pytest.approx([50.0105, 11.5415], abs=0.03)] * maps


def test_a_place_that_is_none_stops_the_run_with_the_cause_and_stays_text(publish, tmp_path):
    done, site = publish(PLACE='Bayreuth"; touch ran; "')
    assert (done.returncode, site.exists(), (tmp_path / "ran").exists()) == (2, False, False)
    assert "give latitude and longitude" in done.stderr
