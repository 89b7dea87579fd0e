"""The worker in which the kernels run, so that no move, message or resignation waits for them."""

import json
import logging
from collections.abc import Callable
from contextvars import ContextVar

from zugwerk.device.page import JobError, pickled, to_json, unpickled
from zugwerk.errors import InputError

log = logging.getLogger(__name__)

_report: ContextVar[Callable[[float], None]] = ContextVar("report")


def report_progress(share: float) -> None:
    """For a job: tell the page how far it has come."""
    _report.get()(share)


class Thinker:
    """Runs the jobs of `Page.think`, one at a time."""

    def __init__(self, report: Callable[[float], None]) -> None:
        self._report = report

    def handle(self, request: str) -> str:
        job, arguments = unpickled(json.loads(request)["params"]["job"])
        _report.set(self._report)
        try:
            outcome = job(*arguments)
        except InputError as error:
            outcome = error
        except Exception as error:
            log.exception("A job has failed.")
            outcome = JobError(repr(error))
        return to_json({"result": pickled(outcome)})
