"""Building a review. It takes the game's computer and some seconds, so it belongs in a worker."""

from collections.abc import Callable, Mapping, Sequence
from statistics import median

from zugwerk.characters.state import Pact
from zugwerk.games.registry import computer_of, rules_of
from zugwerk.review import psychology
from zugwerk.review.analysis import Analysis, analyse
from zugwerk.review.mistakes import mistakes_in
from zugwerk.review.model import Figures, Review
from zugwerk.review.moments import key_moments
from zugwerk.review.promises import promises_in, said_against_done
from zugwerk.table.record import Record

# Its share of the time. The rest goes to explaining the mistakes.
_ANALYSIS = 0.8


def build_review(
    record: Record,
    pacts: Sequence[Pact] = (),
    quotes: Mapping[int, Sequence[int]] | None = None,
    seconds: float = 20,
    progress: Callable[[float], None] = lambda share: None,
) -> Review:
    """The review of a game, with the pacts that were made in it."""
    computer = computer_of(record.game)
    game = analyse(record, rules_of(record.game), computer, seconds, lambda share: progress(_ANALYSIS * share))
    mistakes = mistakes_in(game, computer, seconds / 2, lambda share: progress(1 - (1 - _ANALYSIS) * (1 - share)))
    promises = promises_in(game, pacts, quotes or {})
    findings = (
        *psychology.revenge(game),
        *psychology.nerves(game, computer.blunder),
        *psychology.silent_alliances(game, promises),
        *said_against_done(game, promises),
    )
    return Review(
        format=1,
        unit=computer.unit,
        seqs=tuple(move.seq for move in game.moves),
        chart=tuple(game.chart),
        moments=tuple(key_moments(game, computer.blunder, mistakes)),
        findings=findings,
        promises=tuple(promises),
        figures=tuple(_figures(game, seat, computer.blunder) for seat in range(len(record.seats))),
        judged=all(turn.judged for turn in game.turns),
        mistakes=tuple(mistakes),
    )


def _figures(game: Analysis, seat: int, blunder: float) -> Figures:
    turns = [turn for turn in game.turns if turn.seat == seat]
    times = [turn.seconds for turn in turns if turn.by_person]
    return Figures(
        moves=len(turns),
        sound=sum(turn.appraisal.grade(turn.move.action or "", blunder) in ("best", "sound") for turn in turns),
        blunders=sum(turn.appraisal.loss >= blunder for turn in turns),
        attacks=sum(bool(turn.hurt) for turn in turns),
        seconds=round(median(times), 1) if times else None,
    )
