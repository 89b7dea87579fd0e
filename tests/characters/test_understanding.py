from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from benchmarks.characters.understanding import TABLE, readings
from tests.support import ROOT
from tests.support.social_table import SocialTable
from zugwerk.characters import reading
from zugwerk.characters.language.meaning import language_of, understand

SENTENCES = ROOT / "tests/cases/characters/sentences.tsv"
WORDS = sorted({word for line in SENTENCES.read_text(encoding="utf-8").splitlines() for word in line.split()})


def test_every_sentence_that_the_phrase_book_was_made_with_is_understood():
    assert [(text, understood) for text, labelled, understood in readings(SENTENCES) if understood != labelled] == []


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
