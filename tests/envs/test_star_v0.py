import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from zugwerk.envs import star_v0
from zugwerk.errors import InputError
from zugwerk.games import star

pytestmark = pytest.mark.filterwarnings("error")

AMBUSH = "turn=blue quiet=- blue=KS2.000,QS4.211,RS4.311 red=KS3.000,PS3.111 purple=PS1.333,KS4.000"


def started(line):
    variant = star.parse_position(line).variant
    env = star_v0.env(variant.players, variant.rules, render_mode="ansi")
    env.reset(options={"position": line})
    return env


def leavers_after(env, move):
    env.step(star_v0.to_action(star.parse_move(move)))
    rewards = {}
    while env.agents and env.last()[2]:
        rewards[env.agent_selection] = env.last()[1]
        env.step(None)
    return rewards


@pytest.mark.parametrize(("players", "rules"), [(2, []), (3, ["elimination", "help-duty", "wormhole"]), (8, [])])
def test_it_passes_pettingzoos_api_test(players, rules):
    api_test(star_v0.env(players, rules), num_cycles=20)


def test_it_passes_pettingzoos_seed_test():
    seed_test(star_v0.env, num_cycles=5)


def test_the_mask_holds_the_legal_moves_of_the_agent_to_move_only():
    env = star_v0.env(4)
    env.reset()
    actions = np.flatnonzero(env.observe("player_0")["action_mask"])
    assert tuple(map(star_v0.to_move, actions)) == star.legal_moves(star.start_position(4))
    assert not env.observe("player_1")["action_mask"].any()


def test_a_cell_shows_its_kind_and_owner_then_the_observer_the_mover_and_the_quiet_count():
    planes = started(f"players=3 rules=- {AMBUSH}".replace("quiet=-", "quiet=45")).observe("player_2")["observation"]
    pawn = [1] + [0] * 12
    assert planes[star.parse_cell("S3.111")].tolist() == [*pawn, 0, 1, 0, 0, 0, 1, 1, 0, 0, 1, 0.5]


def test_a_mate_ends_the_game_for_all():
    env = started(f"players=3 rules=- {AMBUSH}")
    assert leavers_after(env, "S4.211-S4.111") == {"player_0": 1, "player_1": -0.5, "player_2": -0.5}
    assert not env.agents


def test_an_eliminated_agent_leaves_and_the_others_play_on():
    env = started(f"players=3 rules=elimination {AMBUSH}")
    assert leavers_after(env, "S4.211-S4.111") == {"player_2": -0.5}
    assert (env.agents, env.agent_selection) == (["player_0", "player_1"], "player_1")


def test_a_draw_for_two_gives_nothing():
    env = started("players=2 rules=- turn=blue quiet=59 blue=KS1.000,PS1.111 green=KS5.000,PS5.111")
    assert leavers_after(env, "S1.000-S1.001") == {"player_0": 0, "player_1": 0}


@pytest.mark.parametrize("action", [0, -1, 1 << 18, None, 1.5])
def test_a_bad_action_is_refused_and_changes_nothing(action):
    env = started(f"players=3 rules=- {AMBUSH}")
    before = env.render()
    with pytest.raises(InputError):
        env.step(action)
    assert (env.render(), env.agent_selection) == (before, "player_0")


def test_a_position_for_other_rules_is_refused():
    with pytest.raises(InputError, match="other players or rules"):
        star_v0.env(3).reset(options={"position": f"players=3 rules=wormhole {AMBUSH}"})
