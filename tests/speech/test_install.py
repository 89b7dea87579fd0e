import pytest

from zugwerk.errors import InputError
from zugwerk.speech.install import install
from zugwerk.speech.models import Models


def test_a_folder_that_holds_no_model_is_refused_and_replaces_nothing(tmp_path):
    models = Models(tmp_path / "data")
    (tmp_path / "converted").mkdir()
    (tmp_path / "converted" / "model.bin").write_bytes(b"first")
    install({models.recognition: str(tmp_path / "converted")}, print)
    (tmp_path / "converted" / "model.bin").write_bytes(b"second")

    with pytest.raises(InputError, match="no Whisper, Marian or T5 model"):
        install({models.recognition: str(tmp_path / "converted"), models.translation("de"): str(tmp_path)}, print)

    assert (models.recognition / "model.bin").read_bytes() == b"first"
    assert list(models.recognition.parent.iterdir()) == [models.recognition]
