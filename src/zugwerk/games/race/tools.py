"""Racetrack's stateless services."""

from zugwerk.games.game import Toolbox

TOOLBOX = Toolbox()
