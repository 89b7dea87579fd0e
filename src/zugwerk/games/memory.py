"""Memory for kernels to work on."""

import sys
from ctypes import addressof, c_char
from mmap import ACCESS_COPY, mmap

from zugwerk.games import webassembly


def zeros(size: int) -> memoryview:
    """So many zero bytes. Except in a browser, they are free until used."""
    try:
        return memoryview(mmap(-1, size) if sys.platform == "win32" else mmap(-1, size, access=ACCESS_COPY))
    except OSError:
        raise MemoryError from None


def new_memory(size: int) -> tuple[int, memoryview]:
    """The address of `size` bytes, and a view that keeps them. They may hold anything, and are free until used."""
    pages = webassembly.borrow(size) if sys.platform == "emscripten" else zeros(size)
    return addressof(c_char.from_buffer(pages)), memoryview(pages).cast("B")
