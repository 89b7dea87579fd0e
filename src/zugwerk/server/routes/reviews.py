"""The review of a finished game, and the report on it."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal

from fastapi import APIRouter
from typing_extensions import TypedDict

from zugwerk.characters.lines import with_names
from zugwerk.errors import NotFoundError
from zugwerk.games.game import Game, Grade, JsonObject
from zugwerk.host.tables.reviews import FACTS, REPORT, Reviews, review_in
from zugwerk.languages import Language
from zugwerk.review.model import Figures, Finding, JudgedMove, KeyMoment, Promise
from zugwerk.review.model_report import ModelReport
from zugwerk.review.report import Report, plain_report
from zugwerk.review.wording import Wording
from zugwerk.server.dependencies import TheReviews, TheTables, TheTrials
from zugwerk.server.identity import Me, Visitor
from zugwerk.server.inputs import Body, Code, PathCount, PathId
from zugwerk.server.routes.chat import MessageView, message_view
from zugwerk.store.chat import Message
from zugwerk.store.reviews import Work
from zugwerk.table.model import Table

router = APIRouter(prefix="/tables/{table_id}/review", tags=["reviews"])


class Progress(TypedDict):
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


class ToldMistake(TypedDict):
    mistake: JudgedMove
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
    mistakes: list[ToldMistake]
    findings: list[ToldFinding]
    promises: list[ToldPromise]
    messages: list[MessageView]
    report: list[Section]


class Passage(TypedDict):
    """It comes from the record, unless it is `by_model`."""

    text: str
    by_model: bool


class ModelSection(Section):
    """`passages` has each of the `paragraphs` in its parts."""

    passages: list[list[Passage]]


class ModelReportView(Progress):
    """`struck` counts the model's sentences that would have stated a fact, which are left out."""

    model: str
    sections: list[ModelSection]
    struck: int


class ReviewView(Progress):
    """`story` is null until it is done, and `model_report` also where the server has no language model."""

    story: Story | None
    model_report: ModelReportView | None


class BetterMove(TypedDict):
    """A move that was not played. `state` is the game's own view after it."""

    action: str
    effects: list[JsonObject]
    to_move: int | None
    state: JsonObject


class LineMove(BetterMove):
    seat: int


class TryRequest(Body):
    """Without an `action`, the move that was played is meant."""

    action: Code | None = None


class VerdictView(TypedDict):
    """`line` begins with the move, and `better` with a better one, if there is any. `legal` are all that could be made.

    `text` says what a mistake costs. `reason` is the game's own account of what the lines show.
    """

    grade: Grade
    text: str
    reason: JsonObject | None
    line: list[LineMove]
    better: list[LineMove]
    legal: list[str]


@router.get("")
async def get_review(
    table_id: PathId, visitor: Visitor, tables: TheTables, reviews: TheReviews, language: Language = "en"
) -> ReviewView:
    """The review, as far as it has come."""
    return await _view(reviews, await tables.require_viewer(table_id, visitor), language)


@router.post("", status_code=202)
async def start_review(
    table_id: PathId, me: Me, tables: TheTables, reviews: TheReviews, trials: TheTrials, language: Language = "en"
) -> ReviewView:
    """Have the review made, in the background. Asking again does no harm."""
    table = await tables.require_viewer(table_id, me)
    await trials.require_released(table, me)
    await reviews.start(table, me)
    return await _view(reviews, table, language)


@router.post("/report", status_code=202)
async def start_report(
    table_id: PathId, me: Me, tables: TheTables, reviews: TheReviews, language: Language = "en"
) -> ReviewView:
    """Have the language model write its report, in the background."""
    table = await tables.require_viewer(table_id, me)
    await reviews.start_report(table, me, language)
    return await _view(reviews, table, language)


@router.get("/better/{seq}")
async def get_better_move(
    table_id: PathId, seq: PathCount, visitor: Visitor, tables: TheTables, reviews: TheReviews
) -> BetterMove:
    """What the better move of the key moment at the entry `seq` would have led to."""
    table = await tables.require_viewer(table_id, visitor)
    review = review_in(await reviews.parts(table))
    moment = next((it for it in review.moments if it.move.seq == seq), None) if review else None
    if not moment or not moment.better:
        raise NotFoundError(f"The review has no better move for entry {seq}.", "no-entry")
    history, rules = await tables.history(table, moment.move.before), table.rules
    position, action = history.position(moment.move.before), moment.better

    def better() -> BetterMove:
        return next(_line(rules, rules.load(table.options, position), [action]))

    return await tables.rules.run(table, better)


@router.post("/mistakes/{seq}")
async def judge_mistake(
    table_id: PathId,
    seq: PathCount,
    body: TryRequest,
    me: Me,
    tables: TheTables,
    reviews: TheReviews,
    trials: TheTrials,
    language: Language = "en",
) -> VerdictView:
    """What is wrong with the mistake at the entry `seq`, or the verdict on another move in its place."""
    table = await tables.require_viewer(table_id, me)
    await trials.require_released(table, me)
    review = await reviews.finished(table)
    judged, position = await reviews.judge(table, me, review, seq, body.action)
    text = with_names(Wording(review, table.game, language).mistake(judged), table.seats, language)

    def verdict() -> VerdictView:
        rules, explanation = table.rules, judged.explanation
        assert explanation
        state = rules.load(table.options, position)
        line, better = (list(_line(rules, state, actions)) for actions in (explanation.line, explanation.better))
        legal = list(rules.legal(state))
        return VerdictView(
            grade=judged.grade, text=text, reason=explanation.reason, line=line, better=better, legal=legal
        )

    return await tables.rules.run(table, verdict)


def _line(rules: Game[Any], state: Any, actions: Sequence[str]) -> Iterator[LineMove]:
    for action in actions:
        seat, step = rules.to_move(state), rules.apply(state, action)
        assert seat is not None
        state, effects = step.state, list(map(dict, step.effects))
        yield LineMove(action=action, seat=seat, effects=effects, to_move=rules.to_move(state), state=rules.view(state))


async def _view(reviews: Reviews, table: Table, language: Language) -> ReviewView:
    parts = await reviews.parts(table)
    if not (review := review_in(parts)):
        return ReviewView(**_progress(parts.get(FACTS)), story=None, model_report=None)
    words = Wording(review, table.game, language)
    report = _model_report(table, words, parts.get(language), reviews.model_name)
    return ReviewView(**_progress(parts[FACTS]), story=await _story(reviews, table, words), model_report=report)


def _model_report(table: Table, words: Wording, work: Work | None, model: str | None) -> ModelReportView | None:
    if work and work.body:
        report = REPORT.validate_json(work.body)
        sections = [_model_section(table, words, report, name) for name in report.sections]
        return ModelReportView(**_progress(work), model=report.model, sections=sections, struck=report.struck)
    return ModelReportView(**_progress(work), model=model, sections=[], struck=0) if model else None


def _model_section(table: Table, words: Wording, report: ModelReport, name: str) -> ModelSection:
    def passage(sentence: str) -> Passage:
        return {"text": with_names(sentence, table.seats, words.language), "by_model": report.is_models_own(sentence)}

    def marked(sentence: str) -> str:
        return words.say("word.remark", text=sentence) if sentence in (report.remarks or ()) else sentence

    paragraphs = report.sections[name]
    (section,) = _sections(table, words, {name: [list(map(marked, paragraph)) for paragraph in paragraphs]})
    return {**section, "passages": [list(map(passage, paragraph)) for paragraph in paragraphs]}


def _progress(work: Work | None) -> Progress:
    if work is None:
        return {"status": "missing", "progress": 0, "failure": None}
    status: Literal["done", "failed", "running"] = "done" if work.body else "failed" if work.failure else "running"
    return {"status": status, "progress": work.progress, "failure": work.failure}


async def _story(reviews: Reviews, table: Table, words: Wording) -> Story:
    def named(text: str) -> str:
        return with_names(text, table.seats, words.language)

    def quoted(message: Message) -> MessageView:
        view = message_view(table, message, False)
        # A step in a deal is stored under an English colour if its seat has no name.
        return {**view, "name": named(f"{{{message.seat}}}")} if message.texts else view

    assert table.result
    review = words.review
    cited = {number for promise in review.promises for number in (promise.message, *promise.messages)}
    written = await reviews.messages(table) if cited else []
    return {
        "unit": review.unit,
        "chart_heading": words.say("heading.chart"),
        "missed_heading": words.say("heading.missed"),
        "judged": review.judged,
        "seqs": review.seqs,
        "chart": review.chart,
        "figures": review.figures,
        "moments": [{"moment": moment, "text": named(words.moment(moment))} for moment in review.moments],
        "mistakes": [{"mistake": it, "text": named(words.mistake(it))} for it in review.known_mistakes],
        "findings": [{"finding": finding, "text": named(words.finding(finding))} for finding in review.findings],
        "promises": [{"promise": promise, "text": named(words.promise(promise))} for promise in review.promises],
        "messages": [quoted(message) for message in written if message.number in cited],
        "report": _sections(
            table, words, plain_report(await reviews.wording(table, review, words.language), table.result)
        ),
    }


def _sections(table: Table, words: Wording, report: Report) -> list[Section]:
    return [
        {
            "heading": words.say(f"heading.{name}"),
            "paragraphs": [with_names(" ".join(paragraph), table.seats, words.language) for paragraph in paragraphs],
        }
        for name, paragraphs in report.items()
    ]
