"""`zugwerk gravel`."""

import typer

app = typer.Typer(no_args_is_help=True, help="Game of Gravel: a bike ride steered by dice.")
