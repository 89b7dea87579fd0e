"""Puts the server together."""

from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import import_module
from pkgutil import iter_modules

from fastapi import FastAPI

from zugwerk import __version__
from zugwerk.host.node import Node
from zugwerk.server import clubs, gravel, routes
from zugwerk.server.guards import Guards
from zugwerk.server.identity import Rates
from zugwerk.server.pages import pages
from zugwerk.server.problems import Problem, answer_problems
from zugwerk.server.request_log import RequestLog


def create_api() -> FastAPI:
    """The routes alone, which is enough to describe them."""
    app = FastAPI(
        title="Zugwerk",
        version=__version__,
        description="Tables for Sternschach and Racetrack, and maps and rides for Game of Gravel.",
        openapi_url="/api/openapi.json",
        # Swagger UI and ReDoc would load their scripts from other hosts.
        docs_url=None,
        redoc_url=None,
        responses={"4XX": {"model": Problem}, 503: {"model": Problem}},
        generate_unique_id_function=lambda route: f"{route.tags[0]}_{route.name}" if route.tags else route.name,
        separate_input_output_schemas=False,
        # The server has its own log and metrics, and FastAPI would look for an OpenTelemetry set-up in every request.
        telemetry={"tracing": False, "metrics": False, "logs": False},
        lifespan=_lifespan,
    )
    for module in iter_modules(routes.__path__, f"{routes.__name__}."):
        app.include_router(import_module(module.name).router, prefix="/api")
    app.include_router(clubs.router, prefix="/api")
    app.include_router(gravel.router, prefix="/api")
    answer_problems(app)
    return app


def create_app(node: Node) -> FastAPI:
    """The whole server, around `node`."""
    app = create_api()
    app.state.node = node
    app.state.rates = Rates(node.settings)
    app.state.sockets = Counter()
    app.add_middleware(Guards)
    app.add_middleware(RequestLog)
    # As the fallback and not a mount, so that a wrong method on a route is still a 405.
    app.router.default = pages()
    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    async with app.state.node.running():
        yield
