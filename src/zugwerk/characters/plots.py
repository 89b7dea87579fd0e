"""What the characters do of their own accord: ally against the leader, and betray."""

from zugwerk.characters.circle import Pact, Question
from zugwerk.characters.gathering import Gathering
from zugwerk.characters.negotiation import objection_to_attack
from zugwerk.characters.scene import Deed

# All in rounds. The most faithless character keeps its word for the first, and the most faithful for both.
_LEAST_FAITH, _MORE_FAITH = 3, 10
_BETWEEN_PLOTS = 6
ANSWER_WITHIN = 3
# The chance each round that a character with no loyalty at all decides to betray. A little goes a long way.
_TREACHERY = 0.3


def carry_on(gathering: Gathering, deed: Deed) -> None:
    """Let pacts run out, and new ones begin."""
    circle = gathering.circle
    if gathering.scene.leader != circle.leader:
        circle.leader, circle.leader_since, circle.leader_noted = gathering.scene.leader, circle.round, False
    for pact in circle.pacts_of():
        if why := _run_out(gathering, pact):
            gathering.end(pact, "kept")
            if pact.partner in gathering.people and pact.kind != "mercy" and _both_play(gathering, pact):
                gathering.say(pact.keeper, "calm", why, who=pact.partner)
        elif deed.seat in gathering.active and pact.binds(deed.seat):
            _waver(gathering, pact, deed.seat)
    if (leader := gathering.leader) is None:
        return
    if not circle.leader_noted:
        circle.leader_noted = True
        if leader in gathering.active:
            gathering.exclaim(leader, "glad", "lead")
        elif gathering.active:
            gathering.exclaim(gathering.dice.choice(gathering.active), "worried", "behind", who=leader)
    if deed.seat in gathering.active and circle.round - circle.plotted >= _BETWEEN_PLOTS:
        _seek_ally(gathering, deed.seat, leader)


def _both_play(gathering: Gathering, pact: Pact) -> bool:
    return set(pact.sides) <= set(gathering.scene.playing)


def _run_out(gathering: Gathering, pact: Pact) -> str | None:
    playing = gathering.scene.playing
    if len(playing) <= 2 or not _both_play(gathering, pact) or pact.target not in (None, *playing):
        return "pact-done"
    return "pact-expired" if gathering.circle.round >= pact.until else None


def _waver(gathering: Gathering, pact: Pact, seat: int) -> None:
    """A betrayal is decided in secret. It shows only in a sly look, until the blow falls."""
    loyalty = gathering.cast[seat].temper.loyalty
    if pact.traitor is not None or gathering.circle.round - pact.began < _LEAST_FAITH + _MORE_FAITH * loyalty:
        return
    temptation = 2 if gathering.leader == pact.other(seat) else 1
    if gathering.dice.random() < _TREACHERY * (1 - loyalty) ** 3 * temptation:
        pact.traitor = seat
        gathering.feel(seat, "sly")


def _seek_ally(gathering: Gathering, seat: int, leader: int) -> None:
    circle = gathering.circle

    def is_willing(one: int, other: int) -> bool:
        is_free = not any(pact.kind == "attack" for pact in circle.pacts_of(one))
        return is_free and (one not in gathering.cast or not objection_to_attack(gathering, one, other, leader))

    willing = [
        other
        for other in gathering.scene.playing
        if other not in (seat, leader) and (other in gathering.cast or other in gathering.people)
        if is_willing(seat, other) and is_willing(other, seat)
    ]
    if not willing:
        return
    ally, circle.plotted = gathering.dice.choice(willing), circle.round
    gathering.say(seat, "sly", "offer", who=ally, target=leader)
    if ally in gathering.cast:
        gathering.promise("attack", ally, seat, leader)
        gathering.say(ally, "sly", "accept")
    else:
        circle.questions[ally] = Question(seat, leader, circle.round + ANSWER_WITHIN)
