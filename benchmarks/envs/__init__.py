"""Measurements of the environments, and an example of learning for each game."""
