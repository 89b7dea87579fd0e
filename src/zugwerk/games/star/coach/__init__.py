"""Judging a move, and showing why. The engine is handed in and only proposes: what is said, the plain rules check."""
