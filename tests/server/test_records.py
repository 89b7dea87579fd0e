import json
import pickle

import pytest
from pydantic import TypeAdapter, ValidationError

from tests.support import FIXTURES, refused
from tests.support.site import problem, seated
from tests.support.tables import at
from zugwerk.characters.deals.saving import SaveFile
from zugwerk.characters.save_files import read_record
from zugwerk.errors import InputError
from zugwerk.games.registry import BOARD_GAMES
from zugwerk.table.record import restore

_AS_RELEASED = TypeAdapter(SaveFile)


def sample(game="star"):
    return (FIXTURES / "formats" / f"{game}-game-1.json").read_text("utf-8")


def test_a_game_is_replayed_move_by_move_saved_and_taken_up_on_another_server(site, shared_server):
    ada, bob, table = seated(site)
    views = [table, ada.move(table), bob.move(table)]
    path = f"tables/{table['id']}"
    assert [bob.ok("GET", f"{path}/states/{seq}")["state"] for seq in range(3)] == [view["state"] for view in views]
    assert bob.call("GET", f"{path}/states/3").status_code == 404
    assert f"1. blue {table['legal'][0]}\n" in bob.call("GET", f"{path}/moves").text
    saved, elsewhere = bob.ok("GET", f"{path}/record"), shared_server.player()
    loaded = elsewhere.ok("POST", "records", saved)
    assert (loaded["state"], elsewhere.ok("GET", f"tables/{loaded['id']}/record")) == (views[2]["state"], saved)
    assert elsewhere.move(loaded)["seq"] == 3


def test_a_tampered_file_is_refused_with_the_first_bad_action_named_and_opens_no_table(shared_server):
    saved, ada = json.loads(sample()), shared_server.player()
    saved["entries"][1]["action"] = saved["entries"][3]["action"] = "S1.000-S5.000"
    response = ada.call("POST", "records", saved)
    assert problem(response) == (422, "save-bad-action")
    assert response.json()["detail"].startswith("Action 2 (S1.000-S5.000)")
    assert ada.call("POST", "records", content=b"[" + b"0," * 2_000_001).status_code == 413
    assert ada.ok("GET", "tables") == []


@pytest.mark.parametrize("game", BOARD_GAMES)
def test_the_first_releases_save_files_open(game):
    table, history = restore(read_record(sample(game).encode()), "copy", "ada", at(0))
    assert (table.game, table.seats[0].name, table.result.reason) == (game, "Jörg", "draw")
    assert {entry.kind for entry in history.entries} == {"action", "lapse", "takeback", "leave", "draw"}


@pytest.mark.parametrize("game", BOARD_GAMES)
def test_a_restored_table_can_be_handed_from_the_worker_to_the_server(game):
    restored = restore(read_record(sample(game).encode()), "copy", "ada", at(0))
    table, _ = pickle.loads(pickle.dumps(restored))
    assert (table, table.board.view) == (restored[0], restored[0].board.view)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_save_file_reads_the_same_after_an_editor_has_saved_it(encoding):
    resaved = json.dumps(json.loads(sample()), indent=4, sort_keys=True, ensure_ascii=False).replace("\n", "\r\n")
    assert read_record(resaved.encode(encoding)) == read_record(sample().encode())


def test_a_save_file_opens_after_a_tool_has_given_every_number_a_point():
    resaved = json.dumps(json.loads(sample("race"), parse_int=float))
    assert restore(read_record(resaved.encode()), "copy", "ada", at(0))[0].result.reason == "draw"


@pytest.mark.parametrize("value", ["5", " +5 ", "5.00", "0_5", "5.5", "5e0", True, "Yes", "off", 1, 2, "", [], None])
def test_a_value_of_another_type_is_read_as_pydantic_did_in_earlier_releases(value):
    saved = json.loads(sample())
    pact = {"kind": "truce", "keeper": 0, "partner": 1, "target": None, "made": 0, "began": 0, "until": 1}
    deals = {"seq": 0, "round": 0, "offers": [], "pacts": [], "grudges": {}, "checkpoints": []}
    for change in (
        {"revision": value},
        {"clock": {"kind": "game", "seconds": "60", "left": [value, 1]}},
        {"result": {**saved["result"], "places": [value, 1]}},
        {"entries": [{**saved["entries"][0], "at": value}]},
        {"deals": {**deals, "pacts": [{**pact, "remembered": value}]}},
        {"deals": {**deals, "grudges": {str(value): {"anger": {}, "feud": None}}}},
    ):
        content = json.dumps(saved | change).encode()
        try:
            expected = _AS_RELEASED.validate_python(saved | change)
        except ValidationError:
            with pytest.raises(InputError, match="is damaged"):
                read_record(content)
        else:
            assert read_record(content) == expected


@pytest.mark.parametrize(
    ("damage", "code"),
    [
        (lambda text: "", "save-unreadable"),
        (lambda text: text[: len(text) // 2], "save-unreadable"),
        (lambda text: "[" * 100_000, "save-unreadable"),
        (lambda text: '{"format": "zugwerk-track/1"}', "save-unreadable"),
        (lambda text: text.replace("zugwerk-game/1", "zugwerk-game/2"), "save-revision"),
        (lambda text: text.replace('"lapse"', '"nap"'), "save-bad-action"),
        (lambda text: text.replace("Jörg", "J" * 41), "save-damaged"),
        (lambda text: text.replace('"kind": "move"', '"kind": "none"'), "save-damaged"),
    ],
)
def test_a_damaged_file_is_refused_with_its_cause(damage, code):
    with refused(code):
        read_record(damage(sample()).encode())


def test_a_save_file_has_the_clock_as_it_stands_in_mid_turn(site):
    ada, _, table = seated(site, clock={"kind": "game", "seconds": 600})
    site.let_pass(342)
    loaded = ada.ok("POST", "records", ada.ok("GET", f"tables/{table['id']}/record"))
    assert loaded["clock"]["left"] == [pytest.approx(250, abs=8), 600]
