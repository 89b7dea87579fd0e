"""Spoken English goes into one browser, and German comes out of another, through real models."""

import re

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import MEDIA_FLAGS, SLOW, assert_accessible, launch
from tests.support.server import Server
from tests.support.speech import install_models, speak
from tests.support.table_page import button, seat, seated, write


@pytest.fixture(scope="module")
def browser(require, tmp_path_factory):
    voice = speak("Good morning, my friend. This is a very good game.", tmp_path_factory.mktemp("voice") / "voice.wav")
    with sync_playwright() as playwright:
        browser = launch(playwright, require("Chromium"), *MEDIA_FLAGS, f"--use-file-for-fake-audio-capture={voice}")
        yield browser
        browser.close()


@pytest.mark.timeout(1200)
def test_speech_becomes_a_subtitle_in_the_readers_language_and_is_never_stored(visit, tmp_path):
    install_models(tmp_path / "data")
    with Server(tmp_path / "data") as server:
        table, players = seated(server, "Ada", "Bo")
        ada = visit(server, f"/table/{table['id']}", player=players[0])
        bo = visit(server, f"/table/{table['id']}", player=players[1], language="de")
        button(ada, "Microphone").click()
        expect(seat(bo, 0)).to_contain_text(re.compile("gutes Spiel|Guten Morgen"), timeout=SLOW)
        button(ada, "Microphone").click()

        for page in (ada, bo):
            button(page, "Chat").click()
        write(ada, "Thank you, that was a nice evening.")
        expect(bo.get_by_role("log")).to_contain_text("Abend", timeout=SLOW)
        assert_accessible(bo)
        bo.get_by_role("log").get_by_role("button", name="Original zeigen").click()
        expect(bo.get_by_role("log")).to_contain_text("a nice evening")

        button(ada, "Speak a message").click()
        expect(ada.get_by_role("log")).to_contain_text(re.compile("good (game|morning)", re.IGNORECASE), timeout=SLOW)

    kept = {file.relative_to(tmp_path / "data").parts[0] for file in (tmp_path / "data").rglob("*") if file.is_file()}
    assert {name for name in kept if not name.startswith("zugwerk.sqlite3")} == {"models"}
