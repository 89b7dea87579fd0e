"""A club's pairings, ratings and pages."""
