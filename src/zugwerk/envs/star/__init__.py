"""The private parts of `star_v1`."""
