"""How fast, how strong and how fair Sternschach is."""
