"""What tests share: folders, and the command line as a user runs it."""

import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from zugwerk.errors import InputError

ROOT = Path(__file__).parents[2]
CASES = ROOT / "tests" / "cases"
FIXTURES = ROOT / "tests" / "fixtures"
SHARED_DATA = Path(os.environ.get("ZUGWERK_TEST_DATA", ROOT.parent / "shared" / "data"))
FUZZ = int(os.environ.get("ZUGWERK_TEST_FUZZ", "1"))
"""How many times as many cases the tests of bad input try. Each value gives other ones."""


def zugwerk(*arguments, **options):
    """Run the command in a process of its own, and return how it ended."""
    command = [sys.executable, "-m", "zugwerk", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, encoding="utf-8", check=False, **options)


def skip_or_fail(reason):
    """What a developer's machine may lack, CI must have."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@contextmanager
def refused(code):
    """The block must raise an `InputError` with `code`."""
    with pytest.raises(InputError) as caught:
        yield caught
    assert caught.value.code == code, caught.value
