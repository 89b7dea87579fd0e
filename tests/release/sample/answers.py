"""Asking a server all about a sample, and comparing its answers with the release's."""

import re

from tests.release.sockets import first_messages

# Running clocks go on while a test runs. Those of a sample have hours left, so a wrong one still shows.
_CLOCK_TOLERANCE = 600


def requests_about(players, notes):
    """Every request that reads what `players` can see: who asks, the method, the path and the body."""
    for name, player in players.items():
        for path in ("players/me", "players/me/export", "players/me/memory", "tables?finished=100", "server"):
            yield name, "GET", path, None
        for path in ("trials", "gravel/maps", "gravel/rides"):
            yield name, "GET", path, None
        for table in player.ok("GET", "tables?finished=100"):
            yield name, "GET", f"tables/{table['id']}", None
            if table["host"]:
                yield from ((name, method, path, None) for method, path in _about_table(player, table))
        for trial in player.ok("GET", "trials"):
            yield from ((name, "GET", f"trials/{trial['id']}{part}", None) for part in ("", "/ranking.csv"))
        for club in player.ok("GET", "clubs"):
            yield from ((name, "GET", path, None) for path in _about_club(player, club))
    yield "Ada", "GET", "lobby", None
    for table in notes["tables"].values():
        yield "Eve", "GET", f"tables/{table}/moves", None
    for ride in notes["rides"].values():
        for part in ("record", "story", "gpx"):
            yield "Eve", "POST", f"gravel/rides/{ride['id']}/{part}", {"code": ride["code"]}
    for about in players["Eve"].ok("GET", "gravel/maps"):
        yield from (("Eve", "GET", f"gravel/maps/{about['name']}{part}", None) for part in ("", "/places?text=kies"))


def _about_club(player, club):
    path = f"clubs/{club['id']}"
    yield from (path, f"{path}/ratings", f"{path}/members/{player.ok('GET', path)['me']}")
    for event in player.ok("GET", f"{path}/events") if club["organiser"] else ():
        yield from (f"events/{event['id']}{part}" for part in ("", "/standings.csv", "/tracks/1"))


def _about_table(player, table):
    path = f"tables/{table['id']}"
    parts = ["chat", "characters", "entries", "record", "moves", "states/0", f"states/{table['seq'] // 2}"]
    if table["result"]:
        parts += ["review?language=en", "review?language=de"]
        story = player.ok("GET", f"{path}/review")["story"] or {"moments": []}
        parts += [f"review/better/{told['moment']['move']['seq']}" for told in story["moments"]]
    yield from (("GET", f"{path}/{part}") for part in dict.fromkeys(parts))
    if not table["result"]:
        yield "LISTEN", f"{path}/live"


def answer_to(players, request):
    """The status and the content. `LISTEN` stands for a socket's first messages, and a refusal is its code."""
    name, method, path, body = request
    if method == "LISTEN":
        with players[name].socket(path) as socket:
            return [101, first_messages(socket, "table", "chat")]
    response = players[name].call(method, path, body)
    if not response.is_success:
        return [response.status_code, response.json()["code"]]
    if response.headers["content-type"] != "application/json":
        return [response.status_code, re.sub(r'creator="Zugwerk [^"]+"', 'creator="Zugwerk"', response.text)]
    return [response.status_code, response.json() | {"version": None} if path == "server" else response.json()]


def losses(then, now, path="", clocks_ran=False):
    """Where `now` does not hold all that `then` did. An object may have gained keys.

    The first release saved a clock as it stood when the turn began. Since then, `clocks_ran` until it was saved.
    """
    if isinstance(then, dict) and isinstance(now, dict):
        for key, value in then.items():
            if key not in now:
                yield f"{path}/{key} is gone"
            elif not (_has_only_run_on(key, then, now, clocks_ran) or _is_only_reworded(key, then, now)):
                yield from losses(value, now[key], f"{path}/{key}", clocks_ran)
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for index, pair in enumerate(zip(then, now, strict=True)):
            yield from losses(*pair, f"{path}/{index}", clocks_ran)
    elif then != now or isinstance(then, bool) != isinstance(now, bool):
        yield f"{path} was {then!r:.200}, and is {now!r:.200}"


def _has_only_run_on(key, then, now, clocks_ran):
    if key == "turn_seconds" or (key == "holiday" and then[key] and now[key]):
        return abs(then[key] - now[key]) < _CLOCK_TOLERANCE
    if key == "left" and then.get("running") and len(then[key]) == len(now[key]):
        return all(abs(was - left) < _CLOCK_TOLERANCE for was, left in zip(then[key], now[key], strict=True))
    if key == "left" and "running" not in then and len(then[key]) == len(now[key]):
        charged = [was - left for was, left in zip(then[key], now[key], strict=True) if was != left]
        return len(charged) == 1 and 0 < (abs(charged[0]) if clocks_ran else charged[0]) < _CLOCK_TOLERANCE
    return False


def _is_only_reworded(key, then, now):
    """A review's facts are stored, and put into words anew for each request."""
    is_wording = key in ("text", "report") and then.keys() & {"moment", "moments", "finding", "promise"}
    return bool(is_wording and now[key])
