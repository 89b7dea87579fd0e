"""The steps of `./check`, quickest first. It stops at the first that fails."""

import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

from programs import install_programs
from web_build import ROOT, install_packages, npm

_STARTED = time.monotonic()


def run(*command: str) -> None:
    """Show a step and run it."""
    minutes, seconds = divmod(round(time.monotonic() - _STARTED), 60)
    print(f"{minutes:2}:{seconds:02} ›", *command, flush=True)
    subprocess.run(command, cwd=ROOT, check=True)


def lint() -> None:
    """The linters, the type checkers and the client's own tests."""
    install_packages()
    run("ruff", "check")
    run("ruff", "format", "--check")
    npm("run", "lint")
    run("lint-imports")
    run("mypy")
    run(sys.executable, "scripts/api_types.py")
    npm("run", "types")
    npm("test")


def check(pytest_arguments: list[str]) -> None:
    """Run every step. The linters use one core, so the other meanwhile gets ready for the tests."""
    with ThreadPoolExecutor() as background:
        preparations = [
            background.submit(install_programs),
            background.submit(run, sys.executable, "-m", "tests.support.prepare", "kernels"),
        ]
        lint()
        run(sys.executable, "-m", "tests.support.prepare", "models")
        for preparation in preparations:
            preparation.result()
    run("pytest", "--numprocesses=2", "--dist=worksteal", "--quiet", "--durations=10", *pytest_arguments)


if __name__ == "__main__":
    try:
        check(sys.argv[1:])
    except subprocess.CalledProcessError as failure:
        sys.exit(f"Failed: {' '.join(map(str, failure.cmd))}")
