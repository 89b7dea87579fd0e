"""Works out the legs that the next throws may choose, or the way home, while the group rides or picks up the die.

A throw takes long only where the course has yet to look at the junctions on its way, and it remembers those.
"""

from collections.abc import Generator, Iterator

from zugwerk.games.gravel.output.directions import direction
from zugwerk.games.gravel.rules import dice
from zugwerk.games.gravel.rules.on_map import RIDING, MapRules, position_of
from zugwerk.games.gravel.rules.state import State


def warm_up(rules: MapRules, state: State) -> Iterator[bool]:
    """It yields after each step, so that a tap or a fix need never wait for more than one."""
    state = yield from _ridden(rules, state)
    choices = [state]
    if state.phase == "direction":
        count = state.option_count
        choices = [rules.throw(state, dice.faces_of(option, count)[0]) for option in range(count)]
    for chosen in choices:
        yield from _ridden(rules, rules.throw(chosen, dice.W6) if chosen.phase == "distance" else chosen)


def _ridden(rules: MapRules, state: State) -> Generator[bool, None, State]:
    while state.phase in RIDING:
        position = position_of(state)
        direction(rules.course, position.back, position.ahead[0])
        state = rules.ride_step(state)
        yield True
    return state
