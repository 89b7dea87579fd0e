"""What is shown of a ride and its map: the guide's screen, the story, GPX, FIT and map tiles."""
