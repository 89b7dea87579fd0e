"""Two people meet in the lobby: by one tap each, and by a challenge."""

from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.server import eventually
from tests.support.site import heard
from tests.support.table_page import button, seat, table_of


def tile(page, pace):
    return page.get_by_role("region", name="Racetrack").get_by_role("button", name=pace)


def waits(page):
    return page.get_by_role("region", name="Your offers and challenges")


def test_one_tap_each_seats_two_people_through_a_double_tap_a_reload_and_a_cut(visit, shared_server):
    player = shared_server.player("Ada")
    ada, guest = visit(shared_server, "/lobby", player=player, phone=True), visit(shared_server, "/lobby")
    tile(ada, "Quick").dblclick()
    expect(waits(ada).get_by_role("article")).to_contain_text(["Looking for an opponent"])
    assert_accessible(ada)
    button(ada, "Withdraw").click()
    expect(waits(ada)).to_be_hidden()
    tile(ada, "Long").click()
    expect(tile(guest, "Long")).to_contain_text("Ada waits")
    ada.reload()
    expect(tile(ada, "Long")).to_contain_text("You wait")
    ada.context.set_offline(True)
    expect(waits(ada)).to_contain_text("No connection")
    tile(guest, "Long").dblclick()
    table = table_of(guest)
    ada.context.set_offline(False)
    assert table_of(ada) == table
    player.move(table, "resign")

    ada.go_back()
    for pace in ("Quick", "Days"):
        tile(ada, pace).click()
        expect(tile(ada, pace)).to_contain_text("You wait")
    waits(ada).get_by_role("article").filter(has_text="You need not stay").get_by_text("Play the computer").click()
    table = table_of(ada)
    assert {seat["level"] for seat in player.view(table)["seats"]} == {None, "adaptive"}
    # Leaving the lobby has withdrawn the live offer.
    eventually(lambda: [it["id"] for it in player.ok("GET", "tables?finished=0")] == [table["id"]])
    player.ok("DELETE", f"tables/{table['id']}")


def test_a_challenge_is_declined_withdrawn_and_accepted_in_the_lobby_and_at_its_table(visit, shared_server):
    ada, ben = visit(shared_server, "/lobby", player=shared_server.player("Ada")), visit(shared_server, "/lobby")
    ben.get_by_label("Your name").fill("<b>Ben</b>")
    button(ben, "Use this name").click()
    ada.get_by_label("Challenge to").select_option("race-days")
    challenge = button(ada, "Challenge <b>Ben</b>")

    challenge.dblclick()
    expect(waits(ben).get_by_role("article")).to_contain_text(["Ada challenges you Racetrack · 1 day a move"])
    button(ben, "Decline").click()
    expect(waits(ada)).to_contain_text("<b>Ben</b> has declined your challenge.")
    button(ada, "Close the table").click()
    expect(waits(ada)).to_be_hidden()

    for accepted in (False, True):
        challenge.click()
        expect(waits(ada)).to_contain_text("Waiting for <b>Ben</b> to answer")
        ben.get_by_role("link", name="Zugwerk").click()
        ben.get_by_role("link", name="A challenge for you").click()
        expect(ben.get_by_text("Ada challenges you to this game.")).to_be_visible()
        expect(challenge).to_be_hidden()
        if not accepted:
            button(ada, "Withdraw").click()
            expect(ben.get_by_text("Ada has withdrawn the challenge.")).to_be_visible()
            ben.get_by_role("link", name="Lobby").click()
    button(ben, "Accept").click()
    assert table_of(ada) == table_of(ben)
    expect(ben.get_by_text("Ada challenges you")).to_be_hidden()


def test_a_bot_is_shown_as_one_and_whoever_wants_is_not_shown(visit, shared_server):
    bot = shared_server.bot("Randy", "race")
    page = visit(shared_server, "/lobby", player=shared_server.player("Ada"))
    with bot.socket("lobby/people/live") as socket:
        heard(socket, "people", lambda message: len(message["people"]) == 2)
        page.get_by_role("switch", name="Show me here").uncheck()
        heard(socket, "people", lambda message: len(message["people"]) == 1)
        expect(page.get_by_role("region", name="Who is here").get_by_role("listitem")).to_contain_text(
            "Bot · Racetrack"
        )
        button(page, "Challenge Randy").click()
        (table,) = heard(socket, "mine", lambda mine: mine["tables"])["tables"]
        own = [it["awaits_me"] for it in table["seats"]].index(True)
        bot.ok("PUT", f"tables/{table['id']}/seats/{own}", {"kind": "invite"})
        expect(waits(page)).to_contain_text("A bot declines while it has as many games as it can take.")
        button(page, "Close the table").click()
        button(page, "Challenge Randy").click()
        (table,) = heard(socket, "mine", lambda mine: {it["id"] for it in mine["tables"]} - {table["id"]})["tables"]
        view = bot.ok("POST", f"tables/{table['id']}/join", {})
    expect(seat(page, [it["mine"] for it in view["seats"]].index(True))).to_contain_text("Bot")
