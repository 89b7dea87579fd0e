"""Where the speech models lie: `models/` in the data folder, one subfolder each, in CTranslate2's format."""

from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from zugwerk.languages import Language

WEIGHTS = "model.bin"
_LIBRARIES = ("faster_whisper", "sentencepiece", "py3langid")


def has_libraries() -> bool:
    """Whether the extra `speech` is installed."""
    return all(map(find_spec, _LIBRARIES))


@dataclass(frozen=True)
class Models:
    data: Path

    @property
    def recognition(self) -> Path:
        return self.data / "models" / "recognition"

    def translation(self, target: Language) -> Path:
        """The model that translates into `target`, from the other language."""
        return self.data / "models" / f"translation-{target}"

    def is_ready(self, model: Path) -> bool:
        return (model / WEIGHTS).is_file() and has_libraries()
