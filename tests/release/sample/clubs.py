"""A club with every kind of event, result and member."""

from tests.support.clubs import STRAIGHT, Club


def club(maker):
    club = Club(maker.server, 7)
    maker.players |= {f"{name} of the club": player for name, player in club.players.items()}
    league = club.event(name="League", seats=3, clock={"kind": "game", "seconds": 36_000, "increment": 5}, rounds=4)
    first = club.pair(league)
    club.play_out(first)
    club.organiser.ok("PUT", f"{club.path}/games/{first[0]['id']}/result", {"places": [1, 1, None], "note": "Agreed"})
    running = club.pair(league)[0]
    club.organiser.ok("POST", f"{club.path}/games/{running['id']}/absence", {"seat": 2})
    swiss = club.event(["Ada", "Bob", "Cy"], format="swiss", rated=False, rounds=1)
    club.play_out(club.pair(swiss))
    club.organiser.ok("PATCH", swiss, {"rounds": 2, "fill": "easy"})
    club.play_out([table for table in club.pair(swiss) if all(seat["member"] for seat in table["seats"])])
    trial = club.event(
        [], format="trial", game="race", options=STRAIGHT, further_options=[{"track": "oval"}], deadline=4e9
    )
    run = club["Bob"].ok("POST", f"{trial}/runs", {})
    for action in ("0,0", "1,0", "3,0", "6,0"):
        club["Bob"].move(run, action)
    club.resign(club.challenge("Ada", "Bob"), "Bob")
    club.organiser.ok("POST", f"{club.path}/members/{club.ids['Fay']}/recovery")
    club.organiser.ok("DELETE", f"{club.path}/members/{club.ids['Gus']}")
    club.organiser.ok("POST", f"{club.path}/invite")
    other = Club(maker.server, name="Second club")
    other.resign(other.challenge("Ada", "Bob"), "Ada")
