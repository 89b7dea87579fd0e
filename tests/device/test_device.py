import asyncio
import base64
import json
from functools import wraps

import pytest

from tests.support import ROOT
from tests.support.deals import CAPTURE, QUIET, ROOK_AT_NEIGHBOUR
from tests.support.device import Browser, RefusedError
from tests.support.table_page import STRAIGHT

SAMPLE = ROOT / "tests/fixtures/formats/device-games-1.json"
PACT_TABLE = {"options": {"position": ROOK_AT_NEIGHBOUR}}
KRAKI, FLUFFI = ({"kind": "bot", "character": name} for name in ("kraki", "fluffi"))
BEND = {"track": "XXXXXXXXX\nXSOOOOOOX\nXXXXXXXOX\nXFOOOOOOX\nXXXXXXXXX"}
VARYING = {"id", "at", "spent", "updated_at", "turn_seconds", "version", "seconds", "rematch"}


def asynchronous(test):
    return wraps(test)(lambda *given, **named: asyncio.run(test(*given, **named)))


async def refusal(call):
    with pytest.raises(RefusedError) as refused:
        await call
    return refused.value.code


def steady(answer):
    if isinstance(answer, dict):
        return {key: steady(value) for key, value in answer.items() if key not in VARYING}
    return list(map(steady, answer)) if isinstance(answer, list) else answer


def as_file(record):
    return base64.b64encode(json.dumps(record).encode()).decode()


def action(seq, move):
    return "POST", "/actions", {"action": move, "seq": seq}


SCRIPTS = {
    "star": (
        {"seats": [{"kind": "local"}, {"kind": "local", "name": " Bo\n"}, {"kind": "local"}], **PACT_TABLE},
        [
            ("POST", "/deals", {"act": "offer", "partner": 1}),
            ("POST", "/deals", {"act": "accept", "partner": 0, "seat": 1}),
            ("GET", f"/deals/breaches?action={CAPTURE}", None),
            action(0, "S1.000-S1.001"),
            action(7, QUIET),
            action(0, CAPTURE),
            ("GET", "/deals", None),
            ("POST", "/chat", {"text": "<b>Sorry</b>\n"}),
            ("POST", "/chat", {"text": " "}),
            ("DELETE", "/chat/1", None),
            ("POST", "/proposal", {"kind": "takeback"}),
            ("PATCH", "/seats/1", {"colour": "pink", "mark": "x"}),
            ("PUT", "/pause", {"paused": True}),
            action(2, QUIET),
            ("POST", "/rematch", {}),
            ("GET", "/review", None),
            ("POST", "/proposal", {"kind": "draw"}),
            *[("GET", route, None) for route in ("/entries?after=1", "/states/1", "/states/9", "/chat", "/record")],
            ("POST", "/rematch", {}),
        ],
    ),
    "race": (
        {"seats": [{"kind": "local"}], "options": BEND},
        [*(action(seq, move) for seq, move in enumerate(["1,1", "2,1", "4,1", "7,1"])), ("GET", "/record", None)],
    ),
}


@pytest.mark.parametrize("game", SCRIPTS)
@asynchronous
async def test_the_device_answers_as_a_server_does(site, game):
    set_up, script = SCRIPTS[game]
    ada, tab = site.player("Ada"), Browser().tab()
    there, here = (
        ada.ok("POST", "tables", {"game": game, **set_up}),
        await tab.ok("POST", "tables", {"game": game, **set_up}),
    )
    assert steady(here) == steady(there)
    for method, route, body in script:
        response = ada.call(method, f"tables/{there['id']}{route}", body)
        path, _, query = route.partition("?")
        asking = tab.ok(method, f"tables/{here['id']}{path}", body, **dict([query.split("=")] if query else []))
        if response.is_success:
            assert steady(await asking) == (steady(response.json()) if response.content else None), route
        else:
            assert await refusal(asking) == response.json()["code"], route


@pytest.mark.parametrize("level", ["easy", "master"])
@asynchronous
async def test_a_race_against_a_character_is_played_reviewed_and_remembered_across_reloads(level):
    browser = Browser()
    route = await (tab := browser.tab()).open("race", "local", KRAKI | {"level": level}, options=STRAIGHT)
    while not (view := await tab.until(route, lambda view: view["to_move"] != 1))["result"]:
        await tab.act(route, view["legal"][-1] if view["seq"] < 9 else "resign")
        await tab.call("leave", id=view["id"])
        await (tab := browser.tab()).show(await tab.ok("GET", route))

    await tab.ok("POST", f"{route}/review")
    review = await tab.until(f"{route}/review", lambda review: review["status"] != "running")
    assert review["story"]["report"]
    assert await browser.tab().ok("GET", f"{route}/review") == review
    assert not [it for it in await tab.ok("GET", f"{route}/chat") if "random" in it["text"]]
    (memory,) = await tab.until("players/me/memory", bool)
    assert (memory["character"], memory["games"]) == ("kraki", 1)
    await tab.ok("DELETE", "players/me/memory/kraki")
    assert await browser.tab().ok("GET", "players/me/memory") == []


@asynchronous
async def test_a_message_a_deal_and_a_resignation_do_not_wait_for_a_computer_that_thinks():
    tab = Browser().tab()
    route = await tab.open("star", "local", KRAKI, FLUFFI, **PACT_TABLE)
    tab.may_think.clear()
    await tab.act(route, QUIET)

    *_, said, reply = await tab.ok("POST", f"{route}/chat", {"text": "Fluffi, shall we make peace?"})
    assert (said["mine"], said["understood"]["intent"], reply["character"]) == (True, "truce", "fluffi")
    assert tab.told("chat")[-1]["messages"][-1] == reply
    assert (await tab.ok("POST", f"{route}/deals", {"act": "offer", "partner": 1}))["offers"][-1]["to"] == 1
    await tab.act(route, "resign")
    assert [entry["kind"] for event in tab.told("table") for entry in event["entries"]] == ["action", "leave"]


@asynchronous
async def test_a_clock_counts_only_the_time_on_the_screen_and_a_reload_gives_none_back():
    browser = Browser()
    route = await (tab := browser.tab()).open("star", "local", "local", clock={"kind": "game", "seconds": 60})
    await tab.watch(route, 20)
    browser.wall += 86_400
    view = await (tab := browser.tab()).ok("GET", route)
    assert view["clock"]["left"] == [40, 60]

    await tab.show(view)
    browser.wall += 3600  # The device sleeps, with the table open.
    await tab.watch(route, 38)
    assert (await tab.ok("GET", route))["clock"]["left"] == [1, 60]
    await tab.watch(route, 2)
    assert tab.told("table")[-1]["view"]["result"]["winners"] == [1]


@asynchronous
async def test_of_two_tabs_that_move_at_once_one_is_refused_and_both_see_the_same_game():
    browser = Browser()
    one, other = browser.tab(), browser.tab()
    route = await one.open("star", "local", KRAKI)
    await other.show(view := await other.ok("GET", route))

    moves = [
        tab.ok("POST", f"{route}/actions", {"action": it, "seq": 0, "key": it})
        for tab, it in zip((one, other), view["legal"], strict=False)
    ]
    outcomes = await asyncio.gather(*moves, return_exceptions=True)
    assert sorted(getattr(outcome, "code", "stored") for outcome in outcomes) == ["stale", "stored"]
    await other.watch(route, 1)
    for tab in (one, other):
        await tab.until(route, lambda view: view["seq"] == 2)
    heard = [[entry for event in tab.told("table") for entry in event["entries"]] for tab in (one, other)]
    assert heard[0] == heard[1] == await one.ok("GET", f"{route}/entries")


@asynchronous
async def test_a_move_that_is_sent_again_after_a_reload_counts_once():
    browser = Browser()
    route = await browser.tab().open("star", "local", "local", "local", **PACT_TABLE)
    for _ in range(2):
        view = await browser.tab().ok("POST", f"{route}/actions", {"action": QUIET, "seq": 0, "key": "k"})
    assert view["seq"] == 1


@asynchronous
async def test_a_full_storage_refuses_a_move_and_holds_a_computer_back_until_there_is_room(monkeypatch):
    monkeypatch.setattr("zugwerk.device.bots.RETRY_SECONDS", 0.01)
    browser = Browser()
    route = await (tab := browser.tab()).open("star", "local", KRAKI)
    await tab.until(f"{route}/chat", bool)
    browser.is_full, stored = True, json.dumps(browser.documents)
    assert await refusal(tab.act(route)) == "device-full"
    assert ((await tab.ok("GET", route))["seq"], json.dumps(browser.documents)) == (0, stored)

    browser.is_full = False
    await tab.act(route)
    browser.is_full = True
    await tab.until(route, lambda view: tab.told("trouble"))
    browser.is_full = False
    await tab.until(route, lambda view: view["seq"] == 2 and tab.told("trouble")[-1]["trouble"] is None)
    assert tab.told("trouble")[0]["trouble"]["code"] == "device-full"


@asynchronous
async def test_a_save_file_goes_from_the_device_to_a_server_and_back_with_its_pact(site):
    ada, tab = site.player(), Browser().tab()
    route = await tab.open("star", "local", "local", "local", **PACT_TABLE)
    await tab.ok("POST", f"{route}/deals", {"act": "offer", "partner": 1})
    await tab.ok("POST", f"{route}/deals", {"act": "accept", "partner": 0, "seat": 1})
    await tab.act(route, QUIET)
    record = await tab.ok("GET", f"{route}/record")

    there = ada.ok("POST", "records", record)
    back = await tab.ok("POST", "records", as_file(ada.ok("GET", f"tables/{there['id']}/record")))
    assert await tab.ok("GET", f"tables/{back['id']}/record") == record
    assert len(record["deals"]["pacts"]) == 1
    assert await refusal(tab.ok("POST", "records", as_file(record | {"entries": [{}]}))) == "save-bad-action"


@asynchronous
async def test_what_needs_another_person_is_refused_as_needing_a_server():
    tab = Browser().tab()
    assert await refusal(tab.open("star", "local", "invite")) == "needs-server"
    route = await tab.open("star", "local", "local")
    assert await refusal(tab.ok("POST", f"{route}/seats/1/invite")) == "needs-server"
    await tab.ok("DELETE", route)
    assert await refusal(tab.ok("GET", route)) == "device-no-table"


def is_within(earlier, now):
    """Whether `now` has all that `earlier` has. A later release may add keys."""
    if isinstance(earlier, dict):
        return all(key in now and is_within(value, now[key]) for key, value in earlier.items())
    if isinstance(earlier, list):
        return len(earlier) == len(now) and all(map(is_within, earlier, now))
    return earlier == now


@asynchronous
async def test_the_games_that_the_first_format_stored_open_as_they_were_and_go_on():
    sample = json.loads(SAMPLE.read_text(encoding="utf-8"))
    tab = Browser(sample["documents"]).tab()
    for route, answer in sample["answers"].items():
        assert is_within(answer, await tab.ok("GET", route)), route
    story = (await tab.ok("GET", f"{sample['finished']}/review"))["story"]
    assert [told["mistake"]["move"]["action"] for told in story["mistakes"]] == ["7,1"]

    view = await tab.ok("GET", sample["running"])
    await tab.act(await tab.show(view))
    await tab.until(sample["running"], lambda now: now["seq"] >= view["seq"] + 2)


@asynchronous
async def test_a_game_in_a_newer_format_is_refused_and_left_as_it_is():
    text = SAMPLE.read_text(encoding="utf-8").replace("zugwerk-device-game/1", "zugwerk-device-game/2")
    browser = Browser(json.loads(text)["documents"])
    assert await refusal(browser.tab().act(json.loads(text)["running"])) == "device-newer"
    assert browser.documents == json.loads(text)["documents"]


@asynchronous
async def test_an_adaptive_computer_keeps_its_strength_for_another_tab_though_the_game_is_deleted():
    browser, seats = Browser(), ("local", {"kind": "bot", "level": "adaptive"})
    tab = browser.tab()
    route = await tab.open("star", *seats)
    for move in (None, None, None, "resign"):
        await tab.until(route, lambda view: view["to_move"] == 0)
        await tab.act(route, move)
    assert (await tab.ok("GET", route))["adaptation"] == {"play": 0.5, "next": 0, "games": 1}
    await tab.ok("DELETE", route)
    other = browser.tab()
    assert (await other.ok("GET", await other.open("star", *seats)))["adaptation"] == {"play": 0, "next": 0, "games": 1}
