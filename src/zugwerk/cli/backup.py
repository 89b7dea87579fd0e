"""`zugwerk backup` and `zugwerk restore`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from zugwerk.cli.output import DataOption, JsonFlag, report


def backup(
    file: Annotated[Path, typer.Argument(help="The ZIP file to write.")],
    data: DataOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Save the games, rides, keys and maps to one file. The server may go on running."""
    from zugwerk.host.ops.backup import back_up
    from zugwerk.host.settings import read_settings

    _tell(as_json, f"Saved to {file}", asdict(back_up(read_settings(data=data), file)))


def restore(
    file: Annotated[Path, typer.Argument(help="A file from `zugwerk backup`.")],
    replace: Annotated[bool, typer.Option("--replace", help="Overwrite a database that has players.")] = False,
    data: DataOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Load a backup into the database, of either kind. The server may go on running."""
    from zugwerk.host.ops import backup
    from zugwerk.host.settings import read_settings

    _tell(as_json, f"Restored from {file}", asdict(backup.restore(read_settings(data=data), file, replace)))


def _tell(as_json: bool, done: str, counts: dict[str, int]) -> None:
    report(as_json, counts, f"{done}. {', '.join(f'{name}: {count}' for name, count in counts.items()).capitalize()}.")
