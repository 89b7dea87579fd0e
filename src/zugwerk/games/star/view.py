"""What a client draws."""

from zugwerk.games.game import JsonObject
from zugwerk.games.star.state import State, dump


def view(state: State) -> JsonObject:
    """All that a client needs to draw `state` without knowing the rules."""
    return dump(state)
