"""A map under one ride's settings: its junctions and zones, the start, and the shortest ways."""
