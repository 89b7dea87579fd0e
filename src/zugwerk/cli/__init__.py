"""The `zugwerk` command. Each module here is one command group, and imports its heavy parts late."""

import sys
from typing import Annotated

import typer

from zugwerk import __version__
from zugwerk.cli import backup, bot, doctor, gravel, race, serve, site, speech, star, worker
from zugwerk.errors import InputError

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command()(serve.serve)
app.command()(site.site)
app.command()(worker.worker)
app.command()(bot.bot)
app.command()(backup.backup)
app.command()(backup.restore)
app.command()(doctor.doctor)
app.add_typer(star.app, name="star")
app.add_typer(race.app, name="race")
app.add_typer(gravel.app, name="gravel")
app.add_typer(speech.app, name="speech")


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"zugwerk {__version__}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    """A game table for Sternschach, Racetrack and Game of Gravel."""


def main() -> None:
    """Run the command line. Bad input ends it with one message and status 2."""
    try:
        app(prog_name="zugwerk")
    except InputError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
    except OSError as error:
        print(f"{error.filename}: {error.strerror}." if error.filename else error, file=sys.stderr)
        sys.exit(2)
