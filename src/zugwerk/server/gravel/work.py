"""Hands work on maps to the workers, and tells the asker how far it is."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Coroutine
from typing import Annotated, Any, TypeVar

from fastapi import Depends, Request, Response
from fastapi.responses import StreamingResponse
from pydantic_core import to_json

from zugwerk.errors import InputError
from zugwerk.host.jobs.process import WorkerError
from zugwerk.server.dependencies import TheNode
from zugwerk.server.identity import Visitor
from zugwerk.server.views import answer

Answer = TypeVar("Answer")
Progress = Callable[[float], None]
Work = Callable[[Progress], Coroutine[Any, Any, Any]]

REPORT_SECONDS = 0.2
LONGEST_IMPORT_SECONDS = 6 * 3600

IN_LINES: dict[int | str, dict[str, Any]] = {200: {"content": {"application/x-ndjson": {}}}}
"""For OpenAPI: the other answer of a route that is `reported`."""

log = logging.getLogger(__name__)


class _Desk:
    """The workers, for one asker. Each kind of work has a lane, so that the map is drawn while a plan is made."""

    def __init__(self, request: Request, visitor: Visitor, node: TheNode) -> None:
        self._node = node
        self._asker = visitor.id if visitor else request.client.host if request.client else ""

    async def look_up(self, job: Callable[..., Answer], *arguments: Any) -> Answer:
        """A short job. A map asks for a screenful of tiles at once, so these may queue in any number."""
        scheduler = self._node.scheduler
        scheduler.computer_time.require(self._asker)
        return await scheduler.run("gravel:maps", self._asker, job, self._node.settings.data, *arguments)

    async def prepare(self, job: Callable[..., Answer], *arguments: Any, progress: Progress = lambda _: None) -> Answer:
        data = self._node.settings.data
        return await self._node.scheduler.request("gravel:plans", self._asker, job, data, *arguments, progress=progress)

    async def keep(self, job: Callable[..., Answer], *arguments: Any, progress: Progress) -> Answer:
        """An import. All share one name, so that they run in turn and are not charged to whoever asks."""
        data, seconds = self._node.settings.data, LONGEST_IMPORT_SECONDS
        return await self._node.scheduler.run(
            "gravel:imports", "maps", job, data, *arguments, seconds=seconds, progress=progress
        )


Desk = Annotated[_Desk, Depends(_Desk)]


async def reported(work: Work, in_lines: bool, status: int = 200) -> Response:
    """The result of `work`, or lines of JSON that lead up to it. The work goes on if the asker leaves."""
    share = 0.0

    def note(done: float) -> None:
        nonlocal share
        share = done

    if not in_lines:
        return answer(await work(note), status)
    task = asyncio.create_task(_outcome(work(note)))
    _running.add(task)
    task.add_done_callback(_running.discard)

    async def lines() -> AsyncIterator[bytes]:
        # Repeating a figure also keeps proxies from closing the line.
        while not (await asyncio.wait([task], timeout=REPORT_SECONDS))[0]:
            yield to_json({"progress": round(share, 3)}) + b"\n"
        yield to_json(task.result()) + b"\n"

    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    return StreamingResponse(lines(), headers=headers, media_type="application/x-ndjson")


# The event loop keeps only weak references to its tasks.
_running: set[asyncio.Task[Any]] = set()


async def _outcome(work: Coroutine[Any, Any, Any]) -> dict[str, Any]:
    try:
        return {"result": await work}
    except InputError as error:
        return {"error": {"detail": str(error), "code": error.code, "params": error.params}}
    except WorkerError as error:
        log.error("A worker failed: %s", error)
        return {"error": {"detail": "The computer could not work this out.", "code": "worker", "params": {}}}
