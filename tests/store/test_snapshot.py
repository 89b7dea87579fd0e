import json
from dataclasses import MISSING, fields, is_dataclass, replace

import pytest

from tests.support import refused
from zugwerk.games.adapting import Estimate
from zugwerk.games.game import Result
from zugwerk.store import snapshot
from zugwerk.table.board import Board
from zugwerk.table.clock import Clock
from zugwerk.table.model import InClub, Proposal, Seat, Table
from zugwerk.table.snapshot import FORMAT

OPTIONS = {"track": "oval"}
TABLE = Table(
    id="table",
    board=Board("race", OPTIONS, {"round": 2}),
    revision=1,
    owner="ada",
    seats=(Seat("invite", "red", "Bob", "x", "bob", "easy", "grumbo", 2, True, "cleo", True, "dan", True),),
    to_move=0,
    clock=Clock("game", 60, 5, (42.5,), 100.25),
    listed=True,
    watchable=True,
    trial="trial",
    heavy=True,
    version=7,
    seq=3,
    started=True,
    paused=True,
    turn_began=99.5,
    result=Result("finish", (0,), (1,)),
    proposal=Proposal("takeback", 0, (1,), 2, 30),
    declined=Proposal("draw", 1, (0,), 1, 60),
    unseated={"dan": "cleared"},
    rematch="next",
    updated_at=1.8e9,
    estimate=Estimate(2.25, 0.5, 4),
    club=InClub("club", "event", 2, 3, "takeback", (0,)),
    challenge=True,
    holidays=(700.5,),
    lobby_format="race-quick",
)
# As the first release wrote it.
VERSION_1 = json.loads(
    """{"id": "table", "game": "race", "revision": 1, "host": "ada",
    "seats": [{"kind": "invite", "colour": "red", "name": "Bob", "mark": "x", "player": "bob", "level": "easy",
        "character": "grumbo", "invitation": 2, "invitation_open": true, "reserved_for": "cleo", "stand_in": true}],
    "position": {"round": 2}, "to_move": 0,
    "clock": {"kind": "game", "seconds": 60.0, "increment": 5.0, "left": [42.5], "since": 100.25},
    "listed": true, "watchable": true, "trial": "trial", "heavy": true, "version": 7, "seq": 3, "started": true,
    "paused": true, "turn_began": 99.5, "result": {"reason": "finish", "winners": [0], "places": [1]},
    "proposal": {"kind": "takeback", "seat": 0, "waiting": [1], "back_to": 2, "seconds": 30.0},
    "rematch": "next", "updated_at": 1800000000.0}"""
)
ADDED = {
    "declined": {"kind": "draw", "seat": 1, "waiting": [0], "back_to": 1, "seconds": 60.0},
    "unseated": {"dan": "cleared"},
    "estimate": {"mean": 2.25, "doubt": 0.5, "games": 4},
    "club": {"id": "club", "event": "event", "round": 2, "number": 3, "unrated": "takeback", "absent": [0]},
    "challenge": True,
    "seats": [VERSION_1["seats"][0] | {"declined_by": "dan", "program": True}],
    "lobby_format": "race-quick",
    "holidays": [700.5],
}


def test_the_sample_has_every_field_off_its_default_so_that_a_new_one_cannot_go_unstored():
    for part in (TABLE, TABLE.seats[0], *filter(is_dataclass, vars(TABLE).values())):
        for field in fields(part):
            default = field.default if field.default_factory is MISSING else field.default_factory()
            assert getattr(part, field.name) != default, field.name


def test_a_snapshot_is_written_with_the_keys_of_its_version():
    assert json.loads(snapshot.write(TABLE)) == {"format": "zugwerk-table/1", **VERSION_1, **ADDED}


@pytest.mark.parametrize("named", [{}, {"format": "zugwerk-table/1"}])
def test_a_snapshot_is_read_whole_whether_or_not_it_names_its_format(named):
    seats = (replace(TABLE.seats[0], declined_by=None, program=False),)
    assert snapshot.read(json.dumps(VERSION_1 | named), OPTIONS) == replace(
        TABLE,
        declined=None,
        unseated={},
        estimate=None,
        club=None,
        challenge=False,
        seats=seats,
        holidays=(),
        lobby_format=None,
    )
    assert snapshot.read(json.dumps(VERSION_1 | named | ADDED), OPTIONS) == TABLE


@pytest.mark.parametrize("lost", VERSION_1)
def test_a_missing_key_is_an_error_and_not_a_default(lost):
    kept = {key: value for key, value in VERSION_1.items() if key != lost}
    with pytest.raises(KeyError, match=lost):
        snapshot.read(json.dumps(kept | {"format": FORMAT}), OPTIONS)


def test_a_snapshot_from_a_later_release_is_refused():
    with refused("save-revision"):
        snapshot.read(json.dumps(VERSION_1 | {"format": "zugwerk-table/2"}), OPTIONS)
