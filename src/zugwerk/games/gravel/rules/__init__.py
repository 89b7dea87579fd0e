"""The rules: a state and an action give the next state, on a map or in pocket mode."""
