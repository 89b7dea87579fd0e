"""Makes `.venv` and the built web app match this checkout. Its argument is `run`, `check` or `quick` (no web app).

It runs on the machine's own Python before anything is installed, so it uses the standard library alone.
"""

import os
import shutil
import subprocess
import sys
import venv

import web_build
from web_build import ROOT, announce, fingerprint, is_stamped

VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def find_uv() -> str | None:
    return shutil.which("uv") or shutil.which("uv", path=PYTHON.parent)


def install(*arguments: str) -> None:
    """Install into `.venv`. uv is many times quicker than pip, but does not read pip's settings, such as a mirror."""
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if not find_uv():
        subprocess.run([*pip, "uv"], check=False)
    uv = find_uv()
    with_uv = [str(uv), "pip", "install", "--quiet", "--python", str(PYTHON), *arguments]
    # Installing Zugwerk would build the web app, which is a step of its own here.
    environment = os.environ | {"HATCH_BUILD_NO_HOOKS": "true"} if "--editable" in arguments else None
    if not uv or subprocess.run(with_uv, cwd=ROOT, env=environment, check=False).returncode:
        subprocess.run([*pip, *arguments], cwd=ROOT, env=environment, check=True)


def bootstrap(purpose: str) -> None:
    """Do each step whose inputs have changed since it last ran."""
    lock = ROOT / "requirements" / f"{purpose}.txt"
    stamp, wanted = VENV / f"{purpose}.stamp", fingerprint([lock, ROOT / "pyproject.toml"])
    needs_app = purpose != "quick"
    if not is_stamped(stamp, wanted):
        announce(VENV, f"Zugwerk, uv and the Python packages in {lock.relative_to(ROOT).as_posix()}")
        if not PYTHON.exists():
            venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
        install("--require-hashes", "-r", str(lock))
        if needs_app and not web_build.has_node():
            announce(VENV, web_build.NODE_REQUIREMENT)
            install(web_build.NODE_REQUIREMENT)
        install("--no-deps", "--editable", ".")
        stamp.write_text(wanted)
    if needs_app:
        subprocess.run([str(PYTHON), web_build.__file__], check=True)
    else:
        # The server starts without the app, but not without its folder.
        web_build.STATIC.mkdir(exist_ok=True)


if __name__ == "__main__":
    try:
        bootstrap(sys.argv[1])
    except subprocess.CalledProcessError as failure:
        sys.exit(f"Setting up stopped at: {' '.join(map(str, failure.cmd))}")
