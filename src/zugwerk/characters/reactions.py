"""How the characters take what happens on the board."""

from zugwerk.characters import plots
from zugwerk.characters.circle import Pact, Tally
from zugwerk.characters.gathering import Gathering
from zugwerk.characters.memory import Memory
from zugwerk.characters.scene import Deed

# Anger counts like standing, in clear leads. A blow that takes nothing still stings.
FEUD_BEGINS, _FEUD_ENDS, _FURY = 1.0, 0.35, 2.5
_STING, _BETRAYAL = 0.3, 2.0
_HEAVY_BLOW = 0.5
_COOLING = 0.15
_VOICES_AT_ONCE = 2


def greet(gathering: Gathering) -> None:
    """Open the game. Those who know somebody at the table speak first."""
    gathering.circle.greeted = True
    for seat in gathering.cast:
        gathering.circle.mind(seat)
    known = {
        seat: person
        for seat in gathering.active
        for person in gathering.people
        if gathering.opinion(seat, person) != "new"
    }
    order = sorted(gathering.active, key=lambda seat: (seat not in known, gathering.dice.random()))
    for seat in order[:_VOICES_AT_ONCE]:
        if seat in known:
            opinion = gathering.opinion(seat, known[seat])
            gathering.say(
                seat, "annoyed" if opinion == "traitor" else "glad", "greet", f"recall-{opinion}", who=known[seat]
            )
        else:
            gathering.say(seat, "glad", "greet")


def witness(gathering: Gathering, deed: Deed) -> None:
    """Take in one entry. The gathering's scene is the one after it."""
    circle = gathering.circle
    circle.seq = deed.seq
    if deed.kind in ("action", "lapse"):
        _pass_time(gathering, 1 / max(len(gathering.scene.playing), 1))
        tally = circle.tallies.setdefault(deed.seat, Tally())
        tally.moves += 1
        tally.attacks += bool(deed.harm)
    if deed.kind == "takeback" and gathering.active:
        gathering.exclaim(gathering.dice.choice(gathering.active), "surprised", "takeback")
    for victim, harm in deed.harm.items():
        _blow(gathering, deed, victim, harm)
    for seat in set(deed.mishaps).intersection(gathering.active):
        gathering.exclaim(seat, "surprised", "mishap")
    _remember(gathering)
    if gathering.scene.result:
        _finish(gathering)
        return
    for seat in set(deed.gone).intersection(gathering.cast):
        arrived = gathering.scene.standing[seat] == max(gathering.scene.standing)
        gathering.exclaim(seat, "glad" if arrived else "sad", "lead" if arrived else "out", urgent=True)
    plots.carry_on(gathering, deed)


def _pass_time(gathering: Gathering, rounds: float) -> None:
    gathering.circle.round += rounds
    for seat, character in gathering.cast.items():
        mind = gathering.circle.mind(seat)
        left = (1 - _COOLING * character.temper.forgiveness) ** rounds
        mind.anger = {other: anger * left for other, anger in mind.anger.items()}
        if mind.feud is not None and (mind.anger[mind.feud] < _FEUD_ENDS or mind.feud not in gathering.scene.playing):
            mind.feud = None


def _blow(gathering: Gathering, deed: Deed, victim: int, harm: float) -> None:
    pacts = gathering.circle.pacts_of(deed.seat, victim)
    if pacts and not deed.forced and _tests_pact(gathering, pacts[0], deed.seat, harm):
        return
    # The one who was hit speaks first, unless the blow was revenge.
    avenged = deed.seat in gathering.cast and _strike(gathering, deed.seat, victim, harm)
    if victim in gathering.active:
        _suffer(gathering, victim, deed.seat, harm)
    if deed.seat in gathering.active and not avenged:
        gathering.exclaim(deed.seat, "glad" if harm else "sly", "took" if harm else "pressed", who=victim)


def _tests_pact(gathering: Gathering, pact: Pact, striker: int, harm: float) -> bool:
    """Deal with a blow between two sides of a pact. Returns whether there is no more to say about it."""
    victim = pact.other(striker)
    if not pact.binds(striker):
        gathering.end(pact, "cancelled", striker)
        return False
    if not harm and striker not in (*pact.warned, pact.traitor):
        pact.warned.append(striker)
        if victim in gathering.active:
            gathering.say(victim, "surprised", "warn", who=striker)
        return True
    gathering.end(pact, "broken", striker)
    if striker in gathering.cast:
        gathering.say(striker, "sly", "betray" if pact.traitor == striker else "no-choice", who=victim)
    if victim in gathering.cast:
        mind = gathering.circle.mind(victim)
        mind.anger[striker], mind.feud = _BETRAYAL, striker
        gathering.say(victim, "annoyed", "betrayed", who=striker)
    return True


def _strike(gathering: Gathering, seat: int, victim: int, harm: float) -> bool:
    """A blow of one's own works anger off, in one who forgives. Returns whether it was revenge."""
    mind, temper = gathering.circle.mind(seat), gathering.cast[seat].temper
    anger = mind.anger.get(victim, 0)
    relief = (harm + _STING) * (temper.forgiveness if anger > 0 else temper.vengefulness)
    mind.anger[victim] = max(anger - relief, -1)
    if mind.feud != victim or not harm:
        return False
    gathering.exclaim(seat, "glad", "avenged", urgent=harm >= _HEAVY_BLOW and victim in gathering.people, who=victim)
    return True


def _suffer(gathering: Gathering, seat: int, striker: int, harm: float) -> None:
    mind, temper = gathering.circle.mind(seat), gathering.cast[seat].temper
    anger = mind.anger[striker] = min(mind.anger.get(striker, 0) + (harm + _STING) * temper.vengefulness, _FURY)
    if mind.feud != striker and anger >= max(FEUD_BEGINS, mind.anger.get(-1 if mind.feud is None else mind.feud, 0)):
        mind.feud = striker
        gathering.exclaim(seat, "annoyed", "revenge", urgent=striker in gathering.people, who=striker)
    elif harm:
        gathering.exclaim(seat, "annoyed" if harm >= _HEAVY_BLOW else "surprised", "lost", who=striker)
    else:
        gathering.exclaim(seat, "worried", "harassed", who=striker)


def _remember(gathering: Gathering) -> None:
    """A person's game counts as soon as they are out of it, since they may not stay to see the end."""
    circle, result = gathering.circle, gathering.scene.result
    for person in gathering.people:
        if person in circle.remembered or (person in gathering.scene.playing and not result):
            continue
        circle.remembered.append(person)
        own = circle.tallies.get(person, Tally())
        others = [tally for seat, tally in circle.tallies.items() if seat != person]
        rate = sum(tally.attacks for tally in others) / max(sum(tally.moves for tally in others), 1)
        best = gathering.scene.standing[person] == max(gathering.scene.standing)
        won = result.winners == (person,) if result else best
        lesson = Memory(1, int(won), own.moves, own.attacks, rate * own.moves)
        gathering.lessons += [(seat, person, lesson) for seat in gathering.cast]


def _finish(gathering: Gathering) -> None:
    assert gathering.scene.result
    winners = gathering.scene.result.winners
    for pact in gathering.circle.pacts_of():
        gathering.end(pact, "kept")
    # Nobody gloats over a small gain at the moment of victory.
    gathering.remarks[:] = [remark for remark in gathering.remarks if "betrayed" in remark.lines]
    order = sorted(gathering.cast, key=lambda seat: (seat not in winners, gathering.dice.random()))
    for place, seat in enumerate(order):
        gathering.circle.mind(seat).feud = None
        gathering.feel(seat, "glad" if seat in winners else "sad" if winners else "calm")
        if place < _VOICES_AT_ONCE:
            line = "drawn" if len(winners) != 1 else "won" if seat in winners else "beaten"
            gathering.say(seat, gathering.circle.mind(seat).mood, line, who=next(iter(winners), None))
