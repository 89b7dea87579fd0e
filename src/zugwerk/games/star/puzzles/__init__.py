"""Puzzles and lessons. Only `mining`, `self_play` and `tactics` need more than the standard library."""
