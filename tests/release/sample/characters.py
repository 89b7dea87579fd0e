"""Games with characters, and reviews. Computers play as they like, so a game is begun anew until it goes as needed."""

from itertools import pairwise
from random import Random

from tests.release.sample.maker import post, wait_for
from tests.support.deals import deal
from tests.support.endpoint import completion
from tests.support.server import eventually
from zugwerk.games import star

_ATTEMPTS = 30
_MATE_IN_ONE = "players=2 rules=- turn=blue quiet=- blue=KS1.000,QS5.311,RS5.131 green=KS5.000,PS2.333"
_PAWNS_IN_A_ROW = (
    "players=3 rules=elimination turn=blue quiet=- blue=KS2.000,RS3.333,QS2.111,QS2.222 "
    "red=KS5.000,RS5.010,PS3.233,PS3.133,PS3.033 purple=KS4.000,RS4.010,PS4.111"
)
_DICE = Random(1)


class _WentOtherwiseError(Exception):
    """The game ended, or went on for long, without what it was played for."""


class _Game:
    """A new player has the first two seats of a game of Sternschach, and characters have the others."""

    def __init__(self, maker, player, cast, queens):
        line = star.format_position(star.start_position(2 + len(cast))).replace(",P", ",Q", queens)
        seats = [{"kind": "local"}] * 2 + [{"kind": "bot", "character": name} for name in cast]
        self._maker, self.player = maker, player
        self.table = player.ok("POST", "tables", {"game": "star", "seats": seats, "options": {"position": line}})

    def say(self, text):
        post(self.player, self.table, "chat", text=text.format(*[seat["colour"] for seat in self.table["seats"]]))

    def play_until(self, condition, aim=lambda seat: None):
        """Move until the characters' stored state meets `condition`. `aim` gives the harm that a seat tries to do."""
        for _ in range(20):
            view = wait_for(self.player, self.table, lambda view: view["to_move"] in (0, 1, None))
            if view["result"]:
                break
            if view["to_move"] == 0 and condition(self._state_at(view["seq"])):
                return
            self.player.move(view, _choose(view, aim(view["to_move"])))
        raise _WentOtherwiseError

    def _state_at(self, seq):
        def stored():
            row = self._maker.rows()["circles"].get(self.table["id"])
            return row and row["body"]["seq"] == seq and row["body"]

        return eventually(stored)


def games(maker):
    _play(maker, "Dora", _treachery, "zappo", "flammo")
    _play(maker, "Emil", _feud, "grumbo")
    _play(maker, "Finn", _plot, "kraki", queens=3)
    _play(maker, "Gus", _word_kept, "sonno", queens=6)
    _play(maker, "Ida", _alliance, "flammo")
    _undoable(maker)


def _undoable(maker):
    """Two people have said what they can still take back."""
    jan, kit = maker.player("Jan"), maker.player("Kit")
    seats = [{"kind": "local"}, {"kind": "invite"}, {"kind": "bot", "character": "sonno"}]
    table = maker.keep("undoable", jan.ok("POST", "tables", {"game": "star", "seats": seats}))
    kit.join(table)
    post(jan, table, "chat", text="Sonno, peace?")
    for text in ("Sonno, you idiot", "Sonno, I will destroy you"):
        post(kit, table, "chat", text=text)
    post(jan, table, "chat", text="Sonno, our deal is off")


def _play(maker, name, story, *cast, queens=0):
    player = maker.player(name)
    for _ in range(_ATTEMPTS):
        game = _Game(maker, player, cast, queens)
        try:
            story(game)
        except _WentOtherwiseError:
            player.ok("DELETE", f"tables/{game.table['id']}")
            player.ok("DELETE", "players/me/memory")
        else:
            maker.keep(story.__name__.strip("_").replace("_", " "), game.table)
            return
    raise RuntimeError(f"No game went as {story.__name__} needs.")


def _treachery(game):
    game.say("Flammo, let us attack {1} together")
    game.say("Flammo, our deal is off")
    game.say("Flammo, leave {1} alone")
    game.say("Zappo, wollen wir Frieden schließen?")
    game.play_until(lambda state: any(pact["traitor"] for pact in state["pacts"]))


def _feud(game):
    game.say("Grumbo, peace?")
    game.play_until(lambda state: state["pacts"][0]["warned"], lambda seat: ("check", 2) if seat == 0 else None)
    game.play_until(lambda state: state["minds"]["2"]["feud"] == 0, lambda seat: ("capture", 2 * (1 - seat)))


def _plot(game):
    game.play_until(lambda state: "1" in state["questions"])


def _word_kept(game):
    game.say("Sonno, peace?")
    game.play_until(lambda state: state["round"] > 4, lambda seat: ("capture", 1 - seat))
    if post(game.player, game.table, "proposal", kind="adjudication")["result"]["winners"] != [0]:
        raise _WentOtherwiseError


def _alliance(game):
    game.play_until(lambda state: state["round"] > 0)
    game.say("Flammo, let us attack {1} together")
    game.play_until(lambda state: state["round"] > 3 and state["pacts"], lambda seat: ("capture", 1 - seat))
    post(game.player, game.table, "proposal", kind="adjudication")


def reviews(maker, model):
    ada = maker.ada
    missed = maker.duel("missed mate", options={"position": _MATE_IN_ONE})
    post(ada, missed, "chat", text="Bob, truce?")
    ada.move(missed, "S1.000-S1.001")
    ada.move(missed, "resign")
    _review(ada, missed)
    sections = ("What an evening! [1] Blue won.", "[1]", "Green made no move.", "Hm")
    _report(ada, missed, "en", model, *sections)
    _report(ada, missed, "de", model)

    _betrayal(maker)
    _review(ada, {"id": maker.notes["tables"]["cells"]})
    _review(maker.players["Gus"], {"id": maker.notes["tables"]["word kept"]})
    _review(maker.players["Ida"], {"id": maker.notes["tables"]["alliance"]})


def _betrayal(maker):
    """Ada and Bob make a truce before each piece that she takes from him, which the review reports as a finding."""
    ada, bob = maker.ada, maker.bob
    table = maker.keep("betrayal", ada.open("star", "local", "invite", "local", options={"position": _PAWNS_IN_A_ROW}))
    bob.join(table)
    acts = [lambda act: deal(ada, table, act, 1, seat=0), lambda act: deal(bob, table, act, 0)]
    kings_step = ["000", "001"]
    for origin, target in pairwise(("S3.333", "S3.233", "S3.133", "S3.033")):
        asks, agrees = acts
        asks("offer")
        agrees("accept")
        acts.reverse()
        ada.move(table, f"{origin}-{target}")
        for player, tip in ((bob, "S5"), (ada, "S4")):
            player.move(table, "-".join(f"{tip}.{cell}" for cell in kings_step))
        kings_step.reverse()
    post(ada, table, "proposal", kind="adjudication")
    post(bob, table, "vote", agree=True)
    _review(ada, table)


def _review(player, table):
    post(player, table, "review")
    eventually(lambda: player.ok("GET", f"tables/{table['id']}/review")["status"] == "done")


def _report(player, table, language, model, *sections):
    """Without `sections` the model fails."""
    model.answers[:] = map(completion, sections)
    post(player, table, f"review/report?language={language}")
    path = f"tables/{table['id']}/review?language={language}"
    eventually(lambda: player.ok("GET", path)["model_report"]["status"] != "running")
    assert player.ok("GET", path)["model_report"]["status"] == ("done" if sections else "failed")


def _choose(view, aim):
    """A move that does the harm `aim`, such as `("check", 2)`, if there is one, and else one that does none."""
    position = star.parse_position(view["state"]["position"])
    moves = _DICE.sample(view["legal"], len(view["legal"]))
    harms = {move: _harm(position, star.parse_move(move)) for move in moves}
    return min(moves, key=lambda move: (harms[move] != {aim}, bool(harms[move])))


def _harm(position, move):
    after = star.play(position, move)
    checked = [seat for seat in after.living if star.in_check(after.variant, after.board, seat)]
    prey = position.board.get(move.target)
    return {("check", seat) for seat in checked} | ({("capture", prey.seat)} if prey else set())
