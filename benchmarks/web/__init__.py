"""What the web app costs to load."""
