"""deploy/ and the hosting manual, as far as they can be checked without a container engine."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
import yaml

from tests.support import ROOT
from tests.support.server import eventually
from tests.support.services import free_port, is_listening
from tests.support.site import Site, heard, seated
from zugwerk.host.ops.doctor import examine
from zugwerk.host.settings import Settings, read_settings

DEPLOY = ROOT / "deploy"
VARIABLES = {f"ZUGWERK_{name.upper()}" for name in Settings.model_fields}
FILLED_IN = {"DOMAIN": "games.example", "EMAIL": "club@games.example", "METRICS_KEY": ""}


def read(name):
    return (DEPLOY / name).read_text("utf-8")


def test_the_manual_explains_every_setting_and_deploy_names_no_other():
    manual = "".join(page.read_text("utf-8") for page in (ROOT / "docs").rglob("*.md"))
    assert VARIABLES - set(re.findall(r"ZUGWERK_\w+", manual)) == set()
    assert set(re.findall(r"ZUGWERK_\w+", "".join(read(file.name) for file in DEPLOY.iterdir()))) <= VARIABLES


@pytest.mark.parametrize("name", ["compose.yaml", "compose.cluster.yaml"])
def test_a_compose_file_gives_valid_settings_and_publishes_no_port_but_caddys(name, monkeypatch):
    assert set(re.findall(r"\$\{(\w+)", read(name))) <= set(re.findall(r"^(\w+)=", read("example.env"), re.M))
    filled = re.sub(r"\$\{(\w+)[^}]*\}", lambda match: FILLED_IN.get(match[1], "s" * 48), read(name))
    services = yaml.safe_load(filled)["services"]
    for variable, value in services["zugwerk"]["environment"].items():
        monkeypatch.setenv(variable, value or "")
    assert read_settings() != Settings.model_construct()
    assert {name for name, service in services.items() if "ports" in service} <= {"caddy"}
    mounted = [volume.partition(":")[0] for service in services.values() for volume in service.get("volumes", ())]
    assert all((DEPLOY / source).is_file() for source in mounted if source.startswith("."))


def test_the_image_is_built_from_files_that_exist_and_never_from_secrets():
    ignored, *rest = read("Dockerfile.dockerignore").splitlines()
    included = [line[1:] for line in rest if line.startswith("!")]
    assert (ignored, "deploy" in included) == ("*", False)
    assert all((ROOT / path).exists() for path in included + re.findall(r"^COPY ([^-]\S*)", read("Dockerfile"), re.M))


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="systemd is not installed")
def test_systemd_has_no_complaint_about_the_unit(tmp_path):
    unit = tmp_path / "zugwerk.service"
    unit.write_text(read(unit.name).replace("/opt/zugwerk/bin", str(Path(sys.executable).parent)))
    result = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True, check=False)
    assert (result.returncode, unit.name in result.stderr) == (0, False), result.stderr


def test_the_admin_command_has_the_services_user_folders_and_settings():
    lines = re.findall(r"^(\w*(?:User|Directory|DirectoryMode|File)=.*)", read("zugwerk.service"), re.M)
    assert len(lines) == 6
    wanted = [f"--property={line}" for line in lines] + re.findall(r"\w+=/var\S+", read("zugwerk.service"))
    assert [part for part in wanted if part not in read("zugwerk-admin")] == []


def test_a_game_is_played_live_through_the_caddyfile(require, tmp_path):
    """Caddy runs on loopback without TLS, since a certificate takes a domain."""
    command = [require("Caddy"), "run"]
    (tmp_path / "Caddyfile").write_text(
        read("Caddyfile").replace("{\n", "{\n\tadmin off\n\tdefault_bind 127.0.0.1\n", 1)
    )
    with Site(tmp_path) as site:
        variables = {"NODES": "127.0.0.1", "PORT": str(site.port), "EMAIL": FILLED_IN["EMAIL"], "HOME": str(tmp_path)}
        site.port = free_port()
        site.url = variables["DOMAIN"] = f"http://127.0.0.1:{site.port}"
        with subprocess.Popen(command, cwd=tmp_path, env={"PATH": os.environ["PATH"], **variables}) as caddy:
            try:
                eventually(lambda: caddy.poll() is not None or is_listening(site.port))
                assert "Strict-Transport-Security" in httpx.get(f"{site.url}/api/health").headers
                ada, bob, table = seated(site)
                with bob.socket(f"tables/{table['id']}/live", origin=site.url) as socket:
                    ada.move(table)
                    heard(socket, "table", lambda message: message["seq"] == 1)
            finally:
                caddy.kill()


def test_coturn_starts_with_its_file_and_the_doctor_hears_it(require, tmp_path):
    port, program = free_port(), require("coturn")
    command = [program, "-c", DEPLOY / "turnserver.conf", "--realm=games.example", "--static-auth-secret=secret"]
    command += ["--listening-ip=127.0.0.1", "--relay-ip=127.0.0.1", f"--listening-port={port}"]
    command += [f"--pidfile={tmp_path}/pid", f"--db={tmp_path}/db"]
    settings = Settings(turn_url=f"turn:127.0.0.1:{port},turn:127.0.0.1:{port}?transport=tcp", turn_secret="secret")
    with (tmp_path / "log").open("w") as log, subprocess.Popen(command, stdout=log, stderr=log) as coturn:
        try:
            eventually(lambda: coturn.poll() is not None or dict(examine(settings))["relay"].state == "ok")
            assert coturn.poll() is None
        finally:
            coturn.kill()
    assert "Bad configuration" not in (tmp_path / "log").read_text()
