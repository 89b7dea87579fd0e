"""Calls at a table: how browsers reach each other, and subtitles."""
