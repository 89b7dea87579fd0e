"""Real speech models, and spoken audio for them."""

import subprocess
import sys
import wave

from scripts.programs import CACHE
from tests.support.needs import assert_declared, find_program
from zugwerk.speech.models import Models

RECOGNITION = "openai/whisper-base"
# The smallest model that translates at all, and only from English.
TO_GERMAN = "google-t5/t5-small"
FOLDER = CACHE / "speech"


def _install(data, recognition, to_german):
    command = ["speech", "install", "--recognition", recognition, "--to-german", to_german, "--data", data]
    subprocess.run([sys.executable, "-m", "zugwerk", *command], check=True)


def converted_models():
    """The models, which are fetched and converted once on a machine, by the documented command."""
    assert_declared("the speech models")
    cached = Models(FOLDER)
    if not cached.is_ready(cached.translation("de")):
        print(f"Installing into {FOLDER}, from Hugging Face: {RECOGNITION}, {TO_GERMAN}")
        print("Installing there too, only while they are converted: PyTorch, Transformers", flush=True)
        _install(FOLDER, RECOGNITION, TO_GERMAN)
    return cached


def install_models(data):
    cached = converted_models()
    _install(data, cached.recognition, cached.translation("de"))


def speak(text, file, pause=3):
    """Write `text` to `file` as a voice, followed by a pause."""
    subprocess.run([find_program("eSpeak"), "-v", "en-us", "-s", "140", "-w", file, text], check=True)
    with wave.open(str(file)) as spoken:
        parameters, samples = spoken.getparams(), spoken.readframes(spoken.getnframes())
    with wave.open(str(file), "wb") as padded:
        padded.setparams(parameters)
        padded.writeframes(samples + bytes(2 * parameters.framerate * pause))
    return file
