"""Calling a function under Pyodide, in a browser's worker that has the kernels as the app loads them."""

import inspect
import json
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

from tests.support import ROOT


def write_page(folder):
    """Fill a web space's folder with the page, Pyodide and the package."""
    subprocess.run([sys.executable, ROOT / "scripts/kernel_build.py"], check=True)
    build = ["node", "node_modules/vite/bin/vite.js", "build", "checks/python", "--base=./", "--logLevel=error"]
    subprocess.run([*build, "--outDir", folder], cwd=ROOT / "web", check=True)
    (folder / "pyodide").symlink_to(ROOT / "web/node_modules/pyodide")
    with ZipFile(folder / "zugwerk.zip", "w") as archive:
        for file in (ROOT / "src/zugwerk").rglob("*.*"):
            if not {"static", "__pycache__"} & set((path := file.relative_to(ROOT / "src")).parts):
                archive.write(file, path)


def call(run_python, function, *arguments):
    """The function's result there, by way of JSON. `run_python` hands code to the page's `runPython`.

    Its file may import only what a browser has.
    """
    source = Path(inspect.getfile(function)).read_text(encoding="utf-8")
    answer = run_python(f"{source}\nimport json\njson.dumps({function.__name__}(*{arguments!r}))")
    assert "error" not in answer, answer["error"]
    return json.loads(answer["value"])


def in_chromium(page):
    """`run_python` for a page of Playwright."""
    return lambda code: page.evaluate("runPython", code)


def in_driver(driver):
    """`run_python` for a driver of Selenium."""
    return lambda code: driver.execute_script("return runPython(arguments[0])", code)
