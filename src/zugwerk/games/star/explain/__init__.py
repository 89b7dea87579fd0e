"""Facts about a position that the board explains, worked out by the plain rules alone."""
