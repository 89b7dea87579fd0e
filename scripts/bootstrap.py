"""Makes `.venv` and the built web app match this checkout: `bootstrap.py run` to play, `bootstrap.py check` to develop.

It runs on the machine's own Python before anything is installed, so it uses the standard library alone.
"""

import os
import shutil
import subprocess
import sys
import venv

import web_build
from web_build import ROOT, fingerprint, is_stamped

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
    quick = [str(uv), "pip", "install", "--quiet", "--python", str(PYTHON), *arguments]
    if not uv or subprocess.run(quick, cwd=ROOT, check=False).returncode:
        subprocess.run([*pip, *arguments], cwd=ROOT, check=True)


def bootstrap(purpose: str) -> None:
    """Do each step whose inputs have changed since it last ran."""
    if not PYTHON.exists():
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    lock = ROOT / "requirements" / f"{purpose}.txt"
    stamp, wanted = VENV / f"{purpose}.stamp", fingerprint([lock, ROOT / "pyproject.toml"])
    stale = not is_stamped(stamp, wanted)
    if stale:
        print("Installing into .venv …", file=sys.stderr, flush=True)
        install("--require-hashes", "-r", str(lock))
        if not web_build.has_node():
            install(web_build.NODE_REQUIREMENT)
    subprocess.run([str(PYTHON), web_build.__file__], check=True)
    if stale:
        install("--no-deps", "--editable", ".")
        stamp.write_text(wanted)


if __name__ == "__main__":
    try:
        bootstrap(sys.argv[1])
    except subprocess.CalledProcessError as failure:
        sys.exit(f"Setting up stopped at: {' '.join(map(str, failure.cmd))}")
