"""The lessons' positions and tasks. Blue is to move in each. Their chapters are in `schema`, their words in the app."""

from zugwerk.errors import NotFoundError
from zugwerk.games.star.notation import format_position
from zugwerk.games.star.position import start_position
from zugwerk.games.star.puzzles.tasks import Task
from zugwerk.games.star.schema import Goal

_START = format_position(start_position(2))


def _task(goal: Goal, solution: str, rules: str = "-", **armies: str) -> Task:
    fields = " ".join(f"{colour}={','.join(army.split())}" for colour, army in armies.items())
    return Task(goal, f"players={len(armies)} rules={rules} turn=blue quiet=- {fields}", tuple(solution.split()))


def _alone(goal: Goal, solution: str, blue: str, green: str, rules: str = "-") -> Task:
    """A few pieces, far from both kings."""
    return _task(goal, solution, rules, blue=f"KS1.000 {blue}", green=f"KS5.010 PS5.100 {green}")


LESSONS: dict[str, Task] = {
    **dict.fromkeys(("turn", "army", "look", "layers"), Task("move", _START)),
    "rook": _alone("capture", "S1.011-S8.011", "RS1.011", "NS8.011"),
    "bishop": _alone("capture", "S1.010-S3.111", "BS1.010", "NS3.111"),
    "unicorn": _alone("capture", "S1.111-S5.111", "US1.111", "NS5.111"),
    "queen": _alone("capture", "S1.120-S3.122", "QS1.120", "NS3.122"),
    "knight": _alone("capture", "S1.110-S1.320", "NS1.110 PS1.201 PS1.120", "NS1.320"),
    "pawn": _alone("capture", "S1.221-S1.331", "PS1.221", "NS1.331"),
    "promotion": _alone("promotion", "S1.300-S8.200", "PS1.300", "PS5.001"),
    "king": _alone("move", "S1.000-S1.011", "PS1.030", "RS8.000"),
    "wormhole": _alone("capture", "S1.111-S3.000", "US1.111", "NS3.000", "wormhole"),
    "mate": _task("mate", "S8.111-S5.111", blue="KS1.000 QS8.111 RS2.110", green="KS5.000 PS3.000 PS4.001"),
    "race-start": Task("promotion", _START, ("S1.300-S8.200",)),
    "race-safe": _task(
        "material", "S1.003-S6.002", blue="KS1.000 PS1.300 PS1.030 PS1.003", green="KS5.000 PS5.111 RS2.220"
    ),
    "race-guard": _task("material", "S3.220-S6.220", blue="KS1.000 RS3.220", green="KS5.000 PS5.111 PS5.300"),
    "race-late": _task(
        "promotion", "S2.120-S2.110", "late-promotion", blue="KS1.000 PS1.300 PS2.120", green="KS5.000 PS5.111 PS5.200"
    ),
    "knight-fork": _task(
        "material", "S3.230-S5.120 S5.000-S5.001 S5.120-S5.132", blue="KS1.000 NS3.230", green="KS5.000 PS5.111 RS5.132"
    ),
    "unicorn-fork": _task(
        "material", "S2.221-S1.333 S5.000-S5.010 S1.333-S3.101", blue="KS1.000 US2.221", green="KS5.000 PS5.200 RS3.101"
    ),
    "pinned-guard": _task(
        "material", "S8.322-S5.022", blue="KS1.000 RS2.001 US8.322", green="KS5.000 PS5.200 NS5.001 BS5.022"
    ),
    "pin": _task(
        "material",
        "S7.201-S2.001 S5.003-S2.001 S3.032-S2.001",
        blue="KS1.000 RS7.201 BS3.032",
        green="KS5.000 PS5.200 QS5.003",
    ),
    "skewer": _task(
        "material", "S7.120-S2.220 S5.223-S5.123 S2.220-S5.220", blue="KS1.000 RS7.120", green="KS5.223 PS5.100 QS5.220"
    ),
    "discovery": _task(
        "material",
        "S5.333-S3.322 S5.000-S5.010 S3.322-S3.301",
        blue="KS1.000 US1.222 NS5.333",
        green="KS5.000 PS5.200 QS3.301",
    ),
    "face-mate": _task("mate", "S8.100-S5.133", blue="KS1.000 QS8.100 NS2.333", green="KS5.033 PS5.200 PS5.020"),
    "king-and-queen": _task("mate", "S3.113-S5.113", blue="KS5.223 QS3.113", green="KS5.003 PS5.300 PS4.300"),
    "smothered": _task(
        "mate",
        "S4.320-S5.210",
        blue="KS1.000 NS4.320",
        green="KS5.000 RS5.100 RS5.010 BS5.001 PS5.110 PS5.101 PS5.011 PS5.111",
    ),
    "mate-in-two": _task(
        "mate",
        "S2.302-S5.002 S5.000-S5.110 S5.002-S5.111",
        blue="KS1.000 QS2.302 NS5.213",
        green="KS5.000 PS5.002 PS5.020 RS5.100 PS5.200",
    ),
    "wormhole-mate": _task(
        "mate", "S3.222-S5.111", "wormhole", blue="KS1.000 QS3.222 RS2.110", green="KS5.000 PS5.200 PS5.111"
    ),
    "wormhole-fork": _task(
        "material",
        "S6.300-S3.222 S5.000-S5.010 S3.222-S4.000",
        "wormhole",
        blue="KS1.010 US6.300",
        green="KS5.000 PS5.200 RS4.000",
    ),
    "wormhole-block": _task(
        "material", "S1.301-S1.111", "wormhole", blue="KS1.000 NS1.301", green="KS5.010 PS5.200 US3.111"
    ),
    "must-help": _task(
        "move",
        "S7.122-S6.111",
        "help-duty",
        blue="KS2.000 BS7.122",
        red="KS3.000 PS3.200",
        purple="KS4.000 QS3.111 RS6.111",
    ),
    "next-in-turn": _task(
        "mate",
        "S6.111-S3.111",
        "help-duty",
        blue="KS2.000 QS6.111 RS5.111",
        red="KS3.000 PS3.200 RS7.111",
        purple="KS4.000 PS4.200 PS4.020",
    ),
    "no-help": _task(
        "mate",
        "S6.111-S4.111",
        "help-duty",
        blue="KS2.000 QS6.111 QS7.113 NS4.312",
        red="KS3.000 PS3.200 RS7.111",
        purple="KS4.000 PS4.200 PS4.020",
    ),
    "finish": _task("mate", "S5.123-S3.132", blue="KS2.000 NS5.123", red="KS3.000 PS3.200", purple="KS4.000 QS3.111"),
    "foreign-guard": _task(
        "mate", "S2.111-S3.111", blue="KS2.000 QS2.111", red="KS3.000 PS3.200", purple="KS4.000 RS6.111"
    ),
    "stop-mate": _task(
        "material",
        "S5.232-S5.211",
        blue="KS2.010 NS5.232",
        red="KS3.000 QS6.111 RS5.211",
        purple="KS4.000 PS4.200 PS4.020",
    ),
}


def by_id(name: str) -> Task:
    if name not in LESSONS:
        raise NotFoundError(f"There is no lesson {name[:20]!r}.", "star-no-puzzle")
    return LESSONS[name]
