"""`zugwerk speech`: the models for subtitles and translation."""

import sys
from typing import Annotated

import typer

from zugwerk.cli.output import DataOption
from zugwerk.folders import data_folder
from zugwerk.speech.models import Models

app = typer.Typer(no_args_is_help=True, help="Subtitles and translation on this server.")

_RECOGNITION = "Systran/faster-whisper-small"
_TO_GERMAN = "Helsinki-NLP/opus-mt-en-de"
_TO_ENGLISH = "Helsinki-NLP/opus-mt-de-en"


@app.command()
def install(
    recognition: Annotated[str | None, typer.Option(metavar="MODEL", help=f"Whisper. Usually {_RECOGNITION}.")] = None,
    to_german: Annotated[str | None, typer.Option(metavar="MODEL", help=f"Usually {_TO_GERMAN}.")] = None,
    to_english: Annotated[str | None, typer.Option(metavar="MODEL", help=f"Usually {_TO_ENGLISH}.")] = None,
    data: DataOption = None,
) -> None:
    """Install the libraries and fetch the models. Those are the ones named, or else the usual three.

    A MODEL is a name on Hugging Face or a folder, in the format of CTranslate2 or of Transformers.
    """
    from zugwerk.speech.install import install

    models = Models(data_folder(data))
    places = (models.recognition, models.translation("de"), models.translation("en"))
    named = (recognition, to_german, to_english)
    names = named if any(named) else (_RECOGNITION, _TO_GERMAN, _TO_ENGLISH)
    wanted = {place: name for place, name in zip(places, names, strict=True) if name}
    install(wanted, lambda line: print(line, file=sys.stderr, flush=True))
    for place, name in wanted.items():
        print(f"{name} is in {place}")
