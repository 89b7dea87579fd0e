import os
import time

from zugwerk.folders import scratch_folder


def test_what_a_killed_process_left_goes_later_and_what_is_in_use_stays(tmp_path):
    yesterday = (time.time() - 24 * 3600,) * 2
    (own := tmp_path / "photos").mkdir()
    with scratch_folder(tmp_path) as abandoned, scratch_folder(tmp_path) as in_use:
        (abandoned / "upload").touch()
        (in_use / "upload").touch()
        for path in (own, abandoned, abandoned / "upload", in_use):
            os.utime(path, yesterday)
        with scratch_folder(tmp_path):
            assert (abandoned.exists(), in_use.exists()) == (False, True)
    assert list(tmp_path.iterdir()) == [own]
