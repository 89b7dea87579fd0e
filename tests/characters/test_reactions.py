import re
from collections import Counter
from statistics import median

import pytest

from tests.support.social_table import SocialTable
from zugwerk.characters import reactions
from zugwerk.characters.cast import NAMES, character
from zugwerk.characters.memory import Memory
from zugwerk.characters.stance import character_views
from zugwerk.games.registry import BOARD_GAMES

ADA = 0


def test_a_heavy_blow_starts_a_feud_that_flammo_forgets_and_sonno_never_does():
    table = SocialTable("flammo", "sonno", "kraki")
    assert table.hit(ADA, 1) == table.hit(ADA, 2) == ["revenge"]
    assert table.leaning(1).feelings[ADA] > table.leaning(1).feelings[3]
    table.wait(30)
    assert table.say("Sonno, I'm sorry") == ["unforgiven"]
    assert [table.state.mind(seat).feud for seat in (1, 2)] == [None, ADA]


def test_a_fair_trade_starts_no_feud():
    table = SocialTable("grumbo", "kraki")
    table.hit(1, ADA, 0.6)
    table.hit(ADA, 1, 0.6)
    assert table.state.mind(1).feud is None


def test_characters_ally_against_a_lasting_leader():
    table = SocialTable("flammo", "grumbo", "kraki")
    assert "offer" in table.stand(2, 0, 0, 0)
    (pact,) = table.state.pacts
    assert [table.leaning(seat).feelings[ADA] for seat in pact.sides] == [1, 1]


def test_a_person_may_take_up_a_characters_offer():
    table = SocialTable("flammo", "grumbo")
    assert "offer" in table.stand(0, 2, 0)
    assert "accept" in table.say("ok")
    assert [(pact.keeper, pact.partner, pact.target) for pact in table.state.pacts] == [(2, ADA, 1)]


def rounds_of_faith(name, seed):
    table = SocialTable(name, "kraki", seed=seed)
    table.context.promise("truce", 1, ADA, None)
    return next((count for count in range(1, 12) if table.wait(1) is not None and not table.leaning(1).spared), 12)


def test_zappo_betrays_soonest_and_sonno_never():
    faith = {name: [rounds_of_faith(name, seed) for seed in range(21)] for name in NAMES}
    assert min(NAMES, key=lambda name: median(faith[name])) == "zappo"
    assert set(faith["sonno"]) == {12}


def test_a_betrayal_is_secret_until_its_blow_falls():
    table = SocialTable("zappo", "kraki")
    table.say("Zappo, truce?")
    table.state.pacts[0].traitor = 1
    assert table.leaning(1).feelings[ADA] == 1
    assert [tie.kind for tie in character_views(table.state)[0].ties] == ["truce"]
    assert table.hit(1, ADA) == ["betray"]


def test_in_a_long_brawl_nobody_repeats_a_line_or_floods_the_chat():
    table, said = SocialTable("flammo", "fluffi", "zappo"), Counter()
    rounds = 200
    for turn in range(3 * rounds):
        table.hit(1 + turn % 3, 1 + (turn + 1) % 3, harm=turn % 2)
        said.update(remark.texts["en"] for remark in table.context.remarks)
    assert 20 < said.total() < rounds / 3
    assert set(said.values()) == {1}


def test_what_is_remembered_shows_in_the_greeting_and_in_play():
    table = SocialTable("kraki", memories={(1, ADA): Memory(games=2, moves=60, attacks=20, usual_attacks=8)})
    reactions.greet(table.context)
    assert table.lines() == ["greet", "recall-fierce"]
    assert table.leaning(1).tastes["wall"] > SocialTable("kraki").leaning(1).tastes.get("wall", 0)


def test_promises_kept_make_up_for_a_broken_one_except_with_sonno():
    memory = Memory(games=9, kept=8, broken=1)
    assert [memory.opinion(character(name).temper.forgiveness) for name in ("kraki", "sonno")] == ["loyal", "traitor"]


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("game", BOARD_GAMES)
def test_every_character_has_every_line_in_both_languages(name, game):
    lines = character(name, game).lines
    assert set(lines) == set(character("flammo").lines)
    for line, variants in lines.items():
        names_nobody = line in ("greet", "accept", "refuse", "unsure", "muse", "lead", "out", "mishap", "won")
        for english, german in variants:
            named = set(re.findall(r"\{(.*?)\}", english))
            assert named == set(re.findall(r"\{(.*?)\}", german))
            assert named <= (set() if names_nobody else {"who", "target"})
