"""Reading routes as outside programs do."""

import io
from collections import defaultdict
from functools import cache

import fitdecode
import gpxpy
import xmlschema

from tests.support import FIXTURES


def read_fit(content):
    """The fields of each message, by its kind. A wrong checksum or a malformed message is an error."""
    messages = defaultdict(list)
    strict = {"check_crc": fitdecode.CrcCheck.RAISE, "error_handling": fitdecode.ErrorHandling.RAISE}
    with fitdecode.FitReader(io.BytesIO(content), **strict) as frames:
        for frame in frames:
            if frame.frame_type == fitdecode.FIT_FRAME_DATA:
                messages[frame.name].append({field.name: field.value for field in frame.fields})
    return messages


def position(message):
    return tuple(message[key] * 180 / 2**31 for key in ("position_lat", "position_long"))


def read_gpx(text):
    """It must hold to the schema of GPX 1.1."""
    _schema().validate(text)
    return gpxpy.parse(text)


@cache
def _schema():
    return xmlschema.XMLSchema(FIXTURES / "gpx" / "gpx.xsd", allow="local")
