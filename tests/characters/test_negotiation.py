import pytest

from tests.support.social_table import SocialTable
from zugwerk.characters.memory import Memory

ADA = 0


def test_an_accepted_attack_spares_the_partner_and_hunts_the_target_until_it_runs_out():
    table = SocialTable("flammo", "sonno", "grumbo")
    assert table.say("Grumbo, let's attack Red")[:3] == ["accept", "two-are-stronger", "terms-attack"]
    assert (table.leaning(3).spared, table.leaning(3).feelings[1]) == ({ADA}, 1)
    assert "pact-expired" in table.wait(13)
    assert not table.leaning(3).spared
    assert table.context.new_memories == [(3, ADA, Memory(kept=1))]


@pytest.mark.parametrize(
    ("standing", "text", "reason"),
    [
        ((2, 0, 0, 0), "Flammo, let's attack Green", "you-lead"),
        ((0, 0, 0, 0), "Flammo, let's attack Red", "that-is-me"),
        ((0, 0, 0, 0), "Flammo, let's attack Blue", "that-is-you"),
        ((0, 0, 0, 0), "Sonno, let's attack Red", "did-no-harm"),
        ((-2, 0, 0, 0), "Spuki, truce?", "you-are-prey"),
        ((0, 0.5, 0, 0), "Flammo, truce?", "too-much-fun"),
    ],
)
def test_a_refusal_has_its_reason(standing, text, reason):
    table = SocialTable("flammo", "sonno", "spuki")
    table.stand(*standing)
    assert table.say(text) == ["refuse", reason]
    assert not table.state.pacts_of(ADA)


def test_between_the_last_two_there_are_no_pacts():
    assert SocialTable("grumbo").say("Grumbo, truce?") == ["refuse", "only-us-two"]


def test_the_loyal_keep_an_earlier_word_and_the_faithless_change_sides():
    table = SocialTable("grumbo", "kraki", "zappo")
    table.context.promise("truce", 1, 2, None)
    table.context.promise("truce", 3, 2, None)
    assert table.say("Grumbo, attack Kraki") == ["refuse", "gave-my-word"]
    assert "changing-sides" in table.say("Zappo, attack Kraki")


@pytest.mark.parametrize(
    ("unclear", "question", "answer"),
    [
        ("Grumbo, lass uns angreifen!", "ask-whom", "Rot"),
        ("Grumbo, let's attack Red or Yellow", "ask-whom", "Flammo!"),
        ("Grumbo, let's tickle Red", "ask-attack", "yes"),
    ],
)
def test_a_character_asks_when_unsure_and_acts_on_the_answer(unclear, question, answer):
    table = SocialTable("flammo", "grumbo", "kraki")
    assert table.say(unclear) == ["unsure", question]
    assert not table.state.pacts
    assert "accept" in table.say(answer)
    assert [(pact.keeper, pact.target) for pact in table.state.pacts] == [(2, 1)]


def test_a_threat_cows_the_timid_and_angers_the_brave():
    table = SocialTable("flammo", "fluffi", "kraki")
    assert table.say("Fluffi, touch my queen and you're dead") == ["cowed"]
    assert table.say("Flammo, you're next") == ["defiant"]
    assert table.leaning(2).spared == {ADA}
    assert table.leaning(1).feelings[ADA] > 0


def test_a_pact_that_is_called_off_is_not_broken_by_the_next_blow():
    table = SocialTable("flammo", "grumbo")
    table.say("Grumbo, truce?")
    assert table.say("Der Pakt ist vorbei") == ["parting"]
    table.hit(ADA, 2)
    assert table.context.new_memories == []


def test_one_check_is_let_pass_and_the_second_breaks_the_pact():
    table = SocialTable("flammo", "grumbo")
    table.say("Grumbo, truce?")
    assert table.hit(ADA, 2, harm=0) == ["warn"]
    assert table.hit(ADA, 2, harm=0) == ["betrayed"]
    assert table.say("Grumbo, truce?") == ["refuse", "no-trust"]


def test_a_call_to_everyone_is_answered_by_all_but_its_target():
    table = SocialTable("flammo", "grumbo", "kraki")
    table.say("Alle gegen Rot!")
    assert [pact.keeper for pact in table.state.pacts] == [2, 3]


def test_questions_are_answered_from_the_state_of_things():
    table = SocialTable("flammo", "grumbo", "kraki", memories={(3, ADA): Memory(games=3, wins=3)})
    table.say("Grumbo, let's attack Red")
    assert table.say("Grumbo, was hast du vor?")[-1] == "plan-hunt"
    assert table.say("Grumbo, is our deal still on?")[-1] == "already-agreed"
    assert table.say("Kraki, do you remember me?")[-1] == "recall-winner"
