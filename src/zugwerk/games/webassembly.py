"""The kernels in a browser, where they are WebAssembly that works in Python's own memory.

`web/src/lib/python/kernels.ts` loads them and registers them here, and each game's `native.py` takes them from here.
"""

import weakref
from collections import defaultdict
from collections.abc import Callable
from ctypes import CDLL, Array, Structure, addressof, c_char, c_size_t, c_void_p, cast, py_object
from functools import cache

FAILED = -(2**63)
"""What a kernel returns if it raised an exception. The only one that kernels raise is `MemoryError`."""

Kernel = Callable[..., int]

_ALIGNMENT = 64
# Coarse, so that the blocks for different tracks are of one size.
_BLOCK_STEP = 32 * 2**20

_kernels: defaultdict[str, dict[str, Kernel]] = defaultdict(dict)
_spare: defaultdict[int, list[int]] = defaultdict(list)


def register(game: str, name: str, compiled: Kernel) -> None:
    """Add a kernel that takes integers and returns one. A structure is passed as its address."""

    def kernel(*arguments: int | Structure) -> int:
        result = int(compiled(*[addressof(it) if isinstance(it, Structure) else it for it in arguments]))
        if result == FAILED:
            raise MemoryError
        return result

    _kernels[game][name] = kernel


def kernels_of(game: str) -> dict[str, Kernel]:
    """A game's kernels, by their names in its `native.py`."""
    if game not in _kernels:
        raise ImportError(f'The kernels are not loaded. Await loadKernels(python, "{game}") before this import.')
    return _kernels[game]


def is_due(watcher: int) -> bool:
    """A kernel's only call to the outside: the next answer of the iterator at this address, to whether it must stop."""
    return bool(next(cast(watcher, py_object).value))


def reserve(size: int) -> int:
    """The aligned address of `size` bytes that may hold anything. Being unwritten, they cost the device nothing yet."""
    # A size beyond 32 bits would be cut short.
    address: int | None = _memalign()(_ALIGNMENT, size) if size < 2**31 else None
    if not address:
        raise MemoryError
    return address


def borrow(size: int) -> "Array[c_char]":
    """Bytes that may hold anything, and go to the next borrower once they are dropped.

    A page's memory never shrinks. Were they freed, small objects would settle in the gap, and the next block would
    no longer fit there.
    """
    room = -(-size // _BLOCK_STEP) * _BLOCK_STEP
    address = _spare[room].pop() if _spare[room] else reserve(room)
    block = (c_char * size).from_address(address)
    weakref.finalize(block, _spare[room].append, address)
    return block


@cache
def _memalign() -> Callable[[int, int], int | None]:
    memalign = CDLL(None).memalign
    memalign.argtypes, memalign.restype = (c_size_t, c_size_t), c_void_p
    return memalign
