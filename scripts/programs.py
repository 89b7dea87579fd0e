"""The programs that the tests drive. Where one is missing it comes from Debian's packages."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

# Each package, and the programs of which any one will do in its place.
PACKAGES = {
    "caddy": ("caddy",),
    "chromium-headless-shell": ("chromium-headless-shell",),
    "coturn": ("turnserver",),
    "espeak-ng": ("espeak-ng", "espeak"),
    "postgresql": ("postgres",),
    "redis-server": ("valkey-server", "redis-server"),
}
_OTHER_BROWSERS = ("chromium", "chromium-browser", "google-chrome")


def install_programs() -> None:
    """Install what is missing, or end with a list of it."""
    missing = [package for package, programs in PACKAGES.items() if not any(map(_is_there, programs))]
    if missing and shutil.which("apt-get"):
        _apt("update")
        offered = [package for package in missing if _is_offered(package)]
        _apt("install", "--yes", "--no-install-recommends", *offered)
        missing = [package for package in missing if package not in offered]
    if os.environ.get("ZUGWERK_TEST_BROWSER") or any(map(_is_there, _OTHER_BROWSERS)):
        missing = [package for package in missing if not package.startswith("chromium")]
    if missing:
        sys.exit(f"The tests need these programs on the PATH: {', '.join(missing)}. docs/developing.md says more.")


def _is_there(program: str) -> bool:
    # Debian keeps PostgreSQL off the PATH.
    return bool(shutil.which(program) or any(Path("/usr/lib/postgresql").glob(f"*/bin/{program}")))


def _is_offered(package: str) -> bool:
    return subprocess.run(["apt-cache", "show", package], capture_output=True, check=False).returncode == 0


def _apt(*arguments: str) -> None:
    as_root = [] if os.geteuid() == 0 else ["sudo"]
    command = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", *arguments]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
