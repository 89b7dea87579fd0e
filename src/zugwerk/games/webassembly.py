"""The kernels in a browser, where they are WebAssembly that works in Python's own memory.

`web/src/lib/python/kernels.ts` loads them and registers them here, and each game's `native.py` takes them from here.
"""

from collections import defaultdict
from collections.abc import Callable
from ctypes import CDLL, Structure, addressof, c_size_t, c_void_p, cast, py_object
from functools import cache

FAILED = -(2**63)
"""What a kernel returns if it raised an exception. The only one that kernels raise is `MemoryError`."""

Kernel = Callable[..., int]

_kernels: defaultdict[str, dict[str, Kernel]] = defaultdict(dict)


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


def reserve(size: int, alignment: int) -> int:
    """The address of `size` bytes that may hold anything. Being unwritten, they cost the device nothing so far."""
    # A size beyond 32 bits would be cut short.
    address: int | None = _libc().memalign(alignment, size) if size < 2**31 else None
    if not address:
        raise MemoryError
    return address


def release(address: int) -> None:
    """Give back what was reserved."""
    _libc().free(address)


@cache
def _libc() -> CDLL:
    libc = CDLL(None)
    libc.memalign.argtypes, libc.memalign.restype = (c_size_t, c_size_t), c_void_p
    libc.free.argtypes, libc.free.restype = (c_void_p,), None
    return libc
