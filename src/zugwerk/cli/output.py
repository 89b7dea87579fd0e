"""How commands speak: results on standard output, progress on standard error when that is a terminal."""

import json
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer

JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
DataOption = Annotated[Path | None, typer.Option("--data", metavar="DIR", help="The folder for games and maps.")]
SecondsOption = Annotated[float, typer.Option("--seconds", metavar="S", help="How long a program has for a move.")]


def report(as_json: bool, fields: Mapping[str, Any], text: str) -> None:
    """Print one result, as `fields` for programs or as `text` for people."""
    print(json.dumps(fields) if as_json else text, flush=True)


@contextmanager
def progress(label: str) -> Iterator[Callable[[float], None]]:
    """Show a bar while the block runs. The block gets a function to call with the share that is done, 0 to 1."""
    if not sys.stderr.isatty():
        yield lambda share: None
        return
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bars:
        task = bars.add_task(escape(label), total=None)
        yield lambda share: bars.update(task, total=1, completed=share)
