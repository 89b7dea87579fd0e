"""Making reviews and reports in the background."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial

from pydantic import TypeAdapter

from zugwerk.characters.chat import Message
from zugwerk.characters.state import Pact
from zugwerk.errors import ConflictError, InputError
from zugwerk.games.game import JsonObject
from zugwerk.host.background import BackgroundTasks
from zugwerk.host.jobs.process import WorkerError, report_progress
from zugwerk.host.jobs.scheduler import Scheduler
from zugwerk.host.rate_limit import RateLimiter
from zugwerk.host.tables.characters import Characters
from zugwerk.host.tables.tables import Tables
from zugwerk.languages import Language
from zugwerk.review.model import JudgedMove, Review
from zugwerk.review.model_report import ModelReport, model_report
from zugwerk.review.move_names import move_names
from zugwerk.review.report import plain_report
from zugwerk.review.wording import Wording
from zugwerk.review.work import Work, mistake_at, quotes_in, require_over, require_ready, to_judge, try_job
from zugwerk.speech.language_model import LanguageModel, ModelError
from zugwerk.store import chat
from zugwerk.store import reviews as stored
from zugwerk.store.database import Database
from zugwerk.store.players import Player
from zugwerk.table.model import Table
from zugwerk.table.record import Record, record_of

log = logging.getLogger(__name__)

# The part that holds the review itself. A report's part is its language.
FACTS = "facts"
REVIEW, REPORT = TypeAdapter(Review), TypeAdapter(ModelReport)
_REPORTS_AN_HOUR = 20
_LONGEST_SECONDS = 1800


def review_job(record: Record, pacts: Sequence[Pact], quotes: Mapping[int, Sequence[int]]) -> str:
    """Runs in a worker, which alone loads the kernels."""
    from zugwerk.review.build import build_review

    return REVIEW.dump_json(build_review(record, pacts, quotes, progress=report_progress)).decode()


def review_in(parts: dict[str, Work]) -> Review | None:
    body = parts.get(FACTS, Work()).body
    return REVIEW.validate_json(body) if body else None


class Reviews:
    """Makes each table's review and reports once, whichever node is asked, and keeps them."""

    def __init__(
        self,
        database: Database,
        tables: Tables,
        characters: Characters,
        scheduler: Scheduler,
        background: BackgroundTasks,
        model: LanguageModel | None,
        model_seconds: float,
    ) -> None:
        self._database, self._tables, self._scheduler, self._background = database, tables, scheduler, background
        self._characters, self._model, self._model_seconds = characters, model, model_seconds
        self.model_name = model.name if model else None
        self._reports = RateLimiter("many reports", _REPORTS_AN_HOUR, 3600)

    async def parts(self, table: Table) -> dict[str, Work]:
        require_over(table)
        return await self._database.read(stored.of_table, table.id, time.time())

    async def finished(self, table: Table) -> Review:
        """The review, for what has to wait until it is made."""
        return require_ready(review_in(await self.parts(table)))

    async def messages(self, table: Table) -> list[Message]:
        """The table's whole chat, as far as it has not been erased."""
        return [message for _, message in await self._database.read(chat.latest, table.id, None)]

    async def wording(self, table: Table, review: Review, language: Language) -> Wording:
        """The words for a report, in which moves have the names that the board gives them."""
        history = await self._tables.history(table)
        name = partial(move_names, review, table.game, table.options, history, language)
        return Wording(review, table.game, language, await self._tables.rules.run(table, name))

    async def start(self, table: Table, player: Player) -> None:
        """Begin the review at the cost of the player's computer time, unless it is done or under way."""

        async def make(progress: Callable[[float], None]) -> str:
            record = record_of(table, await self._tables.history(table))
            state = await self._characters.state(table)
            job = (review_job, record, state.pacts if state else [], quotes_in(await self.messages(table)))
            return await self._scheduler.request(
                "reviews", player.id, *job, seconds=_LONGEST_SECONDS, progress=progress
            )

        if not _is_begun((await self.parts(table)).get(FACTS)):
            self._scheduler.computer_time.require(player.id)
            await self._begin(table, FACTS, make)

    async def judge(
        self, table: Table, player: Player, review: Review, seq: int, action: str | None
    ) -> tuple[JudgedMove, JsonObject]:
        """The mistake at the entry `seq`, or `action` in its place, with an explanation and the position before it."""
        mistake = mistake_at(review, seq)
        position = (await self._tables.history(table, mistake.move.before)).position(mistake.move.before)
        if (action := to_judge(mistake, action)) is None:
            return mistake, position
        job = (try_job, table.game, table.options, position, mistake, action)
        return await self._scheduler.request(f"tools:{table.game}", player.id, *job), position

    async def start_report(self, table: Table, player: Player, language: Language) -> None:
        """Ask the language model for its report, unless it is done or under way."""
        parts, model = await self.parts(table), self._model
        if not model:
            raise ConflictError(
                "This server has no language model. Its operator can set ZUGWERK_MODEL_URL.", "no-model"
            )
        review = await self.finished(table)
        assert table.result
        facts = plain_report(await self.wording(table, review, language), table.result)
        colours = [seat.colour for seat in table.seats]

        async def make(progress: Callable[[float], None]) -> str:
            return REPORT.dump_json(await model_report(model, facts, colours, language, self._model_seconds)).decode()

        if not _is_begun(parts.get(language)):
            self._reports.spend(player.id)
            await self._begin(table, language, make)

    async def _begin(self, table: Table, part: str, make: Callable[[Callable[[float], None]], Awaitable[str]]) -> None:
        if await self._database.write(stored.claim, table.id, part, time.time()):
            self._background.start(self._run_and_store(table.id, part, make))

    async def _run_and_store(
        self, table_id: str, part: str, make: Callable[[Callable[[float], None]], Awaitable[str]]
    ) -> None:
        shares = [0.0]
        task = asyncio.ensure_future(make(shares.append))
        try:
            while not (await asyncio.wait([task], timeout=1))[0]:
                await self._database.write(stored.renew, table_id, part, Work(shares[-1]), time.time())
            work = Work(1, body=task.result())
        except (InputError, ModelError) as error:
            log.warning("A review or report failed.", extra={"table": table_id, "code": error.code})
            work = Work(failure=error.code)
        except WorkerError:
            log.exception("A review failed.", extra={"table": table_id})
            work = Work(failure="failed")
        finally:
            task.cancel()
        await self._database.write(stored.renew, table_id, part, work, time.time())


def _is_begun(work: Work | None) -> bool:
    return work is not None and not work.failure
