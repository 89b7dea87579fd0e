import subprocess

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.server import Server
from tests.support.services import free_port, is_listening
from tests.support.table_page import STRAIGHT, button, seat, seated
from tests.support.waiting import UI_TIMEOUT, eventually

SECRET = "a secret that coturn and the server share"
WATCH_CONNECTIONS = """() => {
  window.connections = [];
  window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(configuration) { super(configuration); connections.push(this); }
  };
}"""
ROUTES_IN_USE = """async () => {
  const open = connections.filter((connection) => connection.connectionState === "connected");
  const reports = await Promise.all(open.map((connection) => connection.getStats()));
  return reports.map((report) => {
    const transport = [...report.values()].find((entry) => entry.type === "transport");
    return report.get(report.get(transport.selectedCandidatePairId).localCandidateId).candidateType;
  });
}"""


@pytest.fixture
def relay(require, tmp_path):
    """The address of a real coturn, which relays on loopback alone."""
    port = free_port()
    options = [
        *("-n", "--no-cli", "--no-tls", "--no-dtls", "--no-udp", "--realm=zugwerk", "--relay-threads=0"),
        *("--listening-ip=127.0.0.1", f"--listening-port={port}", "--relay-ip=127.0.0.1", "--allow-loopback-peers"),
        *("--use-auth-secret", f"--static-auth-secret={SECRET}", f"--db={tmp_path / 'turn.db'}"),
        *(f"--pidfile={tmp_path / 'turn.pid'}", "--log-file=stdout"),
    ]
    with subprocess.Popen([require("coturn"), *options], stdout=subprocess.DEVNULL) as coturn:
        try:
            eventually(lambda: is_listening(port))
            yield f"turn:127.0.0.1:{port}?transport=tcp"
        finally:
            coturn.kill()


def expect_picture(page, index):
    """Wait until the monitor of a seat shows a picture that moves."""
    video = seat(page, index).locator("video")
    eventually(lambda: video.evaluate("video => video.getVideoPlaybackQuality().totalVideoFrames > 1"))


def test_a_call_goes_through_the_relay_takes_a_late_joiner_and_outlasts_a_restart(visit, relay, tmp_path):
    with Server(tmp_path / "data", turn_url=relay, turn_secret=SECRET, turn_only=True) as server:
        table, players = seated(server, "Ada", "Bo", "Cy", watchable=True)
        path = f"/table/{table['id']}"
        ada, bo = (visit(server, path, player=player) for player in players[:2])
        spectator = visit(server, path)
        bo.evaluate(WATCH_CONNECTIONS)
        expect(button(ada, "Camera")).to_have_attribute("aria-pressed", "false")

        button(ada, "Camera").click()
        button(ada, "Microphone").click()
        expect_picture(bo, 0)
        assert bo.evaluate(ROUTES_IN_USE) == ["relay"]
        expect(bo.locator("audio")).to_have_count(1)
        assert_accessible(bo)

        cy = visit(server, path, player=players[2], phone=True)
        expect_picture(cy, 0)
        cy.close()
        server.restart()
        eventually(lambda: bo.evaluate("connections.length") > 1)
        expect_picture(bo, 0)
        assert spectator.locator("video").count() == 0

        seat(bo, 0).get_by_role("button").click()
        bo.get_by_role("switch", name="Mute").click()
        expect(bo.locator("audio, video")).to_have_count(0)
        button(ada, "Camera").click()
        expect(ada.locator("video")).to_have_count(0)


def test_a_call_that_cannot_connect_says_so(visit, relay, tmp_path):
    with Server(tmp_path / "data", turn_url=relay, turn_secret="not the relay's", turn_only=True) as server:
        table, players = seated(server, "Ada", "Bo")
        ada, bo = (visit(server, f"/table/{table['id']}", player=player) for player in players)
        bo.clock.install()
        bo.evaluate(WATCH_CONNECTIONS)
        button(ada, "Microphone").click()
        eventually(lambda: bo.evaluate("connections.length"), UI_TIMEOUT)
        bo.clock.fast_forward(21_000)
        expect(bo.get_by_text("No picture or sound from Ada")).to_be_visible()


def test_strangers_are_asked_before_a_call_and_a_refused_camera_is_explained(visit, shared_server):
    host, guest = shared_server.player("Ada"), shared_server.player("Bo")
    table = host.open("race", "local", "invite", options=STRAIGHT, listed=True)
    guest.join(table)
    ada, bo = (visit(shared_server, f"/table/{table['id']}", player=player) for player in (host, guest))
    bo.evaluate(WATCH_CONNECTIONS)
    bo.evaluate(
        "() => { navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', 'NotAllowedError')) }"
    )
    button(bo, "Camera").click()
    expect(bo.get_by_text("The browser blocks the camera")).to_be_visible()

    button(ada, "Microphone").click()
    expect(button(bo, "Watch and listen")).to_be_visible()
    assert bo.evaluate("connections.length") == 0
    button(bo, "Watch and listen").click()
    expect(bo.locator("audio")).to_have_count(1)


def test_in_one_room_one_device_is_the_screen_and_the_others_stay_silent(visit, shared_server):
    table, players = seated(shared_server, "Ada", "Bo", "Cy")
    ada, bo, cy = (visit(shared_server, f"/table/{table['id']}", player=player) for player in players)
    button(ada, "Subtitles, translation and room").click()
    expect(ada.get_by_role("switch", name="Subtitle what I say")).not_to_be_checked()
    expect(ada.get_by_role("dialog")).to_contain_text("sends the sound to its maker")
    assert_accessible(ada)
    ada.get_by_text("Screen", exact=True).click()
    button(ada, "Close").click()
    button(bo, "Yes, stay silent").click()
    button(cy, "No").click()

    button(cy, "Microphone").click()
    button(ada, "Camera").click()
    expect(ada.locator("audio")).to_have_count(1)
    expect(seat(cy, 1).locator("video")).to_have_count(1)
    expect(bo.locator("audio").or_(button(bo, "Microphone"))).to_have_count(0)


def test_a_call_goes_on_in_the_review_and_ends_when_one_leaves(visit, shared_server):
    table, players = seated(shared_server, "Ada", "Bo")
    ada, bo = (visit(shared_server, f"/table/{table['id']}", player=player) for player in players)
    button(ada, "Camera").click()
    expect_picture(bo, 0)
    players[1].move(table, "resign")
    ada.get_by_role("link", name="Review").click()
    expect(ada.get_by_role("link", name="To the table")).to_be_visible()
    expect(button(ada, "Camera")).to_have_attribute("aria-pressed", "true")
    ada.get_by_role("link", name="To the table").click()
    expect_picture(ada, 0)
    expect_picture(bo, 0)
    ada.get_by_role("link", name="Back").click()
    expect(seat(bo, 0).locator("video")).to_be_hidden()
