"""The eight computer opponents: their styles, moods, dealings, memories and lines. Pure, like the table."""
