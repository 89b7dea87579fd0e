from dataclasses import dataclass
from random import Random
from types import ModuleType
from typing import Annotated, Literal, NotRequired, TypedDict

import pytest

from scripts.game_types import generated_files, typescript
from tests.support.schemas import assert_has_type, differences
from zugwerk.games.star import schema as star_schema
from zugwerk.games.star.game import GAME as STAR
from zugwerk.games.validation import ClientType, Length, Range


def schema(**names):
    module = ModuleType("schema")
    vars(module).update(names)
    return module


def test_the_committed_types_and_tables_are_those_that_python_declares():
    files = generated_files()
    assert {"star", "race", "gravel"} <= {file.parents[1].name for file in files}
    for file, text in files.items():
        assert file.read_text(encoding="utf-8") == text, "Run `python scripts/game_types.py`."


def test_a_schema_gives_its_tables_its_types_and_the_classes_that_they_refer_to():
    mark = Literal["x", "o"]

    @dataclass
    class Clock:
        seconds: Annotated[int, Range(1, 60)]
        increment: int | None = None

    class View(TypedDict):
        """The board."""

        cells: list[mark | None]
        last: NotRequired[Annotated[list[int], Length(2, exact=True)]]
        clocks: dict[Annotated[str, ClientType(mark)], Clock]

    assert typescript(schema(SIDES=(3, 4), Mark=mark, View=View, Literal=Literal, _Hidden=int)).split("\n\n") == [
        "export const SIDES = [3, 4] as const;",
        'export type Mark = "x" | "o";',
        "/** The board. */\nexport interface View {\n"
        "  cells: (Mark | null)[];\n  last?: [number, number];\n  clocks: Record<Mark, Clock>;\n}",
        "export interface Clock {\n  seconds: number;\n  increment?: number | null;\n}\n",
    ]


def test_a_type_that_json_has_no_place_for_is_refused():
    with pytest.raises(TypeError, match="no counterpart"):
        typescript(schema(Seats=set[int]))


@pytest.mark.slow("checks every view of a game at each size of table")
@pytest.mark.parametrize("players", STAR.seat_counts)
def test_sternschachs_options_views_and_effects_have_the_types_that_the_client_is_given(players):
    dice = Random(players)
    state = STAR.start({"rules": ["elimination", "wormhole"] if players % 2 else []}, players)
    assert_has_type(STAR.options(state), star_schema.Options)
    for turn in range(150):
        if STAR.result(state):
            break
        legal = STAR.legal(state)
        captures = [action for action in legal if STAR.victims(state, action)]
        if turn % 50 == 49:
            step = STAR.leave(state, STAR.to_move(state))
        else:
            step = STAR.lapse(state) if turn % 20 == 19 else STAR.apply(state, dice.choice(captures or legal))
        state = step.state
        assert_has_type(STAR.view(state), star_schema.View)
        assert_has_type(step.effects, list[star_schema.Effect])


def test_a_value_that_differs_from_its_type_is_found():
    note = {"type": "skip", "seat": 0, "reason": "lapse"}
    assert not list(differences(note, star_schema.Effect))
    for wrong in (note | {"seat": True}, note | {"reason": "late"}, note | {"by": 1}, {"type": "check"}, None):
        assert list(differences(wrong, star_schema.Effect))
    assert list(differences({"seat": 0, "piece": "X"}, star_schema.Capture))
