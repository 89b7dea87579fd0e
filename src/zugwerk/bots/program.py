"""An outside program, which reads a line and answers a line."""

import json
import os
import shlex
import signal
import subprocess
import sys
import threading
from collections.abc import Mapping
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import IO, Any

from zugwerk.errors import InputError

PREFIX = "exec:"
LONGEST_ANSWER = 1000
_GRACE_SECONDS = 1


class ProgramError(InputError):
    """A program could not be started, or has not answered with a legal action."""


class Program:
    """The seat `exec:COMMAND`. Its process starts when it is needed, and again after a failure."""

    def __init__(self, seat: str, seconds: float) -> None:
        self._seat, self._seconds = seat, seconds
        try:
            self._command = shlex.split(seat[len(PREFIX) :], posix=sys.platform != "win32")
        except ValueError as error:
            raise self._error(f"the command cannot be read ({str(error).lower()}).") from None
        if not self._command:
            raise self._error("name a command, as in 'exec:python bot.py'.")
        self._process: _Process | None = None
        # A bot closes its programs while other threads ask them.
        self._lock = threading.Lock()
        self._closed = False

    def start(self) -> "_Process":
        with self._lock:
            if self._closed:
                raise self._error("it has been stopped.")
            try:
                self._process = self._process or _Process(self._command)
            except OSError as error:
                cause = _start_advice(self._command) or f"{error.strerror}."
                raise self._error(f"{self._command[0]} cannot be started: {cause}") from None
            return self._process

    def choose(self, question: Mapping[str, Any]) -> str:
        """The program's answer, which is one of the question's `legal`."""
        try:
            line = self._ask(json.dumps(question).encode() + b"\n")
            action = line.decode("utf-8-sig", errors="replace").strip().strip('"')
            if action not in question["legal"]:
                example = question["legal"][0]
                raise self._error(f"it answered {action[:60]!r}, which is not one of `legal`, such as {example}.")
        except ProgramError:
            self._stop(0)
            raise
        return action

    def close(self) -> None:
        """Give the program a moment to end by itself, and then end it with all that it has started."""
        self._closed = True
        self._stop(_GRACE_SECONDS)

    def _ask(self, question: bytes) -> bytes:
        process = self.start()
        try:
            line = process.ask(question, self._seconds)
        except _UnaskedError as unasked:
            raise self._error(f"it wrote {unasked} unasked. Write all but the answers to standard error.") from None
        if line:
            if len(line) > LONGEST_ANSWER:
                raise self._error(f"it wrote a line of more than {LONGEST_ANSWER} bytes.")
            return line
        status = process.status(0 if line is None else _GRACE_SECONDS)
        if status == 0 and process.has_answered:
            # The simplest program answers once and ends.
            self._stop(0)
            return self._ask(question)
        if status is not None:
            how = f"ended with the status {status}" if status >= 0 else f"was ended by the signal {-status}"
            raise self._error(f"it {how} before it answered.")
        if line is None:
            advice = "End each answer with a line break and flush it, or raise --seconds."
            raise self._error(f"it gave no answer within {self._seconds:g} s. {advice}")
        raise self._error("it closed its output before it answered.")

    def _stop(self, grace: float) -> None:
        with self._lock:
            if self._process:
                self._process.end(grace)
            self._process = None

    def _error(self, cause: str) -> ProgramError:
        return ProgramError(f"{self._seat}: {cause}")


def _start_advice(command: list[str]) -> str | None:
    """For a file that is there, where the system's own words would mislead."""
    # Unlike `Path.is_file`, this does not raise for words that are too long for a name.
    is_file = os.path.isfile
    if is_file(command[0]):
        return "name its interpreter, as in 'exec:python bot.py', or make it executable and write it as ./bot."
    if any(is_file(" ".join(command[:count])) for count in range(2, len(command) + 1)):
        return "a path with spaces needs quotes of its own, as in \"exec:'./my bot'\"."
    return None


class _UnaskedError(Exception):
    """The program has written a line for which there was no question."""


class _Process:
    """One run of a program, in a process group of its own. Threads work its pipes, so that it can hold up nobody."""

    def __init__(self, command: list[str]) -> None:
        self.has_answered = False
        self._popen = subprocess.Popen(
            command,
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONUNBUFFERED": "1"},
            start_new_session=True,
        )
        assert self._popen.stdin
        assert self._popen.stdout
        self._input: IO[bytes] = self._popen.stdin
        self._output: IO[bytes] = self._popen.stdout
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        threading.Thread(target=self._read, daemon=True).start()

    def ask(self, question: bytes, seconds: float) -> bytes | None:
        """The next line. It is empty if the output has ended, and None if time has run out."""
        if self.has_answered and not self._lines.empty():
            if unasked := self._lines.get():
                raise _UnaskedError(repr(unasked[:60].decode(errors="replace").strip()))
            return b""
        threading.Thread(target=self._write, args=[question], daemon=True).start()
        try:
            line = self._lines.get(timeout=seconds)
        except Empty:
            return None
        self.has_answered |= bool(line)
        return line

    def status(self, seconds: float) -> int | None:
        """The exit status, if it has ended or does so within `seconds`."""
        with suppress(subprocess.TimeoutExpired):
            self._popen.wait(seconds)
        return self._popen.returncode

    def end(self, grace: float) -> None:
        try:
            if grace:
                self._input.close()
                self.status(grace)
        finally:
            if sys.platform == "win32":
                self._popen.kill()
            else:
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(self._popen.pid, signal.SIGKILL)
            self._popen.wait()
            self._input.close()
            self._output.close()

    def _write(self, data: bytes) -> None:
        # Why a program does not read shows in its answer, or in the lack of one.
        with suppress(OSError, ValueError):
            while data:
                data = data[self._input.write(data) :]

    def _read(self) -> None:
        """Two lines that wait are one too many, so a flood is left in the pipe."""
        with suppress(OSError, ValueError):
            while self._lines.qsize() < 2 and (line := self._output.readline(LONGEST_ANSWER + 1)):
                self._lines.put(line)
        self._lines.put(b"")
