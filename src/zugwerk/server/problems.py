"""How a refusal is told: `{"detail", "code", "params"}`, with a status by its kind."""

import logging
from collections.abc import Sequence
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from pydantic_core import to_json
from sqlalchemy.exc import IntegrityError
from starlette.exceptions import HTTPException

from zugwerk.errors import ConflictError, InputError
from zugwerk.host.jobs.process import WorkerError
from zugwerk.store.database import StorageError

log = logging.getLogger(__name__)


class UnknownPlayerError(InputError):
    """The request needs a token, and has none that is known."""

    status = 401


class TooLargeError(InputError):
    """The request is past a limit of size."""

    status = 413


class UnavailableError(InputError):
    """The server cannot do this now, through no fault of the asker's."""

    status = 503


class Problem(BaseModel):
    """Why a request was refused. `detail` is a sentence in English; `code` and `params` let a client word its own."""

    detail: str
    code: str
    params: dict[str, str | int | float]


def no_storage() -> UnavailableError:
    return UnavailableError(
        "The server cannot reach its storage, or that is full. Try again soon.", "storage", seconds=2
    )


def bad_field(path: Sequence[str | int], complaint: str) -> InputError:
    place = ".".join(map(str, path))[:100]
    return InputError(f"{place}: {complaint.removeprefix('Value error, ')}.", "bad-field", field=place)


def problem_of(error: InputError) -> dict[str, Any]:
    """The fields of a `Problem`. They may quote half of a character, which JSON in UTF-8 cannot hold."""

    def whole(value: Any) -> Any:
        return value.encode(errors="replace").decode() if isinstance(value, str) else value

    params = {name: whole(value) for name, value in error.params.items()}
    return {"detail": whole(str(error)), "code": error.code, "params": params}


def refusal(error: InputError, status: int | None = None, **more: Any) -> Response:
    """The answer for `error`."""
    status = status or error.status
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
    if status in (429, 503) and "seconds" in error.params:
        headers["Retry-After"] = str(error.params["seconds"])
    return Response(to_json(problem_of(error) | more), status, headers, "application/json")


def answer_problems(app: FastAPI) -> None:
    """Turn every error that can be foreseen into a `Problem`."""

    @app.exception_handler(InputError)
    async def bad_input(request: Request, error: InputError) -> Response:
        return refusal(error)

    @app.exception_handler(RequestValidationError)
    async def bad_request(request: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        if first["type"] == "json_invalid":
            return refusal(InputError(f"The body is not JSON: {first['ctx']['error']}, at {first['loc'][-1]}."))
        return refusal(bad_field(first["loc"][1:] or first["loc"], first["msg"]))

    @app.exception_handler(HTTPException)
    async def no_route(request: Request, error: HTTPException) -> Response:
        if isinstance(error.__cause__, InputError):
            return refusal(error.__cause__)
        response = refusal(InputError(f"{error.detail}.", "bad-request"), error.status_code)
        response.headers.update(error.headers or {})
        return response

    @app.exception_handler(IntegrityError)
    async def gone_meanwhile(request: Request, error: IntegrityError) -> Response:
        return refusal(ConflictError("What this refers to has just been changed or deleted.", "stale"))

    @app.exception_handler(StorageError)
    async def no_database(request: Request, error: StorageError) -> Response:
        return refusal(no_storage())

    @app.exception_handler(WorkerError)
    async def no_worker(request: Request, error: WorkerError) -> Response:
        log.error("A worker failed.", exc_info=error)
        return refusal(UnavailableError("The computer could not work this out.", "worker"))
