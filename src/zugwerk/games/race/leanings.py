"""What a character's tastes and feelings mean on the track."""

from math import tanh

from zugwerk.games.game import Leaning, Taste
from zugwerk.games.race.game import GAME
from zugwerk.games.race.geometry import minus
from zugwerk.games.race.move import Move
from zugwerk.games.race.places import distance_left
from zugwerk.games.race.state import Race

# In moves. A taste only picks among lines that are equally fast, while a feeling is worth losing time for.
_TASTE, _HEARTFELT_BLOCK, _BROKEN_WORD = 0.3, 1.3, 2.5


def liking(race: Race, leaning: Leaning, move: Move) -> float:
    """How many moves the driver to move would give to make this one."""
    if move.outcome in ("finish", "off"):
        return 0
    seat, paper = race.queue[0], race.course.paper
    before = race.cars[seat].velocity
    hurt = {*GAME.victims(race, move.action), *GAME.hindered(race, move.action)}
    if hurt & leaning.spared:
        return -_BROKEN_WORD
    speed = paper.speed(move.velocity)
    gain = distance_left(race, seat) - distance_left(GAME.apply(race, move.action).state, seat)
    swerve = abs((paper.on_sheet(before).conjugate() * paper.on_sheet(move.velocity)).imag) / max(speed, 1)
    appeal: dict[Taste, float] = {
        "charge": speed - paper.speed(before),
        "wall": paper.speed(before) - speed + len(hurt),
        "develop": -paper.speed(minus(move.velocity, before)),
        # The inside of every bend.
        "greed": gain - speed,
        "reach": -swerve,
        "tease": 2 * len(hurt) + swerve / 2,
    }
    tasted = tanh(sum(weight * appeal[taste] for taste, weight in leaning.tastes.items()))
    return _TASTE * tasted + _HEARTFELT_BLOCK * max(-1, min(sum(leaning.feelings.get(other, 0) for other in hurt), 1))
