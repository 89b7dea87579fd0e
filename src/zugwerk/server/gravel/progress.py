"""Answers that tell how far a long job is."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable
from typing import Annotated, Any

from fastapi import Depends, Query, Response
from fastapi.responses import StreamingResponse
from pydantic_core import to_json

from zugwerk.errors import InputError
from zugwerk.host.jobs.process import WorkerError
from zugwerk.server.dependencies import TheBackground
from zugwerk.server.problems import problem_of
from zugwerk.server.views import answer

REPORT_SECONDS = 0.2

IN_LINES: dict[int | str, dict[str, Any]] = {200: {"content": {"application/x-ndjson": {}}}}
"""For OpenAPI: the other answer of a route that has a `Reporter`."""
_Wanted = Annotated[bool, Query(description="Answer in lines of JSON: `progress`, then `result` or `error`.")]

log = logging.getLogger(__name__)


class ProgressReporter:
    def __init__(self, background: TheBackground, progress: _Wanted = False) -> None:
        self._background, self._in_lines, self._share = background, progress, 0.0

    def progress(self, share: float) -> None:
        self._share = share

    async def answer(self, work: Awaitable[Any], status: int = 200) -> Response:
        """The result of `work`, or lines of JSON that lead up to it. The work goes on if the client leaves."""
        if not self._in_lines:
            return answer(await work, status)
        lines = self._lines(self._background.start(_outcome(work)))
        headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
        return StreamingResponse(lines, headers=headers, media_type="application/x-ndjson")

    async def _lines(self, task: asyncio.Task[Any]) -> AsyncIterator[bytes]:
        # Repeating a figure also keeps proxies from closing the connection.
        while not (await asyncio.wait([task], timeout=REPORT_SECONDS))[0]:
            yield to_json({"progress": round(self._share, 3)}) + b"\n"
        yield to_json(task.result()) + b"\n"


Reporter = Annotated[ProgressReporter, Depends(ProgressReporter)]


async def _outcome(work: Awaitable[Any]) -> dict[str, Any]:
    try:
        return {"result": await work}
    except InputError as error:
        return {"error": problem_of(error)}
    except WorkerError as error:
        log.error("A worker failed: %s", error)
        return {"error": problem_of(InputError("The computer could not work this out.", "worker"))}
