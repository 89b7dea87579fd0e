"""Runs in Pyodide while the app is built. Compiling what Python imports at its start takes most of that start."""

import io
import marshal
import sys
import zipfile
from collections.abc import Iterable
from importlib import import_module
from importlib.util import MAGIC_NUMBER

FOR_THE_RULES = (
    *("ctypes", "difflib", "gzip", "hashlib", "html", "importlib.resources", "json", "mmap", "pickle", "secrets"),
    *("statistics", "tomllib", "xml.etree.ElementTree", "zipfile", "encodings.cp437", "importlib.metadata"),
    *("importlib.readers", "importlib.resources._adapters", "importlib.resources.readers"),
)


def standard_library() -> bytes:
    """The standard library's archive, with bytecode in place of the modules that the games load."""
    for name in FOR_THE_RULES:
        import_module(name)
    archive = next(path for path in sys.path if path.endswith(".zip"))
    loaded = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    with zipfile.ZipFile(archive) as source:
        files = [(name, source.read(name)) for name in source.namelist()]
    return _zipped(_compiled(*file, f"{archive}/") if f"{archive}/{file[0]}" in loaded else file for file in files)


def package(files: Iterable[tuple[str, bytes]]) -> bytes:
    """An archive of `files`, with bytecode in place of every module."""
    return _zipped(_compiled(name, bytes(content)) for name, content in files)


def _compiled(name: str, content: bytes, folder: str = "") -> tuple[str, bytes]:
    if not name.endswith(".py"):
        return name, content
    code = compile(content, folder + name, "exec", dont_inherit=True)
    return f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def _zipped(files: Iterable[tuple[str, bytes]]) -> bytes:
    result = io.BytesIO()
    with zipfile.ZipFile(result, "w") as archive:
        for name, content in files:
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return result.getvalue()
