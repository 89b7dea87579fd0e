"""A club's arithmetic: pairings, standings and ratings. It is pure, and knows members only as ids."""
