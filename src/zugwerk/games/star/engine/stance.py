"""Sets whose side a core is on, and how much each part of the evaluation and each rival counts."""

import tomllib
from functools import lru_cache

from zugwerk.games.star.engine import native
from zugwerk.games.star.engine.layout import Core
from zugwerk.games.star.engine.loading import WEIGHTS
from zugwerk.games.star.engine.settings import Style
from zugwerk.games.star.engine.terms import FRACTION_BITS, TERMS, WEIGHTS_FILE
from zugwerk.games.star.pieces import Seat
from zugwerk.games.star.position import Position

TURN_ORDER = tomllib.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))["turn_order"]
_TRUST = 0.25
"""How far the fit is followed. It shows what goes with winning, and taken in full it gives pieces away for that."""
_HOSTILITY_FADES = 0.7
"""With this power of their number, the losses of selfish rivals count less."""


@lru_cache(16)
def _scaled_weights(material: float, activity: float, advance: float) -> list[int]:
    scales = {"material": material, "activity": activity, "advance": advance}
    return [
        round(WEIGHTS[place] * scales.get(part, 1) * (1 << FRACTION_BITS))
        for part, places in TERMS.values()
        for place in places
    ]


def _appeals(rivals: int) -> list[float]:
    """What pressure on each rival's king is worth, in turn order, where the first mate wins.

    The last rival has to face the engine right after its move. Pressure on the first serves those who move in between.
    """
    first, between, last = (1 + _TRUST * (appeal - 1) for appeal in TURN_ORDER)
    return [first, *[between] * (rivals - 2), last]


def load_stance(core: Core, position: Position, me: Seat, style: Style, minds_turn_order: bool = False) -> None:
    """Have a core, whose position and horizon are set, play for `me` in `style`."""
    core.me, core.weights[:] = me, _scaled_weights(style.material, style.activity, style.advance)
    core.surveyed[0] = False
    native.survey(core)
    rivals = position.living_after(me)[:-1]
    armies = [position.material(seat) for seat in rivals]
    # Among several opponents a blow to one helps the others too, so it counts less, and most against the leader.
    share = 256 * len(rivals) ** -0.5
    first_mate_wins = len(rivals) > 1 and not position.variant.elimination and not position.variant.help_duty
    core.selfish_rivals = first_mate_wins and minds_turn_order and style.turn_order
    appeals = _appeals(len(rivals)) if core.selfish_rivals else [1.0] * len(rivals)
    enmity = 256 * len(rivals) ** -_HOSTILITY_FADES if core.selfish_rivals else share
    for seat, army, appeal in zip(rivals, armies, appeals, strict=True):
        feeling = 1 + style.grudges.get(seat, 0)
        core.hostility[seat] = round(enmity * (0.5 + 0.5 * army * len(rivals) / sum(armies)) * feeling)
        # An appeal below 1 is subtracted, or a grudge would deepen the reluctance.
        core.aggression[seat] = round(share * (feeling * style.attack * max(appeal, 1) + min(appeal - 1, 0)))
        core.wariness[seat] = round(share * style.safety)
        core.ill_will[seat] = round(256 * min(feeling, 1))
    core.quarry = max(reversed(rivals), key=core.aggression.__getitem__)
    usual_army = sum(core.army_worth[0][seat] for seat in rivals) // len(rivals)
    core.par = (sum(core.hostility[seat] for seat in rivals) - 256) * usual_army >> 8 + FRACTION_BITS
    feelings = [(core.hostility[seat], core.aggression[seat], core.wariness[seat]) for seat in rivals]
    stance = position.variant, me, style.material, style.activity, style.advance, core.horizon, core.par, *feelings
    core.table_salt = hash(stance)
