"""`zugwerk worker`."""

from typing import Annotated

import typer

from zugwerk.cli.output import DataOption


def worker(
    data: DataOption = None,
    processes: Annotated[int | None, typer.Option(help="Processes for each kind of job.", show_default="2")] = None,
) -> None:
    """Do the nodes' computing: bots' moves, reviews and map imports. It takes the same settings as they do."""
    import asyncio

    from zugwerk.host.jobs.service import WorkerService
    from zugwerk.host.monitoring.logs import start_logging
    from zugwerk.host.settings import read_settings

    settings = read_settings(data=data, workers=processes)
    start_logging(settings.log_level, settings.log_details)
    service = WorkerService(settings)
    print("The worker waits for jobs. Ctrl+C stops it.", flush=True)
    asyncio.run(service.work())
