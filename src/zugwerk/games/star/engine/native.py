"""The compiled kernels: by Numba, or in a browser as WebAssembly. The engine knows them only through this.

Each kernel takes a `Core` and whole numbers, and returns a whole number, a truth or nothing.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from zugwerk.games.star.engine.layout import Core
from zugwerk.games.webassembly import kernels_of

if sys.platform == "emscripten":
    globals().update(kernels_of("star"))
else:
    from zugwerk.games.star.engine.chances import find_defenceless, mate_in_two, weigh_traps
    from zugwerk.games.star.engine.evaluation import evaluate
    from zugwerk.games.star.engine.geometry import fill_geometry, fill_variant
    from zugwerk.games.star.engine.root import order_root, search_root
    from zugwerk.games.star.engine.sights import survey
    from zugwerk.games.star.engine.turns import perft, set_up

__all__ = [
    "HAS_THREADS",
    "evaluate",
    "fill_geometry",
    "fill_variant",
    "find_defenceless",
    "mate_in_two",
    "order_root",
    "perft",
    "search_root",
    "set_up",
    "survey",
    "watched",
    "weigh_traps",
]

HAS_THREADS = sys.platform != "emscripten"


@contextmanager
def watched(core: Core, is_due: Callable[[], bool]) -> Iterator[None]:
    """Have the kernels on `core` ask `is_due` now and then, and stop once it is true or raises, as on Ctrl-C."""
    errors: list[BaseException] = []

    # An exception cannot pass through a kernel. A function could be interrupted before it reaches its `try`, while a
    # generator is resumed inside it.
    def answers() -> Iterator[bool]:
        try:
            yield False
            while not is_due():
                yield False
        except GeneratorExit:
            return
        except BaseException as error:
            errors.append(error)
        while True:
            yield True

    watcher = answers()
    next(watcher)
    core.watcher = id(watcher)
    try:
        yield
    finally:
        core.watcher = 0
    if errors:
        raise errors[0]
