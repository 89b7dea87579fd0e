"""A plain kill and a closed terminal, which must end the programs too."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager


def _interrupt() -> None:
    raise KeyboardInterrupt


@contextmanager
def on_termination(stop: Callable[[], object] = _interrupt) -> Iterator[None]:
    """Call `stop` on either while the block runs, unless it is ignored, as under nohup. By default it is Ctrl+C."""
    known = (number for number in signal.Signals if number.name in ("SIGTERM", "SIGHUP"))
    heeded = [number for number in known if signal.getsignal(number) != signal.SIG_IGN]
    before = {number: signal.signal(number, lambda *_: stop()) for number in heeded}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
