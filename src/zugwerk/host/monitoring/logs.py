"""The log: one JSON object a line, on standard error. It holds no token, no chat and no position."""

import json
import logging
import traceback
from datetime import UTC, datetime

_STANDARD = {*vars(logging.makeLogRecord({})), "message", "asctime", "color_message"}


def frames_of(error: BaseException) -> list[str]:
    """Where `error` was raised, outermost first, and then its kind."""
    frames = traceback.extract_tb(error.__traceback__)
    return [*(f"{frame.filename}:{frame.lineno} {frame.name}" for frame in frames), type(error).__name__]


class JsonLines(logging.Formatter):
    """An exception's own words may quote anything, so they are left out unless `details` are asked for."""

    def __init__(self, details: bool) -> None:
        super().__init__()
        self._details = details

    def format(self, record: logging.LogRecord) -> str:
        line: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            # After its first line, asyncio lists the objects concerned.
            "message": record.getMessage().strip().partition("\n")[0],
            **{name: value for name, value in vars(record).items() if name not in _STANDARD},
        }
        if record.exc_info and (error := record.exc_info[1]):
            line["traceback"] = [*frames_of(error), *getattr(error, "frames", ())]
            if self._details:
                line["details"] = str(error)
        return json.dumps(line, default=str)


def start_logging(level: str, details: bool) -> None:
    """Only Zugwerk's own loggers go below warnings: the libraries' would show addresses with codes in them."""
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines(details))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)
    logging.getLogger("zugwerk").setLevel(level.upper())
