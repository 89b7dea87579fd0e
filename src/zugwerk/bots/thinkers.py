"""The processes that think for a standing bot."""

import asyncio
import random
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from queue import LifoQueue
from typing import TypeAlias

from zugwerk.bots.program import Program
from zugwerk.bots.seats import Question, is_program, question_of
from zugwerk.games.registry import rules_of

Think: TypeAlias = Callable[[Question], Awaitable[str]]


@contextmanager
def thinkers(seat: str, game: str, seconds: float, most: int) -> Iterator[Think]:
    """Up to `most` runs of a program, of which a further one starts only while the others are busy.

    The first is asked about the game's start, so that a broken program never gets as far as the lobby.
    """
    if not is_program(seat):
        yield _at_random
        return
    idle: LifoQueue[Program] = LifoQueue()

    def choose(question: Question) -> str:
        program = idle.get()
        try:
            return program.choose(question)
        finally:
            idle.put(program)

    with ExitStack() as stack:
        threads = ThreadPoolExecutor(most, "program")
        stack.callback(threads.shutdown, wait=False, cancel_futures=True)
        for _ in range(most):
            program = Program(seat, seconds)
            stack.callback(program.close)
            idle.put(program)
        choose(question_of(game, rules_of(game).start({}, 2), seconds))
        yield lambda question: asyncio.wrap_future(threads.submit(choose, question))


async def _at_random(question: Question) -> str:
    return random.choice(question["legal"])
