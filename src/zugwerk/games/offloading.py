"""Long calculations within the rules. Even on a thread they slow a whole server, so it can send them elsewhere."""

from collections.abc import Callable
from contextvars import ContextVar
from typing import Any, TypeVar

Answer = TypeVar("Answer")

# Takes a function and its arguments, and returns its result.
offloader: ContextVar[Callable[..., Any] | None] = ContextVar("offloader", default=None)


def offload(function: Callable[..., Answer], *arguments: Any, is_long: bool) -> Answer:
    """Call a pure, module-level function: by the `offloader` if there is one and the call `is_long`."""
    run = offloader.get() if is_long else None
    answer: Answer = run(function, *arguments) if run else function(*arguments)
    return answer
