import json
import socket
import subprocess
import sys

import pytest

from tests.support import zugwerk
from tests.support.endpoint import Endpoint, ollama_thinking, openai_reasoning, refusal
from tests.support.site import Site
from zugwerk.host.ops.doctor import examine
from zugwerk.host.settings import Settings


def states(**settings):
    return {subject: finding.state for subject, finding in examine(Settings(**settings))}


@pytest.mark.slow("starts a fresh Python")
def test_on_a_fresh_machine_the_doctor_says_what_is_missing_and_changes_nothing(tmp_path):
    result = zugwerk("doctor", "--data", tmp_path / "data", "--json")
    missing = {
        line["check"]: line["advice"] for line in map(json.loads, result.stdout.splitlines()) if line["state"] != "ok"
    }
    assert (result.returncode, list(missing)) == (0, ["https", "push", "relay", "speech models", "language model"])
    assert "--tunnel" in missing["https"]
    assert not (tmp_path / "data").exists()


def test_what_is_set_up_and_answers_is_ok(postgres, valkey):
    found = states(database_url=postgres.new_database(), redis_url=valkey.url)
    assert [found[subject] for subject in ("data", "database", "valkey")] == ["ok"] * 3


def test_what_is_set_up_and_does_not_work_is_broken(tmp_path):
    (tmp_path / "text").write_text("This is no database. " * 20)
    # One port is bound and takes no connection; the other answers, but is neither HTTPS nor a language model.
    with socket.socket() as closed, Site(tmp_path) as site:
        closed.bind(("127.0.0.1", 0))
        nobody = f"127.0.0.1:{closed.getsockname()[1]}"
        found = states(
            data=tmp_path / "text",
            database_url=f"sqlite:///{tmp_path}/text",
            redis_url=f"redis://{nobody}",
            public_url=site.url.replace("http:", "https:"),
            push_contact="mailto:root@localhost",
            turn_url=f"turn:{nobody}?transport=tcp",
            turn_secret="secret",
            model_url=site.url,
        )
    assert [subject for subject, state in found.items() if state != "broken"] == ["kernel cache", "speech models"]


@pytest.mark.parametrize(
    ("behaviour", "state", "advice"),
    [
        (openai_reasoning({"word": "hello"}), "ok", "answers"),
        (ollama_thinking({"word": "hello"}), "ok", "answers"),
        (ollama_thinking({}, thoughts=9000, can_stop=False), "broken", "on thinking"),
        (lambda request: refusal('model "default" not found', status=404), "broken", 'model "default" not found'),
    ],
    ids=range(4),
)
def test_the_doctor_tells_why_a_language_model_fails(tmp_path, behaviour, state, advice):
    with Endpoint(behaviour) as model:
        found = dict(examine(Settings(data=tmp_path, model_url=model.url)))["language model"]
    assert (found.state, advice in found.advice) == (state, True)


DOUBLING = """
from zugwerk.games.kernels import kernel

@kernel
def double(number: int) -> int:
    return 2 * number

print(double(21))
"""


@pytest.mark.slow
def test_without_a_folder_for_the_cache_kernels_still_run_and_the_doctor_says_so(tmp_path, monkeypatch):
    # With this locator alone Numba finds no folder, as on a read-only system. Permissions would not stop root.
    monkeypatch.setenv("NUMBA_CACHE_LOCATOR_CLASSES", "IPythonCacheLocator")
    (tmp_path / "doubling.py").write_text(DOUBLING)
    assert subprocess.check_output([sys.executable, tmp_path / "doubling.py"], text=True) == "42\n"
    result = zugwerk("doctor", "--data", tmp_path)
    assert (result.returncode, "NUMBA_CACHE_DIR" in result.stdout) == (1, True)
