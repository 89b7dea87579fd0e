"""An HTTPS address for a host with no domain, from Tailscale Funnel or cloudflared."""

import re
import shutil
import subprocess
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from zugwerk.errors import InputError

# Each program's arguments, and the address that it prints. Tailscale is first, since its address lasts.
_PROGRAMS = {
    "tailscale": (["funnel", "{port}"], r"https://[\w.-]+\.ts\.net"),
    "cloudflared": (["tunnel", "--url", "http://127.0.0.1:{port}"], r"https://(?!api\.)[\w-]+\.trycloudflare\.com"),
}
_PATIENCE_SECONDS = 30


@contextmanager
def tunnel(port: int) -> Iterator[str]:
    """Keep a tunnel to `port` open while the block runs, and give its address."""
    failures = []
    for name, (arguments, pattern) in _PROGRAMS.items():
        if not (program := shutil.which(name)):
            continue
        command = [program, *(argument.format(port=port) for argument in arguments)]
        process = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace"
        )
        try:
            address, said = _first_match(process, pattern)
            if address:
                yield address
                return
            failures.append(f"{name} gave no address. It said: {said or 'nothing'}")
        finally:
            process.terminate()
            process.wait()
    raise InputError("\n".join(failures) or "--tunnel needs tailscale or cloudflared, and neither is on the PATH.")


def _first_match(process: "subprocess.Popen[str]", pattern: str) -> tuple[str | None, str]:
    """The address, or None and the program's last words. Its output is read on, or a full pipe would stop it."""
    found: list[str] = []
    last_lines: deque[str] = deque(maxlen=5)
    settled = threading.Event()

    def read() -> None:
        for line in process.stdout or ():
            last_lines.append(line.strip())
            if not found and (match := re.search(pattern, line)):
                found.append(match[0])
                settled.set()
        settled.set()

    threading.Thread(target=read, daemon=True).start()
    settled.wait(_PATIENCE_SECONDS)
    return next(iter(found), None), " ".join(last_lines.copy()).strip()
