"""The steps of `./check`, quickest first. It stops at the first that fails."""

import os
import shutil
import subprocess
import sys

from web_build import ROOT, install_packages, npm

BROWSERS = ("chromium", "chromium-browser", "google-chrome")


def run(*command: str) -> None:
    """Show a step and run it."""
    print("›", *command, flush=True)
    subprocess.run(command, cwd=ROOT, check=True)


def install_browser() -> None:
    """The browser tests drive the system's Chromium."""
    if os.environ.get("ZUGWERK_TEST_BROWSER") or any(map(shutil.which, BROWSERS)):
        return
    if not shutil.which("apt-get"):
        sys.exit("The tests need Chromium or Chrome. Install one, or set ZUGWERK_TEST_BROWSER to its path.")
    as_root = [] if os.geteuid() == 0 else ["sudo"]
    run(*as_root, "apt-get", "update", "-qq")
    run(*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "-qq", "-y", "chromium")


def check(pytest_arguments: list[str]) -> None:
    """Run every step."""
    install_browser()
    install_packages()
    run("ruff", "check")
    run("ruff", "format", "--check")
    npm("run", "lint")
    run("lint-imports")
    run("mypy")
    run(sys.executable, "scripts/api_types.py")
    npm("run", "types")
    npm("test")
    run("pytest", "--numprocesses=2", "--dist=worksteal", "--quiet", "--durations=10", *pytest_arguments)


if __name__ == "__main__":
    try:
        check(sys.argv[1:])
    except subprocess.CalledProcessError as failure:
        sys.exit(f"Failed: {' '.join(map(str, failure.cmd))}")
