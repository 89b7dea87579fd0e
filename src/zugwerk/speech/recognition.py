"""Speech to text, with Whisper. It runs in a worker process, on audio that exists only in memory."""

from functools import cache
from pathlib import Path
from typing import Any

from zugwerk.languages import Language

SAMPLE_RATE = 16_000
LONGEST_SECONDS = 30


def recognise(model: Path, samples: bytes, language: Language, names: str) -> str:
    """The words in 16-bit little-endian mono `samples`. `names` are words to expect, such as the players'."""
    import numpy as np

    audio = np.frombuffer(samples, "<i2").astype(np.float32) / 32768
    # Without the filter for voice, Whisper makes up sentences for silence and noise.
    segments, _ = _whisper(model).transcribe(
        audio, language, beam_size=1, temperature=0, vad_filter=True, without_timestamps=True, hotwords=names or None
    )
    return " ".join(segment.text.strip() for segment in segments)


@cache
def _whisper(model: Path) -> Any:
    from faster_whisper import WhisperModel

    return WhisperModel(str(model), device="cpu", compute_type="int8", local_files_only=True)
