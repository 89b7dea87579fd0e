"""The `Core` as Numba knows it, and when a kernel has to stop working on it."""

from collections.abc import Callable
from ctypes import CFUNCTYPE, c_int64, c_void_p, py_object
from ctypes import cast as c_cast
from typing import Any, cast

import numba
import numpy as np
from llvmlite.binding import add_symbol
from numba.core import cgutils
from numba.extending import intrinsic, typeof_impl

from zugwerk.games.kernels import NUMBA_TYPES, kernel
from zugwerk.games.star.engine.layout import MAX_PLY, MOST_MOVES, STACK_SIZE, Core, Table

__all__ = ["Core", "count_node", "is_out_of_room", "must_stop", "table_at"]

_NODES_A_WATCH = 1024
"""About a millisecond's worth."""

_CORE, _TABLE = (numba.from_dtype(np.dtype(record)) for record in (Core, Table))
NUMBA_TYPES[Core] = _CORE
typeof_impl.register(Core)(lambda core, context: _CORE)

# The kernels' only call to the outside. Here a watcher is the address of an iterator; see `native.watched`.
_NEXT = CFUNCTYPE(c_int64, py_object)(next)
add_symbol("zugwerk_is_due", c_cast(_NEXT, c_void_p).value)
_is_due = numba.types.ExternalFunction("zugwerk_is_due", numba.int64(numba.int64))


def _table_at(typing: Any, core: Any, offset: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        address = cgutils.pointer_add(builder, *values)
        return builder.bitcast(address, context.get_value_type(signature.return_type))

    return _TABLE(core, offset), build


table_at = cast(Callable[[Core, int], Table], intrinsic(_table_at))


@kernel
def count_node(core: Core) -> None:
    """Count a move, and now and then ask whether it is time to stop."""
    core.nodes += 1
    if not core.nodes & _NODES_A_WATCH - 1 and core.watcher and _is_due(core.watcher):
        core.stop = True


@kernel
def must_stop(core: Core) -> bool:
    """Whether the search has been stopped or has made all its moves. What it returns from then on means nothing."""
    return bool(core.stop or core.nodes >= core.node_limit)


@kernel
def is_out_of_room(core: Core) -> bool:
    """Whether the line may not grow any longer."""
    return bool(core.ply >= MAX_PLY - 2 or core.top[core.ply] > STACK_SIZE - 2 * MOST_MOVES)
