"""What OpenAPI leaves untyped, taken from a real server: the games' and maps' answers, and the sockets' messages.

The keys of what the tour sends are noted too, since the server has just accepted them.
"""

import json
import re
import secrets
from base64 import b64encode

from tests.release.games import SCRIPTS, play
from tests.release.sockets import first_messages, follow_ride
from tests.support.osm import ORIGIN, Sketch
from tests.support.phone import RECORD

# Any other key is data: a cell's name, or an id.
_NAME = re.compile(r"[a-z][a-z0-9]*([_-][a-z0-9]+)*|[a-z]+[A-Z][a-z]+")


class Keys(dict):
    """An outline of the keys in JSON values. In a list, objects with a `type` are kept apart by it."""

    def note(self, value, *path):
        for end in range(1, len(path) + 1):
            self.setdefault(path[:end], set())
        self._below(value, path)
        return value

    def _below(self, value, path):
        if isinstance(value, dict):
            for key, child in value.items():
                if _NAME.fullmatch(key):
                    self.note(child, *path, key)
                else:
                    self._below(child, (*path, "*"))
        elif isinstance(value, list):
            for item in value:
                kind = item.get("type") if isinstance(item, dict) else None
                self._below(item, (*path, f"[] of type {kind}" if kind else "[]"))


def outlines(server, geofabrik):
    tour = _Tour(server)
    # A ping comes after 15 idle seconds, which pass while the tour goes on.
    with tour.ada.socket(f"tables/{tour.ada.open('star', 'local', 'local')['id']}/live") as idle:
        tour.tables()
        tour.star_tools()
        tour.race_tools()
        tour.maps(geofabrik)
        tour.ride()
        tour.live_socket()
        tour.talk_socket()
        tour.lobby_and_trial_sockets()
        tour.club_sockets()
        tour.export_and_metrics()
        tour.hear(idle, "/api/tables/{table_id}/live", "ping")
    return {"answers": tour.answers, "sockets": tour.sockets}


class _Tour:
    def __init__(self, server):
        self.server, self.ada, self.bob = server, server.operator(), server.player("Bob")
        self.answers, self.sockets = Keys(), Keys()

    def ask(self, method, route, body=None, *, at=None, **options):
        """`at` is the address, if the route has a placeholder."""
        answer = self.ada.ok(method, at or route, body, **options)
        if body:
            self.answers.note(body, f"/api/{route} {method}", "request")
        return self.answers.note(answer, f"/api/{route} {method}", "answer")

    def hear(self, socket, route, *kinds):
        for kind, message in first_messages(socket, *kinds).items():
            self.sockets.note(message, route, f"sends {kind}")
        return message

    def tell(self, socket, route, message):
        socket.send(json.dumps(self.sockets.note(message, route, f"takes {message['type']}")))

    def tables(self):
        for script in SCRIPTS.values():
            game, views = f"a table of {script.game}", play(self.ada, script)
            for view in views:
                self.answers.note(view["state"], game, "state")
            record = self.ada.ok("GET", f"tables/{view['id']}/record")
            self.answers.note(view["options"], game, "options")
            self.answers.note(record["start"], game, "start")
            self.answers.note([effect for entry in record["entries"] for effect in entry["effects"]], game, "effects")

    def star_tools(self):
        script = SCRIPTS["rescue"]
        start, actions = {"position": script.options["position"], "waiting": [], "lapses": []}, script.actions.split()
        self.ask("POST", "games/star/play", {"players": 2, "rules": ["wormhole"], "actions": ["S1.300-S8.200"]})
        self.ask("POST", "games/star/replay", start | {"actions": [*actions, "lapse", "leave:1"]})
        self.ask("POST", "games/star/threats", start | {"seat": 0})
        mated = "players=2 rules=- turn=green quiet=- blue=KS1.000,QS5.111,RS2.110 green=KS5.000,PS5.330"
        self.ask("POST", "games/star/inspect", {"position": mated, "cell": "S5.111"})
        self.ask("POST", "games/star/mate", {"position": mated, "seat": 1})
        queen = "players=2 rules=- turn=blue quiet=- blue=KS1.000,QS1.310,PS1.111 green=KS5.000,RS4.323,PS5.111"
        self.ask("POST", "games/star/judge", {"position": queen, "action": "S1.310-S7.320", "then": ["S4.323-S7.320"]})
        self.ask("POST", "games/star/puzzle", {"rating": 900, "theme": "fork", "seen": []})
        self.ask("POST", "games/star/lesson", {"id": "mate"})
        self.ask("POST", "games/star/attempt", {"id": "race-safe", "moves": ["S1.300-S8.200"]})
        self.ask("POST", "games/star/best", {"position": SCRIPTS["mate"].options["position"]})

    def race_tools(self):
        options = {"track": "SOOOOOF", "preset": "classic"}
        cars = [{"point": [1, 0], "velocity": [1, 0], "stage": 0, "moves": 1}]
        actions = ["0,0", "1,0", "2,0", "4,0", "7,0"]
        moves = [{"kind": "action", "seat": 0, "action": action} for action in actions]
        self.ask("POST", "games/race/catalogue", content="{}", headers={"Content-Type": "application/json"})
        track = self.ask("POST", "games/race/generate", {"seed": 1, "size": "small", "difficulty": "easy"})["track"]
        self.ask("POST", "games/race/read", {"track": SCRIPTS["entrances"].options["track"]})
        self.ask("POST", "games/race/read", {"file": b64encode(b"SOOF").decode(), "name": "short.track"})
        self.ask("POST", "games/race/points", {"outline": track["outline"], "holes": track["holes"], "touch": False})
        self.ask("POST", "games/race/inspect", {"options": options})
        self.ask("POST", "games/race/hint", {"options": options, "cars": cars})
        self.ask("POST", "games/race/doomed", {"options": options, "cars": cars})
        self.ask("POST", "games/race/coach", {"options": options, "players": 1, "seat": 0, "moves": moves})
        self.ask("POST", "games/race/drive", {"options": options, "cars": [], "actions": actions})

    def maps(self, geofabrik):
        sketch = Sketch(self.server.data.parent).grid(5)
        sketch.area(300, 300, 700, 700, landuse="residential")
        sketch.node((500, 500), {"place": "village", "name": "Kiesdorf"})
        geofabrik.offer("Hessen", (49, 8, 51, 10), sketch.xml().encode())
        any_map, this_map = "gravel/maps/{name}", "gravel/maps/grid"

        self.ask("POST", "gravel/maps", content=sketch.xml(), params={"name": "grid"})
        self.ask("PUT", any_map, at=this_map, content=sketch.xml(), params={"file": "grid.osm"})
        self.ask("GET", "gravel/regions")
        self.ask("POST", "gravel/downloads", {"centre": ORIGIN, "radius_km": 2})
        self.ask("GET", "gravel/maps")
        start = self.ask("GET", any_map, at=this_map)["start"]
        self.ask("GET", f"{any_map}/places", at=f"{this_map}/places?text=kies")
        self.ask("POST", f"{any_map}/zone", {"town": "Kiesdorf"}, at=f"{this_map}/zone")
        self.ask("POST", f"{any_map}/starts", {"meeting": start}, at=f"{this_map}/starts")
        wish = {"settings": {"start": start}, "km": 2, "heat_map": True}
        self.ask("POST", f"{any_map}/plan", wish, at=f"{this_map}/plan")
        for content in (sketch.xml(), "no map"):
            lines = self.ada.call("PUT", f"{this_map}?file=grid.osm&progress=true", content=content).text.splitlines()
            self.answers.note(json.loads(lines[-1]), "the last line with ?progress=true")

    def ride(self):
        ride, code, secret = (f"Ride{secrets.token_hex(8)}" for _ in range(3))
        opening = {"code": code, "head": RECORD | {"entries": [], "result": None}}
        live = {"position": ORIGIN, "ahead": [ORIGIN]}
        upload = {"secret": secret, "entries": RECORD["entries"], "opening": opening, "live": live}
        self.ada.ok("PUT", f"gravel/rides/{ride}", upload)
        self.ask("GET", "gravel/rides")
        for part in ("record", "story"):
            self.ask("POST", f"gravel/rides/{{ride_id}}/{part}", {"code": code}, at=f"gravel/rides/{ride}/{part}")
        with follow_ride(self.server, ride, code) as socket:
            self.hear(socket, "/api/gravel/rides/{ride_id}/live", "ride")

    def live_socket(self):
        route = "/api/tables/{table_id}/live"
        seats = [{"kind": "local"}, {"kind": "local"}, {"kind": "bot", "level": "easy", "character": "grumbo"}]
        table = self.ada.ok("POST", "tables", {"game": "star", "seats": seats})
        self.ada.ok("POST", f"tables/{table['id']}/chat", {"text": "Grumbo, peace?"})
        with self.ada.socket(f"tables/{table['id']}/live?after=0") as socket:
            self.hear(socket, route, "table", "chat", "presence", "characters", "deals")
            self.tell(socket, route, {"type": "looking", "looking": False})
            self.tell(socket, route, {"type": "action", "seq": 0, "action": table["legal"][0], "key": "first"})
            self.hear(socket, route, "table")
            self.tell(socket, route, {"type": "action", "seq": 0, "action": table["legal"][0], "key": "stale"})
            self.hear(socket, route, "refused")

    def talk_socket(self):
        route, table = "/api/tables/{table_id}/talk", self.ada.open("star", "local", "invite")
        self.bob.join(table)
        with self.ada.socket(f"tables/{table['id']}/talk") as listener:
            peer = self.hear(listener, route, "welcome")["peer"]
            with self.bob.socket(f"tables/{table['id']}/talk") as speaker:
                switches = dict.fromkeys(("hello", "camera", "microphone", "listening", "screen", "silent"), True)
                self.tell(speaker, route, {"type": "state", **switches})
                self.tell(speaker, route, {"type": "signal", "to": peer, "data": {"description": {}, "candidate": {}}})
                self.tell(speaker, route, {"type": "subtitle", "text": "Hallo", "language": "de"})
                self.tell(speaker, route, {"type": "point", "place": "S1.111"})
                self.hear(listener, route, "state", "signal", "subtitle", "point")
            self.hear(listener, route, "gone")

    def lobby_and_trial_sockets(self):
        self.ada.open("star", "local", "invite", listed=True)
        with self.bob.socket("lobby/live") as socket:
            self.hear(socket, "/api/lobby/live", "lobby")
        with self.ada.socket("lobby/people/live") as socket:
            self.hear(socket, "/api/lobby/people/live", "mine", "people")
        trial = self.ada.ok("POST", "trials", {"game": "race", "options": {"track": "SOOOOOF"}})
        self.ada.ok("POST", f"trials/{trial['id']}/runs")
        with self.bob.socket(f"trials/{trial['id']}/live") as socket:
            self.hear(socket, "/api/trials/{trial_id}/live", "trial")

    def club_sockets(self):
        made = self.ada.ok("POST", "clubs", {"name": "Tour"})
        club = f"clubs/{made['id']}"
        self.bob.ok("POST", f"{club}/join", {"invite": made["invite"]})
        event = self.ada.ok("POST", f"{club}/events", {"name": "Duel", "format": "league", "game": "star"})
        for player in (self.ada, self.bob):
            player.ok("POST", f"events/{event['id']}/join", {})
        self.ada.ok("POST", f"events/{event['id']}/rounds", {})
        with self.bob.socket(f"{club}/live") as socket:
            self.hear(socket, "/api/clubs/{club_id}/live", "club", "here")
        with self.bob.socket(f"events/{event['id']}/live") as socket:
            self.hear(socket, "/api/events/{event_id}/live", "event")

    def export_and_metrics(self):
        export = self.ada.ok("GET", "players/me/export")
        # These two hold save files, whose keys are noted elsewhere.
        emptied = {key: {} if key in ("games", "rides") else value for key, value in export.items()}
        self.answers.note(emptied, "/api/players/me/export GET", "answer")
        for name in re.findall(r"^# TYPE (zugwerk_\w+)", self.ada.call("GET", "metrics").text, re.MULTILINE):
            if not name.endswith("_created"):
                self.answers.note(None, "/api/metrics GET", name)
