"""Tiles for compiled code: 64 × `ROWS` bits as one value, which the processor keeps in its vector registers.

A tile has a word for each row. It takes `&`, `|`, `~`, and `<<` and `>>`, which move every row sideways and bring in
zeros. It is true if any bit is set. To a type checker it is an array of words, which has the same operators.
"""

import operator
import sys
from collections.abc import Callable
from math import prod
from mmap import ACCESS_COPY, mmap
from typing import Any, TypeAlias

import numpy as np
from llvmlite import ir
from numba import extending, types
from numpy.typing import NDArray

Words: TypeAlias = NDArray[np.int64]
Tile: TypeAlias = Words

ROWS = 16
_VECTOR = ir.VectorType(ir.IntType(64), ROWS)
# Numba's extension interface has no types to speak of.
_numba: Any = extending
_types: Any = types


class _TileType(_types.Type):  # type: ignore[misc]
    pass


_TILE = _TileType("Tile")
_numba.register_model(_TileType)(lambda manager, kind: _numba.models.PrimitiveModel(manager, kind, _VECTOR))


def _address(context: Any, builder: Any, kind: Any, array: Any, index: Any) -> Any:
    data = context.make_array(kind)(context, builder, array).data
    return builder.bitcast(builder.gep(data, [index]), _VECTOR.as_pointer())


def _load(typing: Any, array: Any, index: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.load(_address(context, builder, array, *values), align=8)

    return _TILE(array, _types.int64), emit


def _store(typing: Any, array: Any, index: Any, tile: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        builder.store(values[2], _address(context, builder, array, *values[:2]), align=8)
        return context.get_dummy_value()

    return _types.none(array, _types.int64, _TILE), emit


def _in_every_row(builder: Any, word: Any) -> Any:
    first = builder.insert_element(_VECTOR(None), word, ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), ROWS)(None))


def _repeat(typing: Any, word: Any) -> Any:
    return _TILE(_types.int64), lambda context, builder, signature, values: _in_every_row(builder, values[0])


def _any_set(builder: Any, tile: Any) -> Any:
    rows = builder.bitcast(builder.icmp_unsigned("!=", tile, _VECTOR(None)), ir.IntType(ROWS))
    return builder.icmp_unsigned("!=", rows, rows.type(0))


def _define(function: Any, signature: Any, emit: Callable[..., Any]) -> None:
    """Teach Numba an operator on tiles. `emit` gets LLVM's builder and the operands."""

    def unary(tile: Any) -> Any:
        return signature if tile == _TILE else None

    def binary(tile: Any, other: Any) -> Any:
        return unary(tile)

    _numba.type_callable(function)(lambda typing: unary if len(signature.args) == 1 else binary)
    _numba.lower_builtin(function, *signature.args)(lambda context, builder, _, values: emit(builder, *values))


_define(operator.and_, _TILE(_TILE, _TILE), ir.IRBuilder.and_)
_define(operator.or_, _TILE(_TILE, _TILE), ir.IRBuilder.or_)
_define(operator.invert, _TILE(_TILE), ir.IRBuilder.not_)
_define(operator.lshift, _TILE(_TILE, _types.int64), lambda it, tile, by: it.shl(tile, _in_every_row(it, by)))
_define(operator.rshift, _TILE(_TILE, _types.int64), lambda it, tile, by: it.lshr(tile, _in_every_row(it, by)))
_define(bool, _types.boolean(_TILE), _any_set)

# The tile whose rows are the words of an array from an index on, counted through all its dimensions.
load: Callable[[Words, int], Tile] = _numba.intrinsic(_load)
store: Callable[[Words, int, Tile], None] = _numba.intrinsic(_store)
# The tile with this word in every row.
repeat: Callable[[int], Tile] = _numba.intrinsic(_repeat)


def zeros(*shape: int) -> Words:
    """Words that cost nothing until they are touched, so that a small search stays small."""
    if sys.platform != "linux":
        return np.zeros(shape, np.int64)
    # NumPy would ask for huge pages, which a virtual machine takes longer to hand out than the search to fill.
    return np.frombuffer(mmap(-1, 8 * prod(shape), access=ACCESS_COPY), np.int64).reshape(shape)
