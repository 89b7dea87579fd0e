"""What differs between the Pythons that Zugwerk runs on."""

import sys

__all__ = ["TypedDict"]

if sys.version_info >= (3, 12):
    from typing import TypedDict
else:
    # Pydantic can describe only this one. Pyodide, which lacks the package, is a newer Python.
    from typing_extensions import TypedDict
