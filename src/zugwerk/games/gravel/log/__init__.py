"""A ride as the log of its actions, and that log as a save file."""
