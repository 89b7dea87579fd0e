"""What a character's state comes to: a leaning for its next move, and the face that it shows."""

from dataclasses import dataclass
from typing import Literal

from zugwerk.characters.context import Context
from zugwerk.characters.memory import Opinion
from zugwerk.characters.state import Mood, SocialState
from zugwerk.games.game import Leaning, Taste

_FEELING_FOR: dict[Opinion, float] = {"traitor": 0.5, "winner": 0.3, "loyal": -0.2}
# It digs in against somebody who is known to attack, and presses somebody who is known not to.
_TASTE_AGAINST: dict[Opinion, Taste] = {"fierce": "wall", "gentle": "charge", "traitor": "tease"}
_LEARNT_TASTE = 0.3


@dataclass(frozen=True)
class Tie:
    """A promise to the seat `partner`, or a feud with the seat `target`."""

    kind: Literal["attack", "truce", "revenge"]
    partner: int | None
    target: int | None


@dataclass(frozen=True)
class CharacterView:
    """What the players see of a character's state."""

    seat: int
    mood: Mood
    ties: list[Tie]


def leaning_of(context: Context, seat: int) -> Leaning:
    """What the character at `seat` cares for in its next move. A stand-in only keeps its person's word."""
    if seat not in context.cast:
        return Leaning(spared=frozenset(pact.other(seat) for pact in context.state.pacts_of(seat) if pact.binds(seat)))
    rivals = [other for other in context.situation.playing if other != seat]
    tastes = dict(context.cast[seat].tastes)
    for taste in {_TASTE_AGAINST.get(context.opinion(seat, other)) for other in rivals}:
        if taste:
            tastes[taste] = min(tastes.get(taste, 0) + _LEARNT_TASTE, 1)
    # With one rival there is nobody to prefer, and a feeling could only spoil its play.
    if len(rivals) < 2:
        return Leaning(tastes)
    pacts = context.state.pacts_of(seat)
    spared = frozenset(pact.other(seat) for pact in pacts if pact.binds(seat) and pact.traitor != seat)
    hunted = {pact.other(seat) if pact.traitor == seat else pact.target for pact in pacts}
    feelings = {other: 1 if other in hunted else _feeling(context, seat, other) for other in rivals}
    return Leaning(tastes, feelings, spared)


def show_moods(context: Context) -> None:
    """Let each face whose moment has passed show how its game is going."""
    situation = context.situation
    for seat in context.active:
        mind = context.state.mind(seat)
        if mind.mood_until < context.state.round:
            mind.mood = "glad" if context.leader == seat else "worried" if situation.straggler == seat else "calm"


def character_views(state: SocialState) -> list[CharacterView]:
    """A betrayal that is only planned does not show."""
    shown = []
    for seat, mind in sorted(state.minds.items()):
        pacts = [pact for pact in state.pacts_of(seat) if pact.binds(seat)]
        ties = [Tie("attack" if pact.kind == "attack" else "truce", pact.other(seat), pact.target) for pact in pacts]
        feuds = [] if mind.feud is None else [Tie("revenge", None, mind.feud)]
        shown.append(CharacterView(seat, mind.mood, ties + feuds))
    return shown


def _feeling(context: Context, seat: int, other: int) -> float:
    temper, mind = context.cast[seat].temper, context.state.mind(seat)
    anger = max(mind.anger.get(other, 0), 0)
    feeling = anger + _FEELING_FOR.get(context.opinion(seat, other), 0)
    if not anger:
        feeling -= temper.gentleness
    if (weakest := context.situation.weakest(but=seat)) is not None:
        feeling += temper.cruelty * (1 if other == weakest else -0.7)
    return max(-1, min(feeling, 1))
