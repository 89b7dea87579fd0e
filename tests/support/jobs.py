"""Functions for worker processes, which must be able to import them."""

import os
import time
from pathlib import Path


def parent():
    return os.getppid()


def hold(started: Path, release: Path):
    """Say which process this is, and wait until `release` exists."""
    with started.open("a") as file:
        print(os.getpid(), file=file)
    while not release.exists():
        time.sleep(0.02)
    return os.getppid()


def die_once(marker: Path):
    if not marker.exists():
        marker.touch()
        os._exit(1)
    return "done"


def refuse():
    from zugwerk.errors import ForbiddenError
    from zugwerk.host.jobs.process import report_progress

    report_progress(0.5)
    raise ForbiddenError("No.", "no", number=1)


def process_and_threads(threads):
    return os.getpid(), threads
