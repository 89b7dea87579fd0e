"""What the page does for this Python: it stores, has other workers think, and shows the news."""

import json
import pickle
from base64 import b64decode, b64encode
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

from zugwerk.errors import InputError

Answer = TypeVar("Answer")
# Takes `{"method", "params"}` as JSON, and gives `{"result"}` or `{"error"}`.
Ask: TypeAlias = Callable[[str], Awaitable[str]]


class PageError(InputError):
    """The page could not do it now: its storage is full or blocked, or a worker did not start."""

    status = 503


class JobError(Exception):
    """A job has failed through no fault of the asker's."""


@dataclass(frozen=True)
class Stored:
    """A document in the page's storage. `parts` is None if the asker has this `version` already."""

    version: int
    uptime: float
    parts: Mapping[str, str] | None


@dataclass(frozen=True)
class Write:
    """Replaces some `parts` of the document that is at `version`, or makes one if that is 0.

    "My games" lists its `summary`, without starting Python.
    """

    id: str
    version: int
    parts: Mapping[str, str]
    uptime: float = 0
    summary: object = None


def to_json(value: object) -> str:
    """With each dataclass as an object."""
    return json.dumps(value, separators=(",", ":"), default=vars)


def problem_of(error: InputError) -> dict[str, object]:
    return {"detail": str(error), "code": error.code, "params": error.params, "status": error.status}


def pickled(value: object) -> str:
    return b64encode(pickle.dumps(value)).decode()


def unpickled(text: str) -> Any:
    """Only for what another worker of this page has just pickled. Nothing that is stored or sent comes here."""
    return pickle.loads(b64decode(text))


class Page:
    """`web/src/lib/backend/device.ts` is the other side."""

    def __init__(self, ask: Ask) -> None:
        self._ask = ask

    async def read(self, document: str, known: int) -> Stored | None:
        found = await self._call("read", id=document, known=known)
        return Stored(**found) if found else None

    async def write(self, writes: Sequence[Write]) -> int | None:
        """Store all or nothing, and give their new version. None if one has been changed or deleted meanwhile."""
        version: int | None = await self._call("write", writes=writes)
        return version

    async def note_uptime(self, document: str, uptime: float) -> None:
        await self._call("noteUptime", id=document, uptime=uptime)

    async def remove(self, document: str) -> None:
        await self._call("remove", id=document)

    async def tell(self, table_id: str, events: Sequence[object]) -> None:
        await self._call("tell", id=table_id, events=events)

    async def think(self, game: str | None, job: Callable[..., Answer], *arguments: object, label: str = "") -> Answer:
        """Call a module-level function in a worker that has the kernels of `game`, if one is named."""
        outcome = unpickled(await self._call("think", game=game, job=pickled((job, arguments)), label=label))
        if isinstance(outcome, Exception):
            raise outcome
        answer: Answer = outcome
        return answer

    async def progress(self, label: str) -> float:
        """The share that the job with this label has last reported."""
        return float(await self._call("progress", label=label))

    async def _call(self, method: str, **params: object) -> Any:
        answer = json.loads(await self._ask(to_json({"method": method, "params": params})))
        if error := answer.get("error"):
            raise PageError(error["detail"], error["code"])
        return answer.get("result")
