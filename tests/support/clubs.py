"""A club and its events, as a program would run them."""

STRAIGHT = {"track": "SOOOFOOO\nSOOOFOOO\nSOOOFOOO\nSOOOFOOO"}
NAMES = ("Ada", "Bob", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal", "Ida", "Jo", "Kim", "Lou", "Max", "Ned")


class Club:
    """Its first member is its organiser. `club["Bob"]` is a member's player."""

    def __init__(self, site, members=2, name="Chess club"):
        self.site, self.organiser = site, site.player(NAMES[0])
        made = self.organiser.ok("POST", "clubs", {"name": name})
        self.id, self.invite, self.path = made["id"], made["invite"], f"clubs/{made['id']}"
        self.players, self.ids = {}, {}
        self.add(NAMES[0], self.organiser)
        for other in NAMES[1:members]:
            self.add(other)

    def __getitem__(self, name):
        return self.players[name]

    def add(self, name, player=None):
        player = self.players[name] = player or self.site.player(name)
        self.ids[name] = player.ok("POST", f"{self.path}/join", {"invite": self.invite})["me"]
        return player

    def event(self, entrants=None, **settings):
        """The path of a new event, which the members of these names have entered, or else all."""
        body = {"name": "Season", "format": "league", "game": "star", "seats": 2, "rounds": 3, "rated": True}
        path = f"events/{self.organiser.ok('POST', f'{self.path}/events', body | settings)['id']}"
        for name in self.players if entrants is None else entrants:
            self[name].ok("POST", f"{path}/join", {})
        return path

    def pair(self, event, **body):
        return self.organiser.ok("POST", f"{event}/rounds", body)["tables"]

    def challenge(self, name, opponent, **terms):
        """The table of a challenge that has been accepted."""
        body = {"member": self.ids[opponent], "format": "star-days"} | terms
        table = self[name].ok("POST", f"{self.path}/challenges", body)
        return self[opponent].ok("POST", f"tables/{table['id']}/join", {})

    def resign(self, table, *names):
        for name in names:
            self[name].ok("POST", f"tables/{table['id']}/actions", {"action": "resign"})

    def play_out(self, tables):
        """At each table the names win in the order of the alphabet."""
        for table in tables:
            self.resign(table, *sorted(table["players"], reverse=True)[:-1])

    def move(self, table):
        view = self.organiser.view(table)
        return self[view["seats"][view["to_move"]]["name"]].move(table)

    def game(self, table):
        return self.organiser.ok("GET", f"{self.path}/games/{table['id']}")

    def points(self, event):
        return {row["name"]: row["points"] for row in self.organiser.ok("GET", event)["standings"]}

    def ratings(self, game="star"):
        rows = self.organiser.ok("GET", f"{self.path}/ratings?game={game}")
        return {row["name"]: (row["rating"], row["games"]) for row in rows}

    def profile(self, name, **query):
        return self.organiser.ok("GET", f"{self.path}/members/{self.ids[name]}", params=query)
