"""Time trials without a club: one link, a run for everyone, and a ranking."""

from typing import Any

from fastapi import APIRouter, Response, WebSocket
from pydantic import BaseModel, Field

from zugwerk.games.game import JsonObject
from zugwerk.host.cluster.topics import Topic
from zugwerk.host.tables.trials import Rank
from zugwerk.languages import Language
from zugwerk.server.dependencies import TheTrials
from zugwerk.server.identity import Me, Visitor
from zugwerk.server.inputs import Body, Code, JsonInput, PathId
from zugwerk.server.sockets import accepted, paced, stream
from zugwerk.server.spreadsheet import AS_CSV, spreadsheet
from zugwerk.server.views import TheViews, answer
from zugwerk.store.players import Player
from zugwerk.store.trials import Trial
from zugwerk.table.views import View

router = APIRouter(prefix="/trials", tags=["trials"])

_HEADINGS = {"en": ["place", "name", "moves", "attempts"], "de": ["Platz", "Name", "Züge", "Fahrten"]}


class TrialRequest(Body):
    game: Code
    options: JsonInput = Field(default_factory=dict)


class RankView(BaseModel):
    """One player's best run. `moves` and `place` are null until they have finished once."""

    place: int | None
    name: str
    moves: int | None
    attempts: int
    playing: bool
    mine: bool


class TrialSummary(BaseModel):
    id: str
    game: str
    created_at: float


class TrialView(TrialSummary):
    """Whoever knows the `id` may take part and see the ranking."""

    options: JsonObject
    host: bool
    ranking: list[RankView]


def _view(trial: Trial, ranking: list[Rank], player: Player | None) -> TrialView:
    asker = player.id if player else None
    ranks = [RankView(**vars(rank), mine=rank.player == asker) for rank in ranking]
    return TrialView(**vars(trial), host=trial.host_id == asker, ranking=ranks)


@router.post("", status_code=201, response_model=TrialView)
async def create_trial(body: TrialRequest, me: Me, trials: TheTrials) -> Response:
    """Set up a time trial, in a game that one can play alone."""
    return answer(_view(await trials.create(me, body.game, body.options), [], me), 201)


@router.get("")
async def my_trials(me: Me, trials: TheTrials) -> list[TrialSummary]:
    """The time trials that one has set up, newest first."""
    return [TrialSummary(**vars(trial)) for trial in await trials.of_owner(me)]


@router.get("/{trial_id}", response_model=TrialView)
async def get_trial(trial_id: PathId, visitor: Visitor, trials: TheTrials) -> Response:
    """A time trial with its ranking."""
    trial = await trials.find(trial_id)
    return answer(_view(trial, await trials.ranking(trial), visitor))


@router.delete("/{trial_id}", status_code=204)
async def delete_trial(trial_id: PathId, me: Me, trials: TheTrials) -> None:
    """Its host ends a time trial. The runs stay with their players."""
    await trials.remove(me, await trials.find(trial_id))


@router.post("/{trial_id}/runs", response_model=View)
async def enter(trial_id: PathId, me: Me, trials: TheTrials, views: TheViews) -> Response:
    """One's run that is under way, or else a new one."""
    return answer(views.whole(await trials.enter(me, await trials.find(trial_id)), me))


@router.get("/{trial_id}/ranking.csv", response_class=Response, responses=AS_CSV)
async def ranking_as_csv(trial_id: PathId, _: Visitor, trials: TheTrials, language: Language = "en") -> Response:
    """The ranking for a spreadsheet in that language, in UTF-8 with a byte order mark."""
    ranking = await trials.ranking(await trials.find(trial_id))
    rows = [[rank.place, rank.name, rank.moves, rank.attempts] for rank in ranking]
    return spreadsheet([_HEADINGS[language], *rows], language)


@router.websocket("/{trial_id}/live")
async def live(socket: WebSocket, trial_id: PathId, trials: TheTrials, options: bool = True) -> None:
    async with accepted(socket) as player:

        async def trial() -> dict[str, Any]:
            view = _view(*await trials.watched(trial_id), player)
            return {"type": "trial", "trial": view if options else view.model_dump(exclude={"options"})}

        await stream(socket, {Topic("trial", trial_id): paced(trial)})
