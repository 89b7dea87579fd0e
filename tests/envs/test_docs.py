import doctest
import re

from tests.support import ROOT


def test_the_examples_give_what_the_manual_shows():
    page = (ROOT / "docs" / "environments.md").read_text(encoding="utf-8")
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", page, re.DOTALL))
    failed, tried = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(examples, {}, "manual", None, 0))
    assert (failed, tried > 20) == (0, True)
