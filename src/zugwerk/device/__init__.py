"""The board games with no server: what `host/` is to a server, for one person's browser, under Pyodide.

It decides nothing about a game. It wires the table, the characters and the review to the page, which stores and thinks.
"""
