"""The story of a finished game: its course, its key moments, its psychology, and a report on them."""
