"""The report that Zugwerk writes itself. Its sentences are also all that a language model is told."""

from collections import Counter
from collections.abc import Iterator
from typing import TypeAlias

from zugwerk.games.game import Result
from zugwerk.review.model import Figures
from zugwerk.review.wording import Wording

# By section, its paragraphs; a paragraph is a list of statements.
Report: TypeAlias = dict[str, list[list[str]]]

_MOST_PROMISES = 6
_WORTH_TELLING = 2
_FEWEST_MOVES_TO_PRAISE = 5


def plain_report(words: Wording, result: Result) -> Report:
    """The whole story, from the review alone."""
    review = words.review
    moments = [words.moment(moment, review.moments[:index]) for index, moment in enumerate(review.moments)]
    findings = [[words.finding(finding)] for finding in review.findings] or [[words.say("finding.none")]]
    telling = sorted(review.promises, key=lambda promise: (promise.outcome != "broken", not promise.messages))
    promises = [words.promise(promise) for promise in review.promises if promise in telling[:_MOST_PROMISES]]
    order = sorted(range(len(review.figures)), key=lambda seat: result.places[seat])
    return {
        "overview": [[*_outcome(words, result, order), *_course(words, result)]],
        "moments": [moments[start : start + 3] for start in range(0, len(moments), 3)] or [[words.say("moment.none")]],
        "players": [list(_portrait(words, seat)) for seat in order],
        "psychology": findings + ([promises] if promises else []),
    }


def _outcome(words: Wording, result: Result, order: list[int]) -> Iterator[str]:
    count, winners = sum(figures.moves for figures in words.review.figures), result.winners
    if len(winners) != 1:
        yield words.say("overview.shared" if winners and count > 1 else "overview.nobody", winners, count=count)
        return
    key = "solo" if len(order) == 1 else "won" if count > len(order) else "won-early"
    yield words.say(f"overview.{key}", winners, count=count)
    if order[1:] and len(set(result.places)) == len(order):
        yield words.say("overview.behind" if order[2:] else "overview.runner-up", order[1:])


def _course(words: Wording, result: Result) -> Iterator[str]:
    chart = words.review.chart
    if len(chart[0]) == 1:
        return
    turns = [(moment.move.number, moment.leader) for moment in words.review.moments if moment.leader is not None]
    if not turns:
        yield words.say("overview.level")
        return
    ahead = Counter(seat for row in chart[1:] for seat in range(len(row)) if _deficit(row, seat) < 0)
    leader, rows = ahead.most_common(1)[0]
    yield words.say("overview.led", [leader], share=words.share(rows / (len(chart) - 1)))
    for winner in result.winners[:1]:
        # Measured between rounds, when nobody is in the middle of an exchange.
        deficit, number = max((_deficit(chart[index], winner), index) for index in range(0, len(chart), len(chart[0])))
        if winner != leader and deficit >= _WORTH_TELLING:
            yield words.say("overview.comeback", [winner], amount=words.amount(round(deficit)), number=number)


def _deficit(row: tuple[float | None, ...], seat: int) -> float:
    """How far `seat` is behind the best of the others."""
    own, others = row[seat], [value for other, value in enumerate(row) if other != seat and value is not None]
    return max(others) - own if others and own is not None else 0


def _portrait(words: Wording, seat: int) -> Iterator[str]:
    own = words.review.figures[seat]
    others = [figures for other, figures in enumerate(words.review.figures) if other != seat and figures.moves]
    if not own.moves:
        yield words.say("player.idle", [seat])
        return
    if words.review.judged:
        key = ("clean", "slip", "slips")[min(own.blunders, 2)]
        is_soundest = others and all(_is_more_accurate(own, other) for other in others)
        subject = words.say("player.soundest" if is_soundest else "word.who", [seat])
        yield words.say(f"player.{key}", subject=subject, share=words.share(own.sound / own.moves), count=own.blunders)
    else:
        yield words.say("player.unjudged" if own.moves > 1 else "player.unjudged-once", [seat], count=own.moves)
    if others and own.attacks > max(1, *(other.attacks for other in others)):
        yield words.say("player.fiercest", [seat], count=own.attacks)
    if own.seconds:
        yield words.say("player.pace", seconds=words.number(own.seconds))


def _is_more_accurate(own: Figures, other: Figures) -> bool:
    """Where the blunders and the sound moves disagree, neither is: in a lost position even a blind move is sound."""
    return (
        own.moves >= _FEWEST_MOVES_TO_PRAISE
        and own.blunders <= other.blunders
        and own.blunders / own.moves <= other.blunders / other.moves
        and own.sound / own.moves > other.sound / other.moves
    )
