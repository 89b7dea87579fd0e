"""From GPS positions to the actions that the guide would otherwise tap."""
