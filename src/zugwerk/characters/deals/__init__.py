"""Deals as explicit acts, between people as with characters. They are logged apart, and never move `seq`."""
