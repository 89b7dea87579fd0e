"""A worker process, and its end of the pipe."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from zugwerk.errors import InputError
from zugwerk.host.monitoring.logs import frames_of

if TYPE_CHECKING:
    from multiprocessing.connection import _ConnectionBase as Pipe

_BELOW_NORMAL_PRIORITY_CLASS = 0x4000
_pipe_to_server: "Pipe[Any, Any] | None" = None


class WorkerError(Exception):
    """A job failed for a reason that is not the input's fault. `frames` say where, in its own process."""

    def __init__(self, message: str, frames: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.frames = frames


class ProcessDiedError(WorkerError):
    """The process ended in the middle of a job, which may not be the job's fault."""


class NoWorkerError(Exception):
    """No `zugwerk worker` took a job, or the one that did has died."""


def report_progress(value: Any) -> None:
    """From inside a job: pass `value` to the `progress` function of whoever asked for it."""
    if _pipe_to_server:
        _pipe_to_server.send(("progress", value))


class WorkerProcess:
    """One low-priority process that runs functions for the server, and dies with it."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs,), daemon=True)
        self._process.start()
        theirs.close()
        self._thread = ThreadPoolExecutor(1, "worker-pipe")
        self.last_player = ""

    @property
    def is_alive(self) -> bool:
        return self._process.is_alive()

    async def run(
        self, job: Callable[..., Any], arguments: tuple[Any, ...], progress: Callable[[Any], None], idle_priority: bool
    ) -> Any:
        """The job's result. If the caller stops waiting, the process is ended, since nothing else stops a kernel.

        On Linux a job at `idle_priority` gets only the time that no other program wants.
        """
        loop = asyncio.get_running_loop()
        try:
            await loop.run_in_executor(self._thread, self._pipe.send, (job, arguments, idle_priority))
            while (answer := await loop.run_in_executor(self._thread, self._pipe.recv))[0] == "progress":
                progress(answer[1])
        except (EOFError, OSError):
            self.stop()
            raise ProcessDiedError("The worker process has died.") from None
        except BaseException:
            self.stop()
            raise
        if answer[0] == "error":
            raise answer[1]
        return answer[1]

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self._thread.shutdown(wait=False)


def _serve(pipe: "Pipe[Any, Any]") -> None:
    global _pipe_to_server
    _pipe_to_server = pipe
    # Ctrl+C reaches the whole process group; the server decides when its workers end.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_server, daemon=True).start()
    _lower_priority()
    # A thread of its own, since only root could raise the priority again.
    at_idle_priority = ThreadPoolExecutor(1, initializer=_set_idle_priority)
    # Either means that the server is gone.
    with suppress(EOFError, ConnectionError):
        while True:
            job, arguments, idle_priority = pipe.recv()
            outcome = partial(_outcome, job, arguments)
            pipe.send(at_idle_priority.submit(outcome).result() if idle_priority else outcome())


def _outcome(job: Callable[..., Any], arguments: tuple[Any, ...]) -> tuple[str, Any]:
    try:
        return "result", job(*arguments)
    except InputError as error:
        return "error", error
    except Exception as error:
        return "error", WorkerError(str(error), frames_of(error))


def _die_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


def _set_idle_priority() -> None:
    if sys.platform == "linux":
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))


def _lower_priority() -> None:
    if sys.platform == "win32":
        import ctypes

        kernel = ctypes.windll.kernel32
        kernel.SetPriorityClass(ctypes.c_void_p(kernel.GetCurrentProcess()), _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(10)
