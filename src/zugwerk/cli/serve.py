"""`zugwerk serve`."""

from typing import Annotated

import typer

from zugwerk.cli.output import DataOption


def serve(
    host: Annotated[str | None, typer.Option(help="The address to listen on.", show_default="127.0.0.1")] = None,
    port: Annotated[int | None, typer.Option(help="The port; 0 takes any free one.", show_default="8000")] = None,
    data: DataOption = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the browser.")] = False,
    lan: Annotated[bool, typer.Option("--lan", help="Let the phones in the room join, and show a QR code.")] = False,
    tunnel: Annotated[
        bool, typer.Option("--tunnel", help="Get an HTTPS address from Tailscale Funnel or cloudflared.")
    ] = False,
) -> None:
    """Start the game table, and open it in the browser."""
    from zugwerk.host.settings import read_settings
    from zugwerk.server import run

    # A flag that is not given leaves its variable in force.
    flags = {"no_browser": no_browser or None, "lan": lan or None, "tunnel": tunnel or None}
    run.serve(read_settings(host=host, port=port, data=data, **flags))
