"""Outside programs, as their authors would write them."""

import re
import shlex
import sys

from tests.support import ROOT

EXAMPLE = re.search(r"```python\n(.*?)```", (ROOT / "docs/bots.md").read_text(encoding="utf-8"), re.DOTALL)[1]


def program(folder, source):
    """The seat for a Python program. Its file's name has a capital and a space, which the command has to keep."""
    file = folder / "My bot.py"
    file.write_text(f"import json, os, subprocess, sys, time\n{source}", encoding="utf-8")
    return f"exec:{shlex.join([sys.executable, '-S', str(file)])}"
