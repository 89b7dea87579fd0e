"""The review of a finished game, and the report on it."""

from typing import Literal

from fastapi import APIRouter
from typing_extensions import TypedDict

from zugwerk.characters.lines import with_names
from zugwerk.errors import NotFoundError
from zugwerk.games.game import JsonObject
from zugwerk.host.node import Node
from zugwerk.host.tables.reviews import FACTS, REPORT, REVIEW
from zugwerk.host.tables.tables import run_rules
from zugwerk.languages import Language
from zugwerk.review.model import Figures, Finding, KeyMoment, Promise, Review
from zugwerk.review.report import Report, plain_report
from zugwerk.review.wording import Wording
from zugwerk.server.dependencies import TheNode
from zugwerk.server.identity import Me, Visitor
from zugwerk.server.inputs import PathCount, PathId
from zugwerk.server.routes.chat import MessageView, message_view
from zugwerk.store import chat
from zugwerk.store.reviews import Work
from zugwerk.table.model import Table

router = APIRouter(prefix="/tables/{table_id}/review", tags=["reviews"])


class Headway(TypedDict):
    """`progress` runs from 0 to 1. `failure` is an error's code."""

    status: Literal["missing", "running", "failed", "done"]
    progress: float
    failure: str | None


class Section(TypedDict):
    heading: str
    paragraphs: list[str]


class ToldMoment(TypedDict):
    moment: KeyMoment
    text: str


class ToldFinding(TypedDict):
    finding: Finding
    text: str


class ToldPromise(TypedDict):
    promise: Promise
    text: str


class Story(TypedDict):
    """`chart` has a row for the start and one after each of `seqs`. `messages` are those cited, unless erased."""

    unit: str
    chart_heading: str
    missed_heading: str
    judged: bool
    seqs: tuple[int, ...]
    chart: tuple[tuple[float | None, ...], ...]
    figures: tuple[Figures, ...]
    moments: list[ToldMoment]
    findings: list[ToldFinding]
    promises: list[ToldPromise]
    messages: list[MessageView]
    report: list[Section]


class ModelReportView(Headway):
    """`struck` counts the model's sentences that the facts did not bear out, which are left out."""

    model: str
    sections: list[Section]
    struck: int


class ReviewView(Headway):
    """`story` is null until it is done, and `model_report` also where the server has no language model."""

    story: Story | None
    model_report: ModelReportView | None


class BetterMove(TypedDict):
    """A move that was not played. `state` is the game's own view after it."""

    action: str
    effects: list[JsonObject]
    to_move: int | None
    state: JsonObject


@router.get("")
async def get_review(table_id: PathId, visitor: Visitor, node: TheNode, language: Language = "en") -> ReviewView:
    """The review, as far as it has come."""
    return await _view(node, await node.tables.require_viewer(table_id, visitor), language)


@router.post("", status_code=202)
async def start_review(table_id: PathId, me: Me, node: TheNode, language: Language = "en") -> ReviewView:
    """Have the review made, in the background. Asking again does no harm."""
    table = await node.tables.require_viewer(table_id, me)
    await node.reviews.start(table, me)
    return await _view(node, table, language)


@router.post("/report", status_code=202)
async def start_report(table_id: PathId, me: Me, node: TheNode, language: Language = "en") -> ReviewView:
    """Have the language model write its report, in the background."""
    table = await node.tables.require_viewer(table_id, me)
    await node.reviews.start_report(table, me, language)
    return await _view(node, table, language)


@router.get("/better/{seq}")
async def get_better_move(table_id: PathId, seq: PathCount, visitor: Visitor, node: TheNode) -> BetterMove:
    """What the better move of the key moment at the entry `seq` would have led to."""
    table = await node.tables.require_viewer(table_id, visitor)
    body = (await node.reviews.parts(table)).get(FACTS, Work()).body
    moment = next((it for it in REVIEW.validate_json(body).moments if it.move.seq == seq), None) if body else None
    if not moment or not moment.better:
        raise NotFoundError(f"The review has no better move for entry {seq}.", "no-entry")
    history, rules = await node.tables.history(table, moment.move.before), table.rules
    position, action = history.position(moment.move.before), moment.better

    def better() -> BetterMove:
        step = rules.apply(rules.load(table.options, position), action)
        state = rules.view(step.state)
        return BetterMove(action=action, effects=list(step.effects), to_move=rules.to_move(step.state), state=state)

    return await run_rules(table, better)


async def _view(node: Node, table: Table, language: Language) -> ReviewView:
    parts = await node.reviews.parts(table)
    view = ReviewView(**_headway(parts.get(FACTS)), story=None, model_report=None)
    if not (body := parts.get(FACTS, Work()).body):
        return view
    words = Wording(REVIEW.validate_json(body), table.game, language, notation=False)
    view["story"] = await _story(node, table, words)
    if written := parts.get(language, Work()).body:
        report = REPORT.validate_json(written)
        sections = _sections(table, words, report.sections)
        view["model_report"] = {
            **_headway(parts[language]),
            "model": report.model,
            "sections": sections,
            "struck": report.struck,
        }
    elif node.language_model:
        view["model_report"] = {
            **_headway(parts.get(language)),
            "model": node.language_model.name,
            "sections": [],
            "struck": 0,
        }
    return view


def _headway(work: Work | None) -> Headway:
    if work is None:
        return {"status": "missing", "progress": 0, "failure": None}
    status: Literal["done", "failed", "running"] = "done" if work.body else "failed" if work.failure else "running"
    return {"status": status, "progress": work.progress, "failure": work.failure}


async def _story(node: Node, table: Table, words: Wording) -> Story:
    def named(text: str) -> str:
        return with_names(text, table.seats, words.language)

    assert table.result
    review: Review = words.review
    cited = {promise.message for promise in review.promises}
    written = await node.database.read(chat.latest, table.id, None) if cited else []
    return {
        "unit": review.unit,
        "chart_heading": words.say("heading.chart"),
        "missed_heading": words.say("heading.missed"),
        "judged": review.judged,
        "seqs": review.seqs,
        "chart": review.chart,
        "figures": review.figures,
        "moments": [{"moment": moment, "text": named(words.moment(moment))} for moment in review.moments],
        "findings": [{"finding": finding, "text": named(words.finding(finding))} for finding in review.findings],
        "promises": [{"promise": promise, "text": named(words.promise(promise))} for promise in review.promises],
        "messages": [message_view(table, message, False) for _, message in written if message.number in cited],
        "report": _sections(table, words, plain_report(review, table.game, table.result, words.language)),
    }


def _sections(table: Table, words: Wording, report: Report) -> list[Section]:
    return [
        {
            "heading": words.say(f"heading.{name}"),
            "paragraphs": [with_names(" ".join(paragraph), table.seats, words.language) for paragraph in paragraphs],
        }
        for name, paragraphs in report.items()
    ]
