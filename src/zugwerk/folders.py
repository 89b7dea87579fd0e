"""Where Zugwerk keeps what its users store."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder(chosen: Path | None = None) -> Path:
    """`chosen`, else `ZUGWERK_DATA`, else the user's data folder on this system. It may not exist yet."""
    return Path(chosen or os.environ.get("ZUGWERK_DATA") or user_data_path("zugwerk", appauthor=False)).expanduser()
