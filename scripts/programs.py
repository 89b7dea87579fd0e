"""The programs that the tests drive: where they are found, and how `./check` installs those that are missing."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_cache_path

CACHE = user_cache_path("zugwerk-tests")


@dataclass(frozen=True)
class Program:
    """Any one of its `commands` will do. It comes from Debian's packages, or else from conda-forge."""

    commands: tuple[str, ...]
    apt: tuple[str, ...] = ()
    conda: str = ""
    optional: bool = False
    """Whether `./check` goes on without it, and skips its tests. In CI they fail."""

    @property
    def conda_prefix(self) -> Path:
        return CACHE / "conda" / self.conda

    def find(self) -> str | None:
        # Debian keeps PostgreSQL off the PATH.
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        path = os.pathsep.join(map(str, [*os.get_exec_path(), *debian, self.conda_prefix / "bin"]))
        return next(filter(None, (shutil.which(command, path=path) for command in self.commands)), None)


# The headless shell is the same engine without the browser's own windows, at a quarter of the cost a page.
_CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
_CHOSEN_CHROMIUM = os.environ.get("ZUGWERK_TEST_BROWSER")
# Unlike Chromium, WebKit and Firefox bring no software renderer for WebGL.
_MESA = ("libgl1-mesa-dri", "libegl1", "libegl-mesa0", "libgles2", "libgl1")
PROGRAMS = {
    "Caddy": Program(("caddy",), apt=("caddy",)),
    "Chromium": Program((_CHOSEN_CHROMIUM,) if _CHOSEN_CHROMIUM else _CHROMIUMS, apt=("chromium-headless-shell",)),
    "coturn": Program(("turnserver",), apt=("coturn",)),
    "eSpeak": Program(("espeak-ng", "espeak"), apt=("espeak-ng",)),
    "PostgreSQL": Program(("postgres",), apt=("postgresql",)),
    "Valkey": Program(("valkey-server", "redis-server"), apt=("redis-server",)),
    "actionlint": Program(("actionlint",), conda="actionlint", optional=True),
    "Firefox": Program(("firefox-esr", "firefox"), apt=("firefox-esr", *_MESA), optional=True),
    "geckodriver": Program(("geckodriver",), conda="geckodriver", optional=True),
    "llama.cpp": Program(("llama-server",), conda="llama.cpp", optional=True),
    "WebKit": Program(("WebKitWebDriver",), apt=("webkit2gtk-driver", "dbus-x11", *_MESA), optional=True),
    "Xvfb": Program(("Xvfb",), apt=("xvfb", *_MESA), optional=True),
}


def install_programs() -> None:
    """Install what is missing, having said what and where. End if a program that is not optional is still missing."""
    missing = [program for program in PROGRAMS.values() if not program.find()]
    from_apt = [program for program in missing if program.apt and shutil.which("apt-get")]
    conda = Program(("micromamba", "mamba", "conda")).find()
    from_conda = [program for program in missing if program.conda and conda]
    if from_apt:
        print(f"Installing system-wide, with apt-get as root: {', '.join(_packages(from_apt))}", flush=True)
    for program in from_conda:
        print(f"Installing into {program.conda_prefix}, from conda-forge: {program.conda}", flush=True)

    if from_apt:
        _apt("update")
        _apt("install", "--yes", "--no-install-recommends", *_packages(filter(_is_offered, from_apt)))
    for program in from_conda:
        options = ["--quiet", "--yes", "--override-channels", "--channel=conda-forge"]
        # conda-forge lacks some packages on some platforms, and these programs are optional.
        subprocess.run([str(conda), "create", *options, f"--prefix={program.conda_prefix}", program.conda], check=False)
    if needed := [name for name, program in PROGRAMS.items() if not (program.optional or program.find())]:
        sys.exit(f"The tests need these programs on the PATH: {', '.join(needed)}. docs/developing.md says more.")


def _packages(programs: Iterable[Program]) -> list[str]:
    return sorted({package for program in programs for package in program.apt})


def _is_offered(program: Program) -> bool:
    """Whether apt has a version of each of its packages to install, and not merely their names."""
    return all(subprocess.run(["apt-cache", "show", name], capture_output=True).stdout for name in program.apt)


def _apt(*arguments: str) -> None:
    as_root = [] if os.geteuid() == 0 else ["sudo"]
    command = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", *arguments]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
