"""A board game among people: seats, clocks, votes and the record. It is pure, with time passed in."""
