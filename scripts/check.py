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


def prepare(cache: str) -> None:
    run(sys.executable, "-m", "tests.support.prepare", cache)


def install_programs_and_models() -> None:
    install_programs()
    prepare("models")


def lint_python() -> None:
    run("ruff", "check")
    run("ruff", "format", "--check")
    run("lint-imports")


def check_types_and_client() -> None:
    install_packages()
    npm("run", "lint")
    run("mypy")
    run(sys.executable, "scripts/api_types.py")
    npm("run", "types")
    npm("test")


def check(pytest_arguments: list[str]) -> None:
    """Run every step. The linters use one core, so the other meanwhile gets ready for the tests."""
    is_quick = "--quick" in pytest_arguments
    with ThreadPoolExecutor() as background:
        preparations = [background.submit(prepare, "kernels")]
        if not is_quick:
            preparations.append(background.submit(install_programs_and_models))
        lint_python()
        if not is_quick:
            check_types_and_client()
        for preparation in preparations:
            preparation.result()
    run("pytest", "--numprocesses=2", "--dist=worksteal", "--quiet", "--durations=10", *pytest_arguments)


if __name__ == "__main__":
    try:
        check(sys.argv[1:])
    except subprocess.CalledProcessError as failure:
        sys.exit(f"Failed: {' '.join(map(str, failure.cmd))}")
