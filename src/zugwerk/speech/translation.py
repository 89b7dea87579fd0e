"""Translation between German and English, with a Marian (OPUS-MT) or T5 model. It runs in a worker process."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from zugwerk.languages import LANGUAGE_NAMES, Language

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")
_T5_PIECES = "spiece.model"


def translate(model: Path, text: str, source: Language | None, target: Language) -> str:
    """`text` in the language `target`; as it is, if it is in that language already."""
    source = source or _identifier().classify(text)[0]
    if source == target or not any(map(str.isalpha, text)):
        return text
    translator, reader = _load(model)
    task = f"translate {LANGUAGE_NAMES[source]} to {LANGUAGE_NAMES[target]}: " if (model / _T5_PIECES).exists() else ""
    # These models have learnt from single sentences, and drop some of several.
    sentences = [[*reader.encode(task + sentence, out_type=str), "</s>"] for sentence in _SENTENCE_END.split(text)]
    results = translator.translate_batch(sentences, beam_size=2, max_decoding_length=200, disable_unk=True)
    return " ".join("".join(result.hypotheses[0]).replace("▁", " ").strip() for result in results)


@cache
def _identifier() -> Any:
    import py3langid

    py3langid.set_languages(list(LANGUAGE_NAMES))
    return py3langid


@cache
def _load(model: Path) -> tuple[Any, Any]:
    from ctranslate2 import Translator
    from sentencepiece import SentencePieceProcessor

    pieces = model / _T5_PIECES if (model / _T5_PIECES).exists() else model / "source.spm"
    return Translator(str(model), compute_type="int8"), SentencePieceProcessor(model_proto=pieces.read_bytes())
