"""What compiled code has beyond Numba's own types: a pointer to its memory, and tiles.

A tile is 64 × `ROWS` bits as one value, which the processor keeps in its vector registers, with a word for each row.
It takes `&`, `|`, `~`, and `<<` and `>>`, which move every row sideways and bring in zeros. It is true if any bit is
set. To a type checker it is a number, which has the same operators.
"""

import operator
from collections.abc import Callable
from typing import Any, NewType, TypeAlias

from llvmlite import ir
from numba import extending, types

from zugwerk.games.race.solver.layout import ROWS

# Where the block of memory begins. It is all that a kernel is handed, beside plain numbers.
Block = NewType("Block", int)
# A pointer is indexed like a list, but with no check of bounds.
Words: TypeAlias = list[int]
Tile: TypeAlias = int

_VECTOR = ir.VectorType(ir.IntType(64), ROWS)
# Numba's extension interface has no types to speak of.
_numba: Any = extending
_types: Any = types


class _TileType(_types.Type):  # type: ignore[misc]
    pass


_TILE = _TileType("Tile")
_numba.register_model(_TileType)(lambda manager, kind: _numba.models.PrimitiveModel(manager, kind, _VECTOR))


def _words(typing: Any, block: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.inttoptr(values[0], context.get_value_type(signature.return_type))

    return _types.CPointer(_types.int64)(_types.int64), emit


def _shorts(typing: Any, memory: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.bitcast(values[0], context.get_value_type(signature.return_type))

    return _types.CPointer(_types.uint16)(memory), emit


def _address(builder: Any, memory: Any, index: Any) -> Any:
    return builder.bitcast(builder.gep(memory, [index]), _VECTOR.as_pointer())


def _load(typing: Any, memory: Any, index: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.load(_address(builder, *values), align=8)

    return _TILE(memory, _types.int64), emit


def _store(typing: Any, memory: Any, index: Any, tile: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        builder.store(values[2], _address(builder, *values[:2]), align=8)
        return context.get_dummy_value()

    return _types.none(memory, _types.int64, _TILE), emit


def _in_every_row(builder: Any, word: Any) -> Any:
    first = builder.insert_element(_VECTOR(None), word, ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), ROWS)(None))


def _repeat(typing: Any, word: Any) -> Any:
    return _TILE(_types.int64), lambda context, builder, signature, values: _in_every_row(builder, values[0])


def _any_set(builder: Any, tile: Any) -> Any:
    kind = ir.FunctionType(_VECTOR.element, [_VECTOR])
    rows = builder.call(builder.module.declare_intrinsic(f"llvm.vector.reduce.or.v{ROWS}i64", fnty=kind), [tile])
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

words: Callable[[Block], Words] = _numba.intrinsic(_words)
# The same memory in unsigned numbers of 16 bits, four to a word.
shorts: Callable[[Words], Words] = _numba.intrinsic(_shorts)
# The tile whose rows are the words from an address on.
load: Callable[[Words, int], Tile] = _numba.intrinsic(_load)
store: Callable[[Words, int, Tile], None] = _numba.intrinsic(_store)
# The tile with this word in every row.
repeat: Callable[[int], Tile] = _numba.intrinsic(_repeat)
