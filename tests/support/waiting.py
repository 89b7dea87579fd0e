"""How long the tests wait, in seconds, and a wait that says what it waited for."""

import inspect
import os
import reprlib
import time
from contextlib import suppress

TIMEOUT_FACTOR = float(os.environ.get("ZUGWERK_TEST_TIMEOUT_FACTOR", "1"))
"""Stretches every timeout, for a slow or busy machine."""
UI_TIMEOUT = 15 * TIMEOUT_FACTOR
"""For a page to show what follows from a tap or a message."""
SERVER_TIMEOUT = 60 * TIMEOUT_FACTOR
"""For a process or Pyodide to start, or a job to be done: a worker has low priority, and first loads its kernels."""

_brief = reprlib.Repr()
_brief.maxstring = _brief.maxother = 300


def eventually(probe, timeout=SERVER_TIMEOUT):
    """The first true answer of `probe`. If none comes in time, the failure quotes the probe and what it last saw."""
    __tracebackhide__ = True
    deadline = time.monotonic() + timeout
    while not (answer := probe()):
        if time.monotonic() > deadline:
            raise AssertionError(_report(probe, answer, timeout))
        time.sleep(0.05)
    return answer


def _report(probe, answer, timeout):
    source, variables = repr(probe), {}
    # Not every callable is a function with source code.
    with suppress(OSError, TypeError):
        source, variables = inspect.getsource(probe).strip(), inspect.getclosurevars(probe).nonlocals
    lines = [f"Waited {timeout:g} s for: {source}", f"Its last answer: {_brief.repr(answer)}"]
    return "\n".join([*lines, *(f"  {name} = {_brief.repr(value)}" for name, value in variables.items())])
