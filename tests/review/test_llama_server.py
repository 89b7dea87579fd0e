"""Against the real thing. The model is tiny, so this shows that the two fit, and that its inventions are caught."""

import asyncio

import pytest

from tests.support import llama, skip_or_fail
from tests.support.planting import planted, report_on
from zugwerk.characters.language.meaning import Meaning
from zugwerk.characters.language.mentions import Audience
from zugwerk.characters.language.model import reread
from zugwerk.review.build import build_review
from zugwerk.review.model_report import model_report
from zugwerk.speech.language_model import LanguageModel, ModelError


@pytest.fixture(scope="module")
def url(require, tmp_path_factory):
    require("llama.cpp")
    if not llama.MODEL.exists():
        skip_or_fail("the language model is not installed; ./check installs it")
    with llama.llama_server(tmp_path_factory.mktemp("llama") / "log") as address:
        yield address


def first_report(url):
    """So small a model often rambles, differently on each processor, and is rightly refused. It gets more games."""
    for seed in range(2, 10):
        record = planted(seed, 3)
        review = build_review(record, seconds=0)
        facts, colours = report_on(record, review, "en"), [seat.colour for seat in record.seats]
        try:
            return facts, asyncio.run(model_report(LanguageModel(url), facts, colours, "en", 500))
        except ModelError as error:
            if error.code != "nonsense":
                raise
    return pytest.fail("the model's report on each of eight games was refused")


def test_a_real_model_writes_a_report_whose_facts_are_the_records(url):
    facts, report = first_report(url)
    assert facts == {
        name: [[sentence for sentence in paragraph if not report.is_models_own(sentence)] for paragraph in paragraphs]
        for name, paragraphs in report.sections.items()
    }


def test_a_real_model_keeps_to_the_shape_of_a_reading(url):
    table = Audience(0, ["blue", "red", "green"], [["Ada"], ["Flammo"], ["Grumbo"]])
    meaning = asyncio.run(
        reread(LanguageModel(url), "Grumbo, swords into ploughshares", table, Meaning("other", to=(2,)), 500)
    )
    assert meaning.target in (None, 1)
    assert meaning.to == (2,)
