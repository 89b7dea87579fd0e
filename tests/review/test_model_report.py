import asyncio

import pytest

from tests.support.endpoint import Endpoint, completion
from zugwerk.review.model_report import model_report
from zugwerk.speech.language_model import LanguageModel

WON = "{1} won after 40 moves in all."
BLUNDER = "{0} gave away about 9 points of material with move 7 (Queen S1·300–S8·300). Better was Pawn S1·111–S1·211."
PACE = "A typical move took 3\N{NO-BREAK SPACE}s."


def report_from(text):
    with Endpoint() as server:
        server.answers.append(completion(text))
        facts = {"overview": [[WON], [BLUNDER, PACE]]}
        return asyncio.run(model_report(LanguageModel(server.url), facts, ["blue", "green"], "en", 60))


def test_references_are_filled_in_from_the_record_and_the_rest_is_marked_as_the_models():
    report = report_from("It was a tense evening. [1] Then it happened: [2]. Was für ein Abend! [3]")
    assert report.sections["overview"] == [
        ["It was a tense evening.", WON, "Then it happened:"],
        [BLUNDER, "Was für ein Abend!", PACE],
    ]
    assert report.remarks == ("It was a tense evening.", "Then it happened:", "Was für ein Abend!")


@pytest.mark.parametrize(
    "text", ["[3] [2] [1]", "[2] [2] [99] [0]", "Green won after 40 moves in all.", "Only in a dream [1], they say."]
)
def test_however_the_facts_are_cited_they_stay_whole_and_in_order(text):
    assert report_from(text).sections["overview"] == [[WON], [BLUNDER, PACE]]


@pytest.mark.parametrize(
    "sentence",
    [
        "Blue won the game.",
        "Green won after 9 moves in all.",
        "Blue gave away about 40 points of material with move 7.",
        "Blue played Pawn S1·111–S1·211, but Queen S1·300–S8·300 was better.",
        "Blue resigned.",
        "The other side resigned in despair.",
        "Schließlich gab er entnervt auf.",
        "Der Rote stürmte los.",
        "It took twenty moves.",
        "The queen fell.",
        "The car crashed.",
        "They made a pact.",
        "That is not what happened.",
        "Then {0} smiled.",
        "See www.example.org for more.",
    ],
)
def test_a_sentence_of_the_models_that_states_a_fact_is_struck(sentence):
    report = report_from(f"[1] {sentence} [2]")
    assert (report.sections["overview"], report.struck) == ([[WON], [BLUNDER, PACE]], 1)
