"""Installs the extra `speech`, and fetches and converts models."""

import importlib
import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from collections.abc import Callable, Mapping
from functools import cached_property
from importlib.metadata import requires, version
from pathlib import Path

from zugwerk.errors import InputError
from zugwerk.folders import scratch_folder
from zugwerk.speech.models import WEIGHTS, has_libraries

# Converting needs PyTorch, and running does not. So these go into an environment that is thrown away afterwards.
_CONVERTER = ("torch==2.13.0", "transformers>=4.45,<6", "sentencepiece")
_VOCABULARIES = ("tokenizer.json", "preprocessor_config.json", "spiece.model", "source.spm")
_CONFIGURATION = ("*.json", "*.txt", "*.spm", "*.model")


def install(wanted: Mapping[Path, str], say: Callable[[str], None]) -> None:
    """Put each model, given by its name on Hugging Face or by its folder, in its place. A failure replaces nothing."""
    home = next(iter(wanted)).parent
    home.mkdir(parents=True, exist_ok=True)
    with scratch_folder(home) as scratch:
        tools = _Tools(scratch / "tools", say)
        if not has_libraries():
            if not os.access(folder := sysconfig.get_path("purelib"), os.W_OK):
                raise InputError(f"{folder} is read-only. Whoever installed Zugwerk has to add its extra `speech`.")
            say("Installing the libraries for speech …")
            tools.pip("--python", sys.executable, "install", *_requirements_of_extra())
            importlib.invalidate_caches()
        sources = {place: _fetch(name, say) for place, name in wanted.items()}
        for place, source in sources.items():
            if (source / WEIGHTS).is_file():
                shutil.copytree(source, scratch / place.name)
            else:
                tools.convert(wanted[place], source, scratch / place.name)
        for place in wanted:
            shutil.rmtree(place, ignore_errors=True)
            (scratch / place.name).rename(place)


def _requirements_of_extra() -> list[str]:
    lines = [line.partition(";") for line in requires("zugwerk") or []]
    return [requirement for requirement, _, marker in lines if "speech" in marker]


def _fetch(name: str, say: Callable[[str], None]) -> Path:
    if Path(name).is_dir():
        return Path(name)
    from huggingface_hub import list_repo_files, snapshot_download

    say(f"Fetching {name} …")
    try:
        files = list_repo_files(name)
        # Many models are published in several formats, of which one is enough.
        weights = next((file for file in (WEIGHTS, "model.safetensors", "pytorch_model.bin") if file in files), None)
        return Path(snapshot_download(name, allow_patterns=[weights or "*.safetensors", *_CONFIGURATION]))
    except Exception as error:
        cause = next(iter(str(error).splitlines()), type(error).__name__)
        raise InputError(f"{name}: no such folder, and it cannot be fetched from Hugging Face: {cause}") from None


class _Tools:
    """A Python environment for pip and the converter, made when it is first needed."""

    def __init__(self, folder: Path, say: Callable[[str], None]) -> None:
        self._folder, self._say = folder, say

    def pip(self, *arguments: str) -> None:
        _run("pip failed", self._python, "-m", "pip", "--quiet", *arguments, "--no-compile")

    def convert(self, name: str, source: Path, target: Path) -> None:
        vocabularies = [file for file in _VOCABULARIES if (source / file).is_file()]
        if not vocabularies or not (source / "config.json").is_file():
            raise InputError(f"{name}: this is no Whisper, Marian or T5 model: it has no config.json or no vocabulary.")
        converter = self._converter
        self._say(f"Converting {name} …")
        options = ["--model", str(source), "--output_dir", str(target), "--quantization", "int8"]
        _run(f"{name} cannot be converted", *converter, *options, "--copy_files", *vocabularies)

    @cached_property
    def _python(self) -> str:
        venv.create(self._folder, with_pip=True, symlinks=os.name != "nt")
        return str(self._folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))

    @cached_property
    def _converter(self) -> list[str]:
        self._say("Installing the converter, for this once …")
        self.pip("install", *_CONVERTER, f"ctranslate2=={version('ctranslate2')}")
        return [self._python, "-c", "from ctranslate2.converters.transformers import main; main()"]


def _run(failure: str, *command: str) -> None:
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode:
        raise InputError(f"{failure}: {done.stderr.strip().rpartition(chr(10))[2]}")
