import pytest

from zugwerk.review.fact_check import is_supported, sentences_of

FACTS = [
    "{1} won after 40 moves in all.",
    "{0} gave away about 9 points of material with move 7 (S1.300-S8.300). Better was S1.111-S1.211.",
    "{1} took the lead with move 8 (S8.211-S8.300).",
    "{0} found a sound move 60 % of the time and blundered once.",
    "{0} and {2} agreed on a truce after move 3. {2} broke it with move 12 (S3.100-S1.100).",
    "{2} verschenkte mit Zug 21 (12,5) etwa 3 Züge. Besser war 11,5.",
]


@pytest.mark.parametrize(
    "sentence",
    [
        *sentences_of(" ".join(FACTS)),
        "{1} was the winner of a lively game.",
        "On move 7, {0} made a costly mistake with S1.300-S8.300, where S1.111-S1.211 was better.",
        "With the 8th move {1} pulled ahead.",
        "{2} betrayed {0} on move 12.",
        "Im 21. Zug unterlief {2} ein Fehler.",
        "It was a tense evening.",
    ],
)
def test_a_sentence_that_the_facts_support_stands(sentence):
    assert is_supported(sentence, FACTS)


@pytest.mark.parametrize(
    "sentence",
    [
        "{0} won the game.",
        "{1} did not win.",
        "{1} lost.",
        "{1} beat {9}.",
        "{1} blundered on move 7.",
        "{1} blundered on move 8.",
        "{0} blundered on move 9.",
        "{0} blundered on move 40.",
        "{0} blundered on move nine.",
        "{0} played S1.300-S8.301 on move 7.",
        "{0} played S8.211-S8.300 on move 7.",
        "{0} played S1.111-S1.211 on move 7.",
        "{0} played S1.111-S1.211 on move 7, but S1.300-S8.300 was better.",
        "{0} played the brilliant move 7.",
        "{0} gave away 12 points with move 7.",
        "{0} gave away the queen with move 7.",
        "{0} opened with e4.",
        "{1} took revenge.",
        "{0} broke the truce with move 12.",
        "{2} gewann im 21. Zug.",
        "See https://example.org for more.",
    ],
)
def test_a_sentence_that_the_facts_do_not_support_is_left_out(sentence):
    assert not is_supported(sentence, FACTS)


def test_sentences_end_at_full_stops_but_not_inside_a_move_and_a_stump_is_dropped():
    text = "Blau zog S1·111-S1·211.\nIm 12. Zug ging es schief! Und dann"
    assert sentences_of(text) == ["Blau zog S1.111-S1.211.", "Im 12. Zug ging es schief!"]
