"""The rules of the games, and the compiled kernels beside them."""
