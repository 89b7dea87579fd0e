"""The server under load, from a second process on loopback. docs/scaling.md has the commands and the figures."""
