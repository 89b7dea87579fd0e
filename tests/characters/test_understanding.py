import csv
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.characters.understanding import play
from tests.support import ROOT
from tests.support.social_table import SocialTable
from zugwerk.characters import reading
from zugwerk.characters.language.meaning import language_of, understand
from zugwerk.characters.language.mentions import Audience
from zugwerk.characters.state import Question
from zugwerk.table.model import Seat

TABLE = Audience(
    speaker=0,
    colours=("blue", "red", "green", "yellow", "purple"),
    names=(["Ada"], ["Flammo"], ["Grumbo"], ["Kraki"], ["Ben Okoro"]),
)
SENTENCES = ROOT / "tests/cases/characters/sentences.tsv"
WORDS = sorted({word for line in SENTENCES.read_text(encoding="utf-8").splitlines() for word in line.split()})


def test_every_sentence_that_was_once_understood_still_is():
    with SENTENCES.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    misread = []
    for row in rows:
        meaning = understand(row["text"], TABLE)
        target = "-" if meaning.target is None else TABLE.colours[meaning.target]
        if (meaning.intent, target) != (row["intent"], row["target"]):
            misread.append((row["text"], meaning.intent, target))
    assert misread == []


def said(sentence, intent, target="", before=""):
    return play({"before": before, "sentence": sentence, "intent": intent, "target": target})


@pytest.mark.parametrize(
    ("before", "sentence", "intent", "target"),
    [
        ("", "Grumbo, lass uns gemeinsam Gelb angreifen!", "attack", "yellow"),
        ("", "Kraki, let's attack Red together", "attack", "red"),
        ("", "kraki lass uns rot angriefen", "attack", "red"),
        ("", "Grumbo und Kraki, lasst uns Gelb angreifen", "attack", "yellow"),
        ("", "Kraki, Waffenstillstand?", "truce", ""),
        ("Kraki, truce?", "Kraki, unser Pakt ist vorbei", "cancel", ""),
        ("Kraki, lass uns angreifen", "na, den Roten", "attack", "red"),
    ],
)
def test_a_plain_sentence_acts_at_once(before, sentence, intent, target):
    outcome = said(sentence, intent, target, before)
    assert outcome.is_right
    assert outcome.changed_a_deal


@pytest.mark.parametrize(
    "sentence",
    [
        "Kraki, ein Waffenstillstand? Im Leben nicht!",
        "Mit Fluffi schließe ich bestimmt keinen Frieden",
        "Fluffi hat gesagt, lass uns Grün angreifen",
        "Fluffi, Vorsicht, Grün will deinen Turm",
        "Grumbo, ich will unseren Pakt doch nicht beenden",
        "Grumbo, gilt unser Waffenstillstand noch?",
        "Kraki and Fluffi have a truce, I think",
        "gestern haben wir zusammen Gelb angegriffen",
        "ich hol mir kurz was zu trinken, kein Stress",
    ],
)
def test_talk_about_deals_makes_and_ends_none(sentence):
    outcome = said(sentence, "no-deal", before="Grumbo, Waffenstillstand?")
    assert outcome.is_right
    assert not outcome.changed_a_deal


@pytest.mark.parametrize(
    ("before", "sentence", "intent", "target"),
    [
        ("Kraki, lass uns Rot angreifen", "Fluffi, machst du auch mit?", "attack", "red"),
        ("Kraki, truce?", "and you, Fluffi?", "truce", ""),
        ("Kraki, lass uns Rot angreifen", "nee, lieber Gelb", "attack", "yellow"),
        ("Kraki, truce?|Grumbo, truce?", "ach vergiss es", "cancel", ""),
        ("", "Papa, lass uns Rot angreifen", "attack", "red"),
        ("", "Jolanda, lass uns Rot angreifen", "attack", "red"),
        ("Kraki, truce?|Grumbo, wie geht's?", "und du, Fluffi?", "no-deal", ""),
    ],
)
def test_a_guess_at_what_is_left_out_binds_nobody(before, sentence, intent, target):
    outcome = said(sentence, intent, target, before)
    assert outcome.is_right
    assert not outcome.changed_a_deal


def test_who_is_called_on_is_told_from_who_is_spoken_of():
    assert understand("Grumbo und Kraki, greift Flammo an", TABLE).to == (2, 3)
    assert understand("lets attack flammo grumbo", TABLE).to == (2,)
    assert understand("Flammo is too strong", TABLE).to == ()


def test_the_leader_can_be_named_as_such():
    assert understand("Grumbo, alle gegen den Führenden!", replace(TABLE, leader=3)).target == 3
    assert understand("Grumbo, let's attack the leader", TABLE).target is None


def test_a_name_that_is_also_a_word_or_a_colour_does_not_confuse():
    table = replace(TABLE, names=[["Will"], ["Flammo"], ["Grumbo"], ["Rot"], ["(.*"]])
    assert understand("Grumbo, will you attack Rot with me?", table).target == 1


def test_the_language_is_told_where_the_words_tell_it():
    assert [language_of(text) for text in ("Lass uns Rot angreifen", "Let's attack", "Grumbo!")] == ["de", "en", None]


@given(st.one_of(st.text(max_size=500), st.lists(st.sampled_from(WORDS), max_size=12).map(" ".join)))
def test_any_text_gets_a_reading_and_an_answer_that_can_be_worded(text):
    table = SocialTable("flammo", "grumbo", "kraki")
    assert reading.read(table.context, 0, text).target in (None, 0, 1, 2, 3)
    table.say(text)
    assert not any("None" in remark.texts["en"] for remark in table.context.remarks)


@pytest.mark.parametrize(
    ("answer", "others_are_here", "binds"),
    [("ja", False, True), ("ja klar, träum weiter", False, False), ("ja", True, False), ("Kraki, ja", True, True)],
)
def test_only_a_short_yes_that_can_be_for_nobody_else_answers_a_question(answer, others_are_here, binds):
    table = SocialTable("kraki", "grumbo")
    if others_are_here:
        table.context.seats[2] = Seat("invite", "green", "Ben", player="ben")
    table.state.questions[0] = Question(1, None, until=3, intent="truce")
    table.say(answer)
    assert bool(table.state.offers) == binds
