"""Puzzles and lessons. All but `mining` and `tactics` need only the standard library."""
