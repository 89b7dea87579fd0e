"""Where Zugwerk keeps what its users store, and what it needs only for a while."""

import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_data_path

_SCRATCH = ".zugwerk-scratch-"
_ABANDONED_SECONDS = 6 * 3600


def data_folder(chosen: Path | None = None) -> Path:
    """`chosen`, else `ZUGWERK_DATA`, else the user's data folder on this system. It may not exist yet."""
    return Path(chosen or os.environ.get("ZUGWERK_DATA") or user_data_path("zugwerk", appauthor=False)).expanduser()


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    """A folder in `parent` that goes when the block ends. If the process is killed, a later call removes it."""
    remove_abandoned_scratch(parent)
    with TemporaryDirectory(dir=parent, prefix=_SCRATCH, ignore_cleanup_errors=True) as folder:
        yield Path(folder)


def remove_abandoned_scratch(parent: Path) -> None:
    """Remove the scratch folders in which nothing has been written for hours."""
    for folder in parent.glob(f"{_SCRATCH}*"):
        with suppress(OSError):
            if max(path.lstat().st_mtime for path in (folder, *folder.rglob("*"))) < time.time() - _ABANDONED_SECONDS:
                shutil.rmtree(folder)
