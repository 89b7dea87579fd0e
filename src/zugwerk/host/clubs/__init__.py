"""Clubs: members, events and ratings. docs/clubs/running.md describes them."""
