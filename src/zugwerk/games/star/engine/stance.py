"""Sets whose side a core is on, and how much each part of the evaluation and each rival counts."""

from functools import lru_cache

from zugwerk.games.star.engine import native
from zugwerk.games.star.engine.layout import Core
from zugwerk.games.star.engine.loading import WEIGHTS
from zugwerk.games.star.engine.settings import Style
from zugwerk.games.star.engine.terms import FRACTION_BITS, TERMS
from zugwerk.games.star.pieces import Seat
from zugwerk.games.star.position import Position


@lru_cache(16)
def _scaled_weights(material: float, activity: float, advance: float) -> list[int]:
    scales = {"material": material, "activity": activity, "advance": advance}
    return [
        round(WEIGHTS[place] * scales.get(part, 1) * (1 << FRACTION_BITS))
        for part, places in TERMS.values()
        for place in places
    ]


def load_stance(core: Core, position: Position, me: Seat, style: Style) -> None:
    """Have a core, whose position and horizon are set, play for `me` in `style`."""
    core.me, core.weights[:] = me, _scaled_weights(style.material, style.activity, style.advance)
    core.surveyed[0] = False
    native.survey(core)
    rivals = position.living_after(me)[:-1]
    armies = [position.material(seat) for seat in rivals]
    # Among several opponents a blow to one helps the others too, so it counts less, and most against the leader.
    share = 256 * len(rivals) ** -0.5
    for seat, army in zip(rivals, armies, strict=True):
        feeling = 1 + style.grudges.get(seat, 0)
        core.hostility[seat] = round(share * (0.5 + 0.5 * army * len(rivals) / sum(armies)) * feeling)
        core.aggression[seat] = round(share * feeling * style.attack)
        core.wariness[seat] = round(share * style.safety)
        core.ill_will[seat] = round(256 * min(feeling, 1))
    core.quarry = max(reversed(rivals), key=core.aggression.__getitem__)
    usual_army = sum(core.army_worth[0][seat] for seat in rivals) // len(rivals)
    core.par = (sum(core.hostility[seat] for seat in rivals) - 256) * usual_army >> 8 + FRACTION_BITS
    feelings = [(core.hostility[seat], core.aggression[seat], core.wariness[seat]) for seat in rivals]
    stance = position.variant, me, style.material, style.activity, style.advance, core.horizon, core.par, *feelings
    core.table_salt = hash(stance)
