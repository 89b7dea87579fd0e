"""Compiles a game's kernels to WebAssembly: `kernel_compiler.py SEAM OUTPUT`. `kernel_build.py` runs it.

The seam is the module through which a game calls its kernels, and those in its `__all__` become the exports. Numba
turns their Python into LLVM's IR, and is stopped there, before anything is fitted to this machine. LLVM then writes one
object file, which needs no linker since it uses no library. `web/src/lib/python/kernels.ts` loads it.
"""

import sys
from collections.abc import Iterator
from importlib import import_module
from io import BytesIO
from pathlib import Path
from typing import Any, get_type_hints
from unittest.mock import patch

import llvmlite.binding as llvm
import numba
from llvmlite import ir
from numba.core.codegen import JITCodeLibrary, JITCPUCodegen
from numba.core.dispatcher import Dispatcher
from numba.core.registry import cpu_target
from numba.core.runtime import rtsys

from zugwerk.games.webassembly import FAILED

TRIPLE = "wasm32-unknown-unknown"
# Chrome has had all of these since version 91, Firefox since 89 and Safari since 16.4.
FEATURES = "+simd128,+sign-ext,+bulk-memory,+nontrapping-fptoint,+mutable-globals"

# LLVM's own operations, and the one function that the loader hands in.
_SUPPLIED = "llvm.", "zugwerk_is_due"
_WORD = ir.IntType(64)
_CUSTOM_SECTION, _DATA_SECTION, _DATA_COUNT_SECTION = 0, 11, 12
_HEADER_SIZE = 8


def compile_seam(seam: str) -> bytes:
    """The WebAssembly module for the seam of this name. Numba is of no other use in this process afterwards."""
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    target = llvm.Target.from_triple(TRIPLE)
    machine = target.create_target_machine("mvp", FEATURES, opt=3, reloc="pic", codemodel="default")
    parts = _collect_ir()
    module = import_module(seam)
    kernels = {name: it for name in module.__all__ if isinstance(it := getattr(module, name), Dispatcher)}
    exports = _exports(kernels)

    linked = _parse(exports, machine)
    for part in parts:
        linked.link_in(_parse(part, machine))
    for value in [*linked.functions, *linked.global_variables]:
        if not value.is_declaration and value.name not in kernels:
            value.linkage = "internal"
    builder = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=2))
    builder.getModulePassManager().run(linked, builder)
    outside = [it.name for it in linked.functions if it.is_declaration and not it.name.startswith(_SUPPLIED)]
    if outside:
        sys.exit(f"The kernels of {seam} call what a browser does not have: {', '.join(outside)}")
    return _loadable(machine.emit_object(linked))


def _collect_ir() -> list[ir.Module]:
    """Have Numba put each function's IR in the returned list, and skip the machine code, which is most of its work."""
    parts: list[ir.Module] = []
    rtsys.initialize(cpu_target.target_context)
    patch.multiple(
        JITCodeLibrary,
        add_ir_module=lambda library, part: parts.append(part),
        finalize=_skip,
        get_pointer_to_function=lambda library, name: 0,
    ).start()
    patch.object(JITCPUCodegen, "set_env", _skip).start()
    patch.multiple(type(cpu_target.target_context), create_cpython_wrapper=_skip, create_cfunc_wrapper=_skip).start()
    patch.object(Dispatcher, "enable_caching", _skip).start()
    return parts


def _skip(*arguments: Any, **keywords: Any) -> None:
    pass


def _parse(part: ir.Module, machine: Any) -> Any:
    part.triple, part.data_layout = TRIPLE, str(machine.target_data)
    return llvm.parse_assembly(str(part))


def _exports(kernels: dict[str, Any]) -> ir.Module:
    """A function for each kernel that takes and returns 64-bit integers, in place of Numba's calling convention."""
    module, context = ir.Module(), cpu_target.target_context
    for name, kernel in kernels.items():
        if not kernel.signatures:
            *hints, _ = get_type_hints(kernel.py_func).values()
            kernel.compile(tuple(numba.boolean if hint is bool else numba.int64 for hint in hints))
        compiled = kernel.overloads[kernel.signatures[0]]
        arguments, result = compiled.signature.args, compiled.signature.return_type
        export = ir.Function(module, ir.FunctionType(_WORD, [_WORD] * len(arguments)), name)
        # llvmlite has no other way to write an attribute with a value.
        set.add(export.attributes, f'"wasm-export-name"="{name}"')
        builder = ir.IRBuilder(export.append_basic_block())
        values = [
            (builder.inttoptr if kind.is_pointer else builder.trunc)(word, kind)
            for word, kind in zip(export.args, map(context.get_value_type, arguments), strict=True)
        ]
        callee = context.declare_function(module, compiled.fndesc)
        status, value = context.call_conv.call_function(builder, callee, result, arguments, values)
        answer = _WORD(0) if result == numba.void else builder.zext(value, _WORD)
        builder.ret(builder.select(status.is_error, _WORD(FAILED), answer))
    return module


def _loadable(binary: bytes) -> bytes:
    """The object file without its notes for a linker, and with its data in a custom section.

    As data segments they would be written to address 0, and the memory is Python's.
    """
    kept = bytearray(binary[:_HEADER_SIZE])
    for kind, content in _sections(binary):
        if kind == _DATA_SECTION:
            kept += _section(_CUSTOM_SECTION, b"\x04data" + _image(BytesIO(content)))
        elif kind not in (_CUSTOM_SECTION, _DATA_COUNT_SECTION):
            kept += _section(kind, content)
    return bytes(kept)


def _sections(binary: bytes) -> Iterator[tuple[int, bytes]]:
    stream = BytesIO(binary[_HEADER_SIZE:])
    while kind := stream.read(1):
        yield kind[0], stream.read(_read_number(stream))


def _image(segments: BytesIO) -> bytes:
    """The segments of a data section, each at its offset."""
    image = b""
    for _ in range(_read_number(segments)):
        # Its flags, `i32.const`, the offset, `end`, and its size.
        _, _, offset, _, size = (_read_number(segments) for _ in range(5))
        image = image.ljust(offset, b"\0") + segments.read(size)
    return image


def _read_number(stream: BytesIO) -> int:
    """In LEB128: seven bits a byte, the lowest first, and the eighth set in all bytes but the last."""
    (byte,) = stream.read(1)
    return byte if byte < 0x80 else byte & 0x7F | _read_number(stream) << 7


def _section(kind: int, content: bytes) -> bytes:
    size = [len(content) >> shift & 0x7F | 0x80 * (shift < 28) for shift in range(0, 35, 7)]
    return bytes([kind, *size]) + content


if __name__ == "__main__":
    Path(sys.argv[2]).write_bytes(compile_seam(sys.argv[1]))
