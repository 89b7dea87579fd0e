"""The review of a game on the device."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import replace

from zugwerk.characters.state import Pact
from zugwerk.device.characters import Characters
from zugwerk.device.documents import Game
from zugwerk.device.games import Games
from zugwerk.device.page import JobError, Page
from zugwerk.device.thinker import report_progress
from zugwerk.errors import InputError
from zugwerk.languages import Language
from zugwerk.review import views, work
from zugwerk.review.model import Review
from zugwerk.review.move_names import move_names
from zugwerk.review.report import plain_report
from zugwerk.review.wording import Wording
from zugwerk.table.record import Record, record_of


def review_job(record: Record, pacts: Sequence[Pact], quotes: Mapping[int, Sequence[int]]) -> Review:
    from zugwerk.review.build import build_review

    return build_review(record, pacts, quotes, progress=report_progress)


class Reviews:
    """Makes a game's review once, in the background, and keeps it with the game."""

    def __init__(self, page: Page, games: Games, characters: Characters) -> None:
        self._page, self._games, self._characters = page, games, characters
        self._under_way: dict[str, asyncio.Task[None]] = {}
        self._failures: dict[str, str] = {}

    async def view(self, game: Game, language: Language) -> views.ReviewView:
        table, review = game.table, game.review
        work.require_over(table)
        if not review:
            return views.ReviewView(**views.progress_of(await self._work(table.id)), story=None, model_report=None)
        assert table.result
        names = move_names(review, table.game, table.options, game.history, language)
        facts = plain_report(Wording(review, table.game, language, names), table.result)
        story = views.story_of(table, Wording(review, table.game, language), facts, game.messages)
        return views.ReviewView(status="done", progress=1, failure=None, story=story, model_report=None)

    def start(self, game: Game) -> None:
        """Unless it is done or under way."""
        table = game.table
        work.require_over(table)
        if not game.review and table.id not in self._under_way:
            self._failures.pop(table.id, None)
            self._under_way[table.id] = asyncio.create_task(self._make(game))

    def better(self, game: Game, seq: int) -> views.BetterMove:
        move, action = work.better_at(game.review, seq)
        return views.better_move(game.table, game.history.position(move.before), action)

    async def judge(self, game: Game, seq: int, action: str | None, language: Language) -> views.VerdictView:
        """What is wrong with the mistake at the entry `seq`, or the verdict on `action` in its place."""
        table, review = game.table, work.require_ready(game.review)
        judged = work.mistake_at(review, seq)
        position = game.history.position(judged.move.before)
        if (action := work.to_judge(judged, action)) is not None:
            job = (table.game, table.options, position, judged, action)
            judged = await self._page.think(table.game, work.try_job, *job)
        return views.verdict_of(table, Wording(review, table.game, language), judged, position)

    async def _work(self, table_id: str) -> work.Work | None:
        if table_id in self._failures:
            return work.Work(failure=self._failures[table_id])
        return work.Work(await self._page.progress(table_id)) if table_id in self._under_way else None

    async def _make(self, game: Game) -> None:
        table = game.table
        try:
            state = await self._characters.state(game)
            job = (record_of(table, game.history), state.pacts if state else [], work.quotes_in(game.messages))
            review = await self._page.think(table.game, review_job, *job, label=table.id)
            await self._games.update(table.id, lambda game: replace(game, review=review))
        except InputError as error:
            self._failures[table.id] = error.code
        except JobError:
            self._failures[table.id] = "failed"
        finally:
            del self._under_way[table.id]
