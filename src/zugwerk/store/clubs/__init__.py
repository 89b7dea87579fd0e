"""Clubs: their members, events, results and ratings."""
