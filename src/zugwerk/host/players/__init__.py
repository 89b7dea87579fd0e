"""The players: who they are, where they are connected, and how they are told that it is their turn."""
