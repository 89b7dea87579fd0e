import doctest
import re

import pytest

from tests.support import ROOT
from zugwerk.games import star

DOCS = ROOT / "docs" / "star"


@pytest.mark.parametrize("page", ["library.md", "engine.md"])
def test_the_examples_give_what_the_manual_shows(page):
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL))
    failed, tried = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(examples, {}, page, None, 0))
    assert (failed, tried > 0) == (0, True)


def test_the_manual_names_all_that_the_library_exports():
    manual = (DOCS / "library.md").read_text(encoding="utf-8")
    assert [name for name in star.__all__ if not re.search(rf"`{name}[`(]", manual)] == []
