"""CSV that a spreadsheet opens rightly, and in which a name stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from typing import Any

from fastapi import Response

from zugwerk.languages import Language

AS_CSV: dict[int | str, dict[str, Any]] = {200: {"content": {"text/csv": {}}}}
_SEPARATORS = {"en": (",", "."), "de": (";", ",")}


def spreadsheet(rows: Iterable[Sequence[str | float | None]], language: Language) -> Response:
    """With the separator and the decimal sign of `language`, in UTF-8 with a byte order mark."""
    separator, decimal = _SEPARATORS[language]
    text = io.StringIO()
    for row in rows:
        # Whichever separator the reader's spreadsheet expects, a name stays one cell.
        has_separator = any(isinstance(cell, str) and re.search("[,;]", cell) for cell in row)
        writer = csv.writer(
            text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC if has_separator else csv.QUOTE_MINIMAL
        )
        writer.writerow([_cell(cell, decimal) for cell in row])
    return Response(text.getvalue().encode("utf-8-sig"), media_type="text/csv")


def _cell(value: str | float | None, decimal: str) -> str | int | None:
    if isinstance(value, str):
        # A spreadsheet runs a cell that starts like a formula. One of the other language starts cells inside a name.
        return re.sub(r'(^|[,;])(?=[ "]*[=+@-])', r"\1'", value)
    return f"{round(value, 2):g}".replace(".", decimal) if isinstance(value, float) else value
