"""Clubs: members, events and ratings. docs/clubs.md describes them."""
