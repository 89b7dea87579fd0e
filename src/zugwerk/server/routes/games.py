"""The board games' own services, such as analysis or an editor's checks."""

from typing import Annotated

from fastapi import APIRouter, Body, Response

from zugwerk.games import game_jobs
from zugwerk.games.game import JsonObject
from zugwerk.games.registry import tool_of
from zugwerk.server.dependencies import TheScheduler
from zugwerk.server.identity import Me
from zugwerk.server.inputs import JsonInput
from zugwerk.server.views import answer

router = APIRouter(prefix="/games", tags=["games"])


@router.post("/{game}/{name}", response_model=JsonObject)
async def use_tool(
    game: str, name: str, body: Annotated[JsonInput, Body()], me: Me, scheduler: TheScheduler
) -> Response:
    """For the web app: these may change with it from one release to the next."""
    tool = tool_of(game, name)
    if tool.heavy:
        return answer(await scheduler.request(f"tools:{game}", me.id, game_jobs.use_tool, game, name, body))
    return answer(tool.run(body))
