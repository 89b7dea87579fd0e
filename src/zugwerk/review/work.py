"""What a server and a device both do for a review: its state, what it is made from, and its lessons."""

from collections.abc import Iterable
from dataclasses import dataclass

from zugwerk.characters.chat import Message
from zugwerk.errors import ConflictError, NotFoundError
from zugwerk.games.game import JsonObject
from zugwerk.games.registry import computer_of, rules_of
from zugwerk.review.mistakes import judge_try
from zugwerk.review.model import Cited, JudgedMove, Review
from zugwerk.table.model import Table


@dataclass(frozen=True)
class Work:
    """Under way, unless it has a `body` or the code of a `failure`."""

    progress: float = 0
    failure: str | None = None
    body: str | None = None


def require_over(table: Table) -> None:
    """Only a finished game has a review: before that, the better moves would be help."""
    if not table.result:
        raise ConflictError("The game is not over yet.", "not-over")


def require_ready(review: Review | None) -> Review:
    if not review:
        raise ConflictError("The review has to be ready first.", "no-review")
    return review


def quotes_in(messages: Iterable[Message]) -> dict[int, list[int]]:
    """For each offer, the numbers of the messages that make or answer it."""
    quotes: dict[int, list[int]] = {}
    for message in messages:
        if message.offer:
            quotes.setdefault(message.offer, []).append(message.number)
    return quotes


def mistake_at(review: Review, seq: int) -> JudgedMove:
    mistake = next((it for it in review.known_mistakes if it.move.seq == seq), None)
    if not mistake:
        raise NotFoundError(f"The review has no mistake at entry {seq}.", "no-entry")
    return mistake


def better_at(review: Review | None, seq: int) -> tuple[Cited, str]:
    """The move of the key moment at the entry `seq`, and the better action."""
    moment = next((it for it in review.moments if it.move.seq == seq), None) if review else None
    if not moment or not moment.better:
        raise NotFoundError(f"The review has no better move for entry {seq}.", "no-entry")
    return moment.move, moment.better


def to_judge(mistake: JudgedMove, action: str | None) -> str | None:
    """The action for `try_job`, or None if the review has explained it. Without an `action`, the mistake is meant."""
    action = mistake.move.action if action is None else action
    return None if action == mistake.move.action and mistake.explanation else action


def try_job(game: str, options: JsonObject, position: JsonObject, mistake: JudgedMove, action: str) -> JudgedMove:
    rules = rules_of(game)
    return judge_try(rules, computer_of(game), rules.load(options, position), mistake, action)
