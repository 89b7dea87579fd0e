"""The private parts of `race_v1`."""
