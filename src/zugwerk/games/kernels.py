"""Compiles the games' kernels with Numba. A kernel allocates nothing, and works on memory that is handed to it."""

from collections.abc import Callable
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast, get_type_hints

import numba

_Function = TypeVar("_Function", bound=Callable[..., Any])

NUMBA_TYPES: dict[object, Any] = {int: numba.int64, bool: numba.boolean, type(None): numba.void}
"""By annotation. A game adds its records."""
# Without Numba's runtime and its reference counts, a kernel compiles sooner and runs faster.
_OPTIONS: dict[str, Any] = {"error_model": "numpy", "no_cfunc_wrapper": True, "_nrt": False}


def kernel(function: _Function) -> _Function:
    """Compile `function`, or load it from the cache. It runs without the GIL.

    If its annotations are all in `NUMBA_TYPES`, that happens at once, and else at its first call. A recursive kernel
    loads from the cache only in the first case, and only if it passes itself no constant.
    """
    *arguments, result = types = [NUMBA_TYPES.get(hint) for hint in get_type_hints(function).values()]
    signature = result(*arguments) if result is not None and None not in types else None
    # Numba notices a change to a kernel's own file only, not to what it calls or imports. It does go by the name.
    constants = repr({name: value for name, value in function.__globals__.items() if isinstance(value, int)})
    version = sha256(_kernel_sources(Path(function.__code__.co_filename).parent) + constants.encode())
    function.__qualname__ = f"v{version.hexdigest()[:8]}.{function.__name__}"
    return cast(_Function, numba.njit(signature, cache=has_cache(), nogil=True, **_OPTIONS)(function))


def inline(function: _Function) -> _Function:
    """Compile a part of a kernel, which Python never calls."""
    options: dict[str, Any] = _OPTIONS | {"forceinline": True, "no_cpython_wrapper": True}
    return cast(_Function, numba.njit(**options)(function))


@cache
def has_cache() -> bool:
    """Whether Numba finds a folder that it can write to. Without one, every process compiles anew."""
    try:
        numba.njit(cache=True)(inline)
    except RuntimeError:
        return False
    return True


@cache
def _kernel_sources(folder: Path) -> bytes:
    sources = (file.read_bytes() for file in [Path(__file__), *sorted(folder.glob("*.py"))])
    return b"".join(source for source in sources if any(word in source for word in (b"@kernel", b"@inline", b"numba")))
