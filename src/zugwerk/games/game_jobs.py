"""The functions that run in workers. They take and give plain data, and import the kernels only there."""

from datetime import date

from zugwerk.games.daily import Score
from zugwerk.games.game import JsonObject, Leaning
from zugwerk.games.registry import computer_of, daily_of, rules_of, toolbox_of


def warm_up(game: str) -> None:
    computer_of(game).warm_up()


def choose(
    game: str,
    options: JsonObject,
    position: JsonObject,
    strength: float,
    seed: int,
    seconds: float,
    leaning: Leaning | None,
    threads: int = 1,
) -> str:
    state = rules_of(game).load(options, position)
    return computer_of(game).choose_at(state, strength, seed, seconds, leaning, threads)


def prepare(game: str, options: JsonObject, players: int) -> JsonObject:
    complete = toolbox_of(game).prepare
    return complete(options, players) if complete else options


def use_tool(game: str, name: str, request: JsonObject) -> JsonObject:
    return dict(toolbox_of(game).tools[name].run(request))


def blocked_by(game: str, options: JsonObject, position: JsonObject, action: str) -> list[int]:
    """The seats that `action` hinders at a cost to the mover."""
    return list(computer_of(game).costly_blocks(rules_of(game).load(options, position)).get(action, ()))


def judge_daily(game: str, day: date, actions: list[str], slips: int) -> Score:
    return daily_of(game).judge(day, actions, slips)
