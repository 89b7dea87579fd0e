"""Outside programs that play: in a match, and as standing bots on a server. docs/bots.md has the protocol."""
