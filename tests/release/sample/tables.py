"""Tables in every state, and what else a player leaves behind."""

from datetime import date

from tests.release.games import SCRIPTS, play
from tests.release.sample.maker import post, wait_for
from tests.support.dailies import best_run, solution
from tests.support.site import heard

HOURS = 36_000
_FEW_PIECES = {"position": "players=2 rules=- turn=blue quiet=- blue=KS1.000,RS1.100,PS1.111 green=KS5.000,NS5.110"}
_CAPTURE = {"position": "players=2 rules=- turn=blue quiet=- blue=KS1.000,RS5.311 green=KS5.000,PS5.003,PS5.310"}
# Scripts that are cut short, since these states last only for a move.
_UNFINISHED = {"catching up": ("skid", -1), "sliding": ("skid", 9), "outside": ("entrances", -1), "crash": ("cells", 3)}
_LARGE_TRACK = {
    "format": "zugwerk-track/1",
    "name": "Airfield",
    "outline": [[0, 0], [200, 0], [200, 120], [0, 120]],
    "start": [[2, 120], [2, 0]],
    "finish": [[8, 120], [8, 0]],
    "grid": [[2, 1], [2, 2]],
}


def positions(maker):
    for name, script in SCRIPTS.items():
        maker.keep(name, play(maker.ada, script)[-1])
    for name, (whole, count) in _UNFINISHED.items():
        actions = " ".join(SCRIPTS[whole].actions.split()[:count])
        maker.keep(name, play(maker.ada, SCRIPTS[whole]._replace(actions=actions))[-1])
    maker.ada.move(maker.duel("capture", options=_CAPTURE), "S5.311-S5.310")
    maker.bob.move(maker.duel("heavy", "race", options={"track": _LARGE_TRACK}))
    rare_rules = {
        "track": "oval",
        "laps": 2,
        "oil": "four",
        "touch": True,
        "shortcuts": True,
        "metres": 10,
        "practice": True,
        "off_track": "stop",
        "off_track_pace": "walk",
        "max_damage": 5,
        "grid_order": "same",
        "order": "snake",
        "first_order": [1, 0],
        "colours": ["pink", "orange"],
        "marks": ["star", "dot"],
        "max_rounds": 500,
    }
    maker.duel("rare rules", "race", options=rare_rules)
    squeezed = {"format": "zugwerk-cells/1", "name": "Squeeze", "rows": ["S..1.G"], "squeeze": False}
    maker.keep("cell map", maker.ada.open("race", "local", options={"track": squeezed}))


def clocks(maker):
    ada, bob = maker.ada, maker.bob
    paused = maker.duel("paused", options=_FEW_PIECES, clock={"kind": "game", "seconds": HOURS, "increment": 5})
    ada.act(ada.view(paused), key="retry-me")
    ada.ok("PUT", f"tables/{paused['id']}/pause", {"paused": True})
    ada.move(maker.duel("running clock", options=_FEW_PIECES, clock={"kind": "move", "seconds": HOURS}))
    late = maker.duel("out of time", options=_FEW_PIECES, clock={"kind": "game", "seconds": 1})
    lapsed = maker.duel("lapsed", options=_FEW_PIECES, clock={"kind": "move", "seconds": 2})
    wait_for(ada, lapsed, lambda view: view["seq"])
    post(ada, lapsed, "proposal", kind="correspondence", seconds=3 * HOURS)
    post(bob, lapsed, "vote", agree=True)
    wait_for(ada, late, lambda view: view["result"])


def holidays(maker):
    traveller = maker.player("Mia")
    clock = {"kind": "correspondence", "seconds": HOURS}
    maker.bob.join(maker.keep("holiday", traveller.open("star", "local", "invite", options=_FEW_PIECES, clock=clock)))
    traveller.ok("PUT", "players/me/holiday", {"days": 14})


def dailies(maker):
    """No answer about this player is kept, since their results expire with the calendar."""
    member, day = maker.server.player("Jo"), date.today()
    member.ok("POST", "clubs", {"name": "Early risers"})
    member.ok("PUT", f"dailies/race/{day}", {"actions": best_run(day)})
    member.ok("PUT", f"dailies/star/{day}", {"actions": solution(day), "slips": 1})


def proposals(maker):
    for kind in ("draw", "takeback", "adjudication", "correspondence"):
        for name in (f"{kind} proposed", f"{kind} agreed"):
            table = maker.duel(name, options=_FEW_PIECES)
            for player in (maker.ada, maker.bob, maker.ada):
                player.move(table)
            proposer, voter = (maker.ada, maker.bob) if kind == "takeback" else (maker.bob, maker.ada)
            post(proposer, table, "proposal", kind=kind, seconds=HOURS if name == "correspondence proposed" else None)
            if name.endswith("agreed"):
                post(voter, table, "vote", agree=True)
    for kind in ("takeback", "correspondence"):
        declined = maker.duel(f"{kind} declined", options=_FEW_PIECES)
        for player in (maker.ada, maker.bob, maker.ada):
            player.move(declined)
        proposer, voter = (maker.ada, maker.bob) if kind == "takeback" else (maker.bob, maker.ada)
        post(proposer, declined, "proposal", kind=kind, seconds=HOURS if kind == "correspondence" else None)
        post(voter, declined, "vote", agree=False)


def seats(maker):
    ada, bob = maker.ada, maker.bob
    plan = [{"kind": "local", "colour": "pink", "mark": "♞", "name": "Gräfin"}, {"kind": "invite"}]
    invited = maker.keep("invited", ada.ok("POST", "tables", {"game": "star", "seats": plan, "options": _FEW_PIECES}))
    (reissued,) = post(ada, invited, "seats/1/invite")["invites"]
    maker.notes["invitations"] = {"void": invited["invites"][0], "valid": reissued}

    maker.keep("offered", bob.open("race", "local", "invite", options={"track": "sprint"}, listed=True))
    on_show = maker.duel("on show", options=_FEW_PIECES, listed=True, watchable=True)
    post(ada, on_show, "chat", text="Viel Glück, Bob!")
    post(bob, on_show, "chat", text="Forget this")
    ada.move(on_show)
    post(maker.eve, on_show, "chat", text="👏", reaction=True)
    bob.ok("DELETE", f"tables/{on_show['id']}/chat/2")

    resigned = maker.duel("resigned", options=_FEW_PIECES)
    bob.move(resigned, "resign")
    maker.keep("rematch", post(ada, resigned, "rematch"))

    deserted = maker.duel("stand-in", options=_FEW_PIECES)
    ada.move(deserted)
    post(ada, deserted, "stand-in")
    wait_for(ada, deserted, lambda view: view["seq"] == 2)

    cleared = maker.keep("cleared", ada.open("star", "local", "invite", "invite"))
    bob.join(cleared)
    ada.ok("PUT", f"tables/{cleared['id']}/seats/1", {"kind": "invite"})
    passed_on = maker.duel("passed on", options=_FEW_PIECES)
    maker.player("Kay").join(post(ada, passed_on, "seats/1/invite"))

    learner = maker.player("Lou")
    lost = maker.keep("adaptive", learner.open("star", "local", "adaptive"))
    for turn in range(3):
        learner.move(wait_for(learner, lost, lambda view, turn=turn: view["seq"] == 2 * turn))
    learner.move(lost, "resign")
    maker.keep("adapted", learner.open("star", "local", "adaptive"))

    leaver, left = maker.server.player("Gone"), maker.keep("deleted guest", ada.open("star", "local", "invite"))
    leaver.join(left)
    leaver.ok("DELETE", "players/me")


def lobby(maker):
    ada, bot = maker.ada, maker.server.bot("Randy", "star")
    maker.players["Randy"] = bot
    maker.keep("one-tap offer", maker.bob.ok("POST", "lobby/play", {"format": "star-days"}))
    with bot.socket("lobby/people/live") as socket:
        wish = {"handle": heard(socket, "mine")["handle"], "format": "star-days"}
        declined = maker.keep("declined challenge", ada.ok("POST", "lobby/challenges", wish))
        index = [seat["reserved"] for seat in declined["seats"]].index(True)
        bot.ok("PUT", f"tables/{declined['id']}/seats/{index}", {"kind": "invite"})
        post(bot, maker.keep("challenge", ada.ok("POST", "lobby/challenges", wish)), "join")


def trial(maker):
    made = maker.ada.ok("POST", "trials", {"game": "race", "options": {"track": "SOOOOOF"}})
    maker.notes["trial"] = made["id"]
    for name, actions in (("Ada", "0,0 1,0 2,0 4,0 7,0"), ("Bob", "0,0 1,0")):
        player = maker.players[name]
        run = maker.keep(f"{name}'s run", player.ok("POST", f"trials/{made['id']}/runs"))
        for action in actions.split():
            player.move(run, action)


def devices(maker, push_service):
    code = maker.bob.ok("POST", "players/me/transfer")["code"]
    maker.notes["second_token"] = maker.server.player(None).ok("POST", "players/transfer", {"code": code})["token"]
    maker.notes["transfer_code"] = maker.ada.ok("POST", "players/me/transfer")["code"]
    push_service.subscribe(maker.bob, language="de")
