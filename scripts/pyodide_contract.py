"""The import-linter contract for the Python that runs in the browser, where nothing else is installed."""

import runpy
import sys
from pathlib import Path
from typing import Any, cast

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, fields, output
from importlinter.application.contract_utils import AlertLevel, remove_ignored_imports

# The linter does not put this folder on the path, so its neighbour cannot be imported by name.
_web = runpy.run_path(str(Path(__file__).with_name("web_build.py")))


class PyodideContract(Contract):
    """The modules in each section of `web/pyodide-modules.txt` import only each other and the standard library."""

    ignore_imports = fields.SetField(subfield=fields.ImportExpressionField(), required=False)

    def check(self, graph: ImportGraph, verbose: bool, **kwargs: Any) -> ContractCheck:
        remove_ignored_imports(graph, cast(Any, self.ignore_imports), AlertLevel.ERROR)
        missing = []
        for files in _web["pyodide_sources"]().values():
            listed = {_module(file) for file in files if file.suffix == ".py"}
            allowed = listed | sys.stdlib_module_names
            for module in sorted(listed):
                missing += [f"{module} needs {needed}" for needed in sorted(_needs(graph, module) - allowed)]
        return ContractCheck(kept=not missing, metadata={"missing": missing})

    def render_broken_contract(self, check: ContractCheck) -> None:
        for line in check.metadata["missing"]:
            output.print_error(f"{line}, which is not in its section of web/pyodide-modules.txt.")


def _module(file: Path) -> str:
    return ".".join(file.relative_to(_web["SOURCES"]).with_suffix("").parts).removesuffix(".__init__")


def _needs(graph: ImportGraph, module: str) -> set[str]:
    """What `module` imports, and its package, which Python runs before it."""
    return graph.find_modules_directly_imported_by(module) | {module.rpartition(".")[0] or module}
