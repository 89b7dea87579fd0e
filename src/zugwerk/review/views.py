"""A review as its reader sees it."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal

from zugwerk.characters.chat import Message, MessageView, message_view
from zugwerk.characters.lines import with_names
from zugwerk.compat import TypedDict
from zugwerk.games.game import Game, Grade, JsonObject
from zugwerk.review.model import Figures, Finding, JudgedMove, KeyMoment, Promise
from zugwerk.review.report import Report
from zugwerk.review.wording import Wording
from zugwerk.review.work import Work
from zugwerk.table.model import Table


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


def progress_of(work: Work | None) -> Progress:
    if work is None:
        return {"status": "missing", "progress": 0, "failure": None}
    status: Literal["done", "failed", "running"] = "done" if work.body else "failed" if work.failure else "running"
    return {"status": status, "progress": work.progress, "failure": work.failure}


def story_of(table: Table, words: Wording, report: Report, messages: Sequence[Message]) -> Story:
    def named(text: str) -> str:
        return with_names(text, table.seats, words.language)

    def quoted(message: Message) -> MessageView:
        view = message_view(table, message, False)
        # A step in a deal is stored under an English colour if its seat has no name.
        return {**view, "name": named(f"{{{message.seat}}}")} if message.texts else view

    review = words.review
    cited = {number for promise in review.promises for number in (promise.message, *promise.messages)}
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
        "messages": [quoted(message) for message in messages if message.number in cited],
        "report": sections_of(table, words, report),
    }


def sections_of(table: Table, words: Wording, report: Report) -> list[Section]:
    return [
        {
            "heading": words.say(f"heading.{name}"),
            "paragraphs": [with_names(" ".join(paragraph), table.seats, words.language) for paragraph in paragraphs],
        }
        for name, paragraphs in report.items()
    ]


def verdict_of(table: Table, words: Wording, judged: JudgedMove, position: JsonObject) -> VerdictView:
    """For a move with an explanation, and the position before it."""
    rules, explanation = table.rules, judged.explanation
    assert explanation
    text, state = with_names(words.mistake(judged), table.seats, words.language), rules.load(table.options, position)
    line, better = (list(_line(rules, state, actions)) for actions in (explanation.line, explanation.better))
    legal = list(rules.legal(state))
    return VerdictView(grade=judged.grade, text=text, reason=explanation.reason, line=line, better=better, legal=legal)


def better_move(table: Table, position: JsonObject, action: str) -> BetterMove:
    return next(_line(table.rules, table.rules.load(table.options, position), [action]))


def _line(rules: Game[Any], state: Any, actions: Sequence[str]) -> Iterator[LineMove]:
    for action in actions:
        seat, step = rules.to_move(state), rules.apply(state, action)
        assert seat is not None
        state, effects = step.state, list(map(dict, step.effects))
        yield LineMove(action=action, seat=seat, effects=effects, to_move=rules.to_move(state), state=rules.view(state))
