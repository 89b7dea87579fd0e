from tests.support.site import heard, problem, seated
from zugwerk.characters.chat import Message
from zugwerk.store import chat as stored

SETTINGS = {"limit_messages": 3}


def test_messages_and_reactions_reach_the_others_as_the_text_that_was_sent(site):
    ada, bob, table = seated(site)
    chat = f"tables/{table['id']}/chat"
    with bob.socket(f"tables/{table['id']}/live") as socket:
        ada.ok("POST", chat, {"text": "<b>Hi</b> & 'bye'\n"})
        ada.ok("POST", chat, {"text": "👍", "reaction": True})
        messages = heard(socket, "chat", lambda chat: len(chat["messages"]) == 2)["messages"]
    assert [(message["number"], message["text"], message["reaction"], message["mine"]) for message in messages] == [
        (1, "<b>Hi</b> & 'bye'", False, False),
        (2, "👍", True, False),
    ]


def test_one_erases_ones_own_messages_and_the_host_anyones(site):
    ada, bob, table = seated(site)
    chat = f"tables/{table['id']}/chat"
    for player in (ada, bob, bob):
        player.ok("POST", chat, {"text": "Hello"})
    assert bob.call("DELETE", f"{chat}/1").status_code == 403
    bob.ok("DELETE", f"{chat}/2")
    ada.ok("DELETE", f"{chat}/3")
    assert [message["number"] for message in ada.ok("POST", chat, {"text": "Again"})] == [1, 4]


def test_empty_long_and_too_many_messages_are_refused(small_site):
    ada, bob, table = seated(small_site)
    chat = f"tables/{table['id']}/chat"
    for body in ({"text": " "}, {"text": "x" * 501}, {"text": "words", "reaction": True}):
        assert ada.call("POST", chat, body).status_code == 422
    assert (429, "too-fast") in [
        problem(response) for _ in range(20) if (response := ada.call("POST", chat, {"text": "x"})).is_error
    ]
    assert bob.call("POST", chat, {"text": "x"}).is_success


def test_reactions_do_not_push_out_the_written_chat(site):
    ada, _, table = seated(site)
    path = f"tables/{table['id']}/chat"
    ada.ok("POST", path, {"text": '"reaction":true'})
    reaction = Message(0, 0, "Ada", "👍", 0, 0, reaction=True)
    site.run(site.node.database.write(lambda db: [stored.add(db, table["id"], None, reaction) for _ in range(210)]))
    assert [message["text"] for message in ada.ok("GET", path)] == ['"reaction":true', *["👍"] * 20]
