"""`zugwerk race`."""

import typer

app = typer.Typer(no_args_is_help=True, help="Racetrack: the pen-and-paper vector race.")
