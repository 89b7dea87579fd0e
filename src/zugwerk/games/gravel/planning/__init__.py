"""Before the ride: simulated rides, the budget that they suggest, and the group's pace."""
