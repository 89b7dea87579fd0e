"""Tables in play: each change is committed and then announced, and timers and bots derive from stored rows."""
