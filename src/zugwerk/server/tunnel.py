"""An HTTPS address for a server with no domain, from Tailscale Funnel or cloudflared."""

import os
import re
import shutil
import subprocess
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from zugwerk.errors import InputError

_PATIENCE_SECONDS = 30
_APPROVAL_SECONDS = 600
_APPROVAL_LINK = r"https://login\.tailscale\.com/\S+"


class _Program(NamedTuple):
    """The patterns are for what it prints: its address, and that the address works."""

    arguments: list[str]
    address: str
    connected: str
    warning: str = ""


# Tailscale is first, since its address lasts.
_PROGRAMS = {
    "tailscale": _Program(["funnel", "{port}"], r"https://[\w.-]+\.ts\.net", "Available on the internet"),
    "cloudflared": _Program(
        # A user's config.yml would route the requests elsewhere, and the default, QUIC, is blocked in many networks.
        ["tunnel", "--config", os.devnull, "--protocol", "http2", "--url", "http://127.0.0.1:{port}"],
        r"https://(?!api\.)[\w-]+\.trycloudflare\.com",
        "Registered tunnel connection|Connection .* registered",
        "cloudflared gives a new address at each start. Links then stop working, and browsers no longer know their\n"
        "players or their saved rides. For anything that lasts beyond today, install Tailscale or use a domain.",
    ),
}


@contextmanager
def tunnel(port: int) -> Iterator[str]:
    """Keep a tunnel to `port` open while the block runs, and give its address."""
    failures = []
    for name, program in _PROGRAMS.items():
        if not (path := shutil.which(name)):
            continue
        command = [path, *(argument.format(port=port) for argument in program.arguments)]
        process = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace"
        )
        try:
            address, said = _await_connection(process, program)
            if address:
                if program.warning:
                    print(program.warning)
                yield address
                return
            failures.append(f"{name} did not connect. It said: {said or 'nothing'}")
        finally:
            process.terminate()
            process.wait()
    raise InputError("\n".join(failures) or "--tunnel needs tailscale or cloudflared, and neither is on the PATH.")


def _await_connection(process: "subprocess.Popen[str]", program: _Program) -> tuple[str | None, str]:
    """The address, or None and the program's last words. Its output is read on, or a full pipe would stop it."""
    addresses: list[str] = []
    last_lines: deque[str] = deque(maxlen=5)
    connected, needs_approval, settled = threading.Event(), threading.Event(), threading.Event()

    def read() -> None:
        for line in process.stdout or ():
            if settled.is_set():
                continue
            last_lines.append(line.strip())
            addresses.extend(re.findall(program.address, line))
            if link := re.search(_APPROVAL_LINK, line):
                print(f"Tailscale waits until you allow Funnel at {link[0]}", flush=True)
                needs_approval.set()
            if re.search(program.connected, line):
                connected.set()
            if addresses and connected.is_set():
                settled.set()
        settled.set()

    threading.Thread(target=read, daemon=True).start()
    if not settled.wait(_PATIENCE_SECONDS) and needs_approval.is_set():
        settled.wait(_APPROVAL_SECONDS)
    return addresses[0] if addresses and connected.is_set() else None, " ".join(last_lines.copy()).strip()
