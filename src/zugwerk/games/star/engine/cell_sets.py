"""Sets of cells for the kernels: 512 bits in one LLVM vector, which every processor and WebAssembly can work on.

In a kernel a `CellSet` behaves like a `frozenset` of squares: it has `&`, `|`, `-`, `in`, `len`, truth and iteration.
In memory it is eight words, one for each x, with the bit 8 y + z.
"""

import operator
from collections.abc import Callable
from typing import Any, TypeAlias, cast

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.imputils import RefType, iternext_impl
from numba.core.typing.templates import ConcreteTemplate, infer_global
from numba.extending import intrinsic, lower_builtin, models, register_model

from zugwerk.games.star.engine.layout import WORDS

CellSet: TypeAlias = frozenset[int]

_WORD = ir.IntType(64)
_VECTOR = ir.VectorType(_WORD, WORDS)
_CURSOR = ir.ArrayType(_WORD, WORDS + 1)
"""The words that an iteration has yet to go through, and a bit for each that is not empty."""


class _SetType(types.IterableType):  # type: ignore[misc]
    @property
    def iterator_type(self) -> Any:
        return _ITERATOR


class _IteratorType(types.SimpleIteratorType):  # type: ignore[misc]
    pass


_SET, _ITERATOR = _SetType("CellSet"), _IteratorType("iter(CellSet)", types.int64)
register_model(_SetType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _VECTOR))
register_model(_IteratorType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _CURSOR.as_pointer()))


def _define(functions: list[Any], signature: Any, build: Callable[..., Any]) -> None:
    for function in functions:
        infer_global(function)(type("CellSetTemplate", (ConcreteTemplate,), {"cases": [signature]}))
        lower_builtin(function, *signature.args)(lambda context, builder, _, values: build(builder, *values))


def _call(builder: Any, name: str, result: Any, value: Any) -> Any:
    function = cgutils.get_or_insert_function(builder.module, ir.FunctionType(result, [value.type]), name)
    return builder.call(function, [value])


def _difference(builder: Any, cells: Any, others: Any) -> Any:
    return builder.and_(cells, builder.xor(others, _VECTOR([-1] * WORDS)))


def _merged(builder: Any, cells: Any) -> Any:
    return _call(builder, "llvm.vector.reduce.or.v8i64", _WORD, cells)


def _size(builder: Any, cells: Any) -> Any:
    return _call(builder, "llvm.vector.reduce.add.v8i64", _WORD, _call(builder, "llvm.ctpop.v8i64", _VECTOR, cells))


def _contains(builder: Any, cells: Any, square: Any) -> Any:
    word = builder.extract_element(cells, builder.and_(builder.lshr(square, _WORD(8)), _WORD(7)))
    bit = builder.or_(builder.and_(builder.lshr(square, _WORD(1)), _WORD(0x38)), builder.and_(square, _WORD(7)))
    return builder.trunc(builder.lshr(word, bit), cgutils.bool_t)


_define([operator.and_, operator.iand], _SET(_SET, _SET), ir.IRBuilder.and_)
_define([operator.or_, operator.ior], _SET(_SET, _SET), ir.IRBuilder.or_)
_define([operator.sub, operator.isub], _SET(_SET, _SET), _difference)
_define([bool], types.boolean(_SET), lambda builder, cells: cgutils.is_not_null(builder, _merged(builder, cells)))
_define([operator.not_], types.boolean(_SET), lambda builder, cells: cgutils.is_null(builder, _merged(builder, cells)))
_define([len], types.int64(_SET), _size)
_define([operator.contains], types.boolean(_SET, types.int64), _contains)


@lower_builtin("getiter", _SET)  # type: ignore[untyped-decorator]
def _iterate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    cursor = cgutils.alloca_once(builder, _CURSOR)
    builder.store(values[0], builder.bitcast(cursor, _VECTOR.as_pointer()), align=8)
    filled = builder.bitcast(builder.icmp_unsigned("!=", values[0], _VECTOR(None)), ir.IntType(WORDS))
    builder.store(builder.zext(filled, _WORD), cgutils.gep_inbounds(builder, cursor, 0, WORDS))
    return cursor


@lower_builtin("iternext", _ITERATOR)  # type: ignore[untyped-decorator]
@iternext_impl(RefType.UNTRACKED)  # type: ignore[untyped-decorator]
def _next_square(context: Any, builder: Any, signature: Any, values: Any, result: Any) -> None:
    def without_lowest(bits: Any) -> Any:
        return builder.and_(bits, builder.sub(bits, _WORD(1)))

    filled_at = cgutils.gep_inbounds(builder, values[0], 0, WORDS)
    filled = builder.load(filled_at)
    result.set_valid(cgutils.is_not_null(builder, filled))
    with builder.if_then(cgutils.is_not_null(builder, filled)):
        x = builder.cttz(filled, cgutils.true_bit)
        word_at = cgutils.gep_inbounds(builder, values[0], 0, x)
        word = builder.load(word_at)
        bit, rest = builder.cttz(word, cgutils.true_bit), without_lowest(word)
        builder.store(rest, word_at)
        builder.store(builder.select(cgutils.is_null(builder, rest), without_lowest(filled), filled), filled_at)
        result.yield_(builder.add(builder.add(builder.shl(x, _WORD(8)), bit), builder.and_(bit, _WORD(0x38))))


def _address(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    words = context.make_array(signature.args[0])(context, builder, values[0])
    return builder.bitcast(words.data, _VECTOR.as_pointer())


def _empty(typing: Any) -> Any:
    return _SET(), lambda *_: _VECTOR(None)


def _read(typing: Any, words: Any) -> Any:
    return _SET(words), lambda context, builder, *call: builder.load(_address(context, builder, *call), align=8)


def _write(typing: Any, words: Any, cells: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        builder.store(values[1], _address(context, builder, signature, values), align=8)
        return context.get_dummy_value()

    return types.void(words, cells), build


empty = cast(Callable[[], CellSet], intrinsic(_empty))
read = cast(Callable[[Any], CellSet], intrinsic(_read))
write = cast(Callable[[Any, CellSet], None], intrinsic(_write))
