"""`zugwerk doctor`."""

import typer

from zugwerk.cli.output import DataOption, JsonFlag, report


def doctor(data: DataOption = None, as_json: JsonFlag = False) -> None:
    """Say what is missing for HTTPS, push, the relay and the models. Status 1: something set up fails."""
    from zugwerk.host.ops.doctor import examine
    from zugwerk.host.settings import read_settings

    broken = False
    for subject, (state, advice) in examine(read_settings(data=data)):
        report(as_json, {"check": subject, "state": state, "advice": advice}, f"{subject:<15}{state:<9}{advice}")
        broken |= state == "broken"
    raise typer.Exit(int(broken))
