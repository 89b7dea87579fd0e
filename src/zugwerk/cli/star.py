"""`zugwerk star`."""

import typer

app = typer.Typer(no_args_is_help=True, help="Sternschach: chess for 2–8 on a cube folded into a star.")
