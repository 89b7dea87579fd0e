"""The eight computer opponents: their styles, moods, memories and lines; and deals, also between people. All pure."""
