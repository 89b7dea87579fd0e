"""Runs in Pyodide while the app is built. Compiling what Python imports at its start takes most of that start."""

import io
import marshal
import sys
import zipfile
from importlib import import_module
from importlib.util import MAGIC_NUMBER

FOR_THE_RULES = ("ctypes", "json", "statistics", "xml.etree.ElementTree")


def precompiled() -> bytes:
    """The standard library's archive, with bytecode in place of the modules that every ride loads."""
    for name in FOR_THE_RULES:
        import_module(name)
    archive = next(path for path in sys.path if path.endswith(".zip"))
    loaded = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    result = io.BytesIO()
    with zipfile.ZipFile(archive) as source, zipfile.ZipFile(result, "w") as target:
        for member in source.infolist():
            name, content = member.filename, source.read(member)
            if f"{archive}/{name}" in loaded and name.endswith(".py"):
                code = compile(content, f"{archive}/{name}", "exec", dont_inherit=True)
                name, content = f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            target.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return result.getvalue()
