"""The review of a finished game, and the report on it."""

from functools import partial

from fastapi import APIRouter

from zugwerk.characters.lines import with_names
from zugwerk.host.tables.reviews import FACTS, REPORT, Reviews, review_in
from zugwerk.languages import Language
from zugwerk.review.model_report import ModelReport
from zugwerk.review.report import plain_report
from zugwerk.review.views import (
    BetterMove,
    ModelReportView,
    ModelSection,
    Passage,
    ReviewView,
    VerdictView,
    better_move,
    progress_of,
    sections_of,
    story_of,
    verdict_of,
)
from zugwerk.review.wording import Wording
from zugwerk.review.work import Work, better_at
from zugwerk.server.dependencies import TheReviews, TheTables, TheTrials
from zugwerk.server.identity import Me, Visitor
from zugwerk.server.inputs import Body, Code, PathCount, PathId
from zugwerk.table.model import Table

router = APIRouter(prefix="/tables/{table_id}/review", tags=["reviews"])


class TryRequest(Body):
    """Without an `action`, the move that was played is meant."""

    action: Code | None = None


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
    move, action = better_at(review_in(await reviews.parts(table)), seq)
    position = (await tables.history(table, move.before)).position(move.before)
    return await tables.rules.run(table, partial(better_move, table, position, action))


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
    words = Wording(review, table.game, language)
    return await tables.rules.run(table, partial(verdict_of, table, words, judged, position))


async def _view(reviews: Reviews, table: Table, language: Language) -> ReviewView:
    parts = await reviews.parts(table)
    if not (review := review_in(parts)):
        return ReviewView(**progress_of(parts.get(FACTS)), story=None, model_report=None)
    words = Wording(review, table.game, language)
    report = _model_report(table, words, parts.get(language), reviews.model_name)
    assert table.result
    facts = plain_report(await reviews.wording(table, review, language), table.result)
    story = story_of(table, words, facts, await reviews.messages(table) if review.promises else [])
    return ReviewView(**progress_of(parts[FACTS]), story=story, model_report=report)


def _model_report(table: Table, words: Wording, work: Work | None, model: str | None) -> ModelReportView | None:
    if work and work.body:
        report = REPORT.validate_json(work.body)
        sections = [_model_section(table, words, report, name) for name in report.sections]
        return ModelReportView(**progress_of(work), model=report.model, sections=sections, struck=report.struck)
    return ModelReportView(**progress_of(work), model=model, sections=[], struck=0) if model else None


def _model_section(table: Table, words: Wording, report: ModelReport, name: str) -> ModelSection:
    def passage(sentence: str) -> Passage:
        return {"text": with_names(sentence, table.seats, words.language), "by_model": report.is_models_own(sentence)}

    def marked(sentence: str) -> str:
        return words.say("word.remark", text=sentence) if sentence in (report.remarks or ()) else sentence

    paragraphs = report.sections[name]
    (section,) = sections_of(table, words, {name: [list(map(marked, paragraph)) for paragraph in paragraphs]})
    return {**section, "passages": [list(map(passage, paragraph)) for paragraph in paragraphs]}
