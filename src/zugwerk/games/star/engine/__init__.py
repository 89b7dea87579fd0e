"""The Sternschach engine. The first import compiles it; later ones load it from Numba's cache."""

from zugwerk.games.adapting import Estimate
from zugwerk.games.star.engine.engine import Analysis, Engine
from zugwerk.games.star.engine.settings import Style

__all__ = ["Analysis", "Engine", "Estimate", "Style"]
