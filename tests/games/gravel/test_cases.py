import json

import pytest

from tests.support import CASES
from zugwerk.games.gravel import play, story
from zugwerk.games.gravel.maps import import_map

RIDES = [json.loads(line) for line in (CASES / "gravel" / "rides.jsonl").read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize("case", RIDES)
def test_a_map_and_a_row_of_dice_give_one_ride(case):
    settings = {"start": [float(degrees) for degrees in case["start"].split(",")], "moves": case["moves"]}
    played = play(import_map(CASES / "gravel" / case["map"]), settings, case["dice"])
    figures = story(played.ride.record())["figures"]
    assert played.nodes == case["nodes"]
    assert (played.home_nodes[0], played.home_nodes[-1]) == (case["nodes"][-1], case["nodes"][0])
    assert figures["dice_km"] == pytest.approx(case["dice_km"], rel=0.005)
    assert figures["home_km"] == pytest.approx(case["home_km"], rel=0.005)
    assert (figures["moves"], figures["cutoff"]) == (case["moves"], "moves")
