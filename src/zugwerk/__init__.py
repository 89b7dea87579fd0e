"""Zugwerk: a game table for Sternschach, Racetrack and Game of Gravel."""

__version__ = "0.2.0"
