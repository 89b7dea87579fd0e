"""Said against done: the pacts in the log of deals, and what the moves made of them. Chat is never read."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from statistics import mean

from zugwerk.characters.state import Pact
from zugwerk.review.analysis import Analysis, Turn
from zugwerk.review.model import Finding, Promise, PromiseKind
from zugwerk.review.psychology import from_contrast
from zugwerk.review.significance import RISK, contrast, odds_of_accidents

# With fewer chances than this to hurt the target, not doing so says nothing.
_FEWEST_CHANCES = 3


def promises_in(game: Analysis, pacts: Sequence[Pact], quotes: Mapping[int, Sequence[int]]) -> list[Promise]:
    """The pacts under which a move was made. `quotes` has, for each offer, the lines that made and answered it."""
    found = (_from_pact(game, pact, quotes.get(pact.offer or 0, ())) for pact in pacts if pact.ending != "undone")
    played_under = (promise for promise in found if any(_holds(promise, turn) for turn in game.turns))
    return sorted((_judged(game, promise) for promise in played_under), key=lambda promise: promise.made)


def said_against_done(game: Analysis, promises: Sequence[Promise]) -> Iterator[Finding]:
    """Players whose moves went with their words, or against them, more than chance explains."""
    bound = {
        seat: own
        for seat in range(len(game.chart[0]))
        if (own := [promise for promise in promises if _binds(promise, seat)])
    }
    for seat, own in bound.items():
        risk, turns = RISK / len(bound), [turn for turn in game.turns if turn.seat == seat]
        to_spare, to_hunt = ([it for it in own if _whom(it, seat, role) is not None] for role in ("partner", "target"))
        spared, hunted = (contrast(turns, partial(_is_meant, own, role)) for role in ("partner", "target"))
        if any(promise.outcome == "broken" and promise.move and promise.move.seat == seat for promise in own):
            yield from _breaches(seat, turns, to_spare, risk)
        elif spared.fewer < risk:
            yield from_contrast("word-kept", (seat,), spared, False, _messages(to_spare))
        if min(hunted.more, hunted.fewer) < risk / 2:
            acted = hunted.more < hunted.fewer
            yield from_contrast("word-acted" if acted else "word-empty", (seat,), hunted, acted, _messages(to_hunt))


def _breaches(seat: int, turns: Sequence[Turn], promises: Sequence[Promise], risk: float) -> Iterator[Finding]:
    """Blows against a partner, if they are too many to be slips."""
    chances = [
        (turn, rival, share)
        for turn in turns
        for rival, share in turn.exposure.items()
        if _is_meant(promises, "partner", turn, rival)
    ]
    blows, shares = tuple(turn.move for turn, rival, _ in chances if rival in turn.hurt), [it[2] for it in chances]
    if blows and (chance := odds_of_accidents(shares, len(blows))) < risk:
        messages = _messages([promise for promise in promises if promise.outcome == "broken"])
        yield Finding(
            "word-broken",
            (seat,),
            len(blows),
            len(shares),
            len(blows) / len(shares),
            mean(shares),
            chance,
            blows,
            messages,
        )


def _from_pact(game: Analysis, pact: Pact, lines: Sequence[int]) -> Promise:
    seat, partner = pact.sides if pact.kind == "mercy" else reversed(pact.sides)
    kind: PromiseKind = "attack" if pact.kind == "attack" else "truce"
    until = game.moves[-1].seq if pact.ended is None and game.moves else pact.ended or 0
    promise = Promise(kind, seat, partner, pact.target, pact.kind != "mercy", pact.made, until, pact.message)
    promise = replace(promise, messages=tuple(sorted({*lines} if pact.message is None else {*lines, pact.message})))
    breach = next((move for move in game.moves if move.seq == pact.ended), None)
    if pact.ending == "broken" and breach:
        return replace(promise, outcome="broken", move=breach)
    return promise if pact.ending in (None, "kept") else replace(promise, outcome="cancelled")


def _judged(game: Analysis, promise: Promise) -> Promise:
    if promise.outcome != "kept" or promise.target is None:
        return promise
    turns = [turn for turn in game.turns if _holds(promise, turn) and _binds(promise, turn.seat)]
    if blow := next((turn.move for turn in turns if promise.target in turn.hurt), None):
        return replace(promise, move=blow)
    chances = sum(promise.target in turn.exposure for turn in turns)
    return replace(promise, outcome="empty") if chances >= _FEWEST_CHANCES else promise


def _holds(promise: Promise, turn: Turn) -> bool:
    return promise.made < turn.move.seq <= promise.until


def _binds(promise: Promise, seat: int) -> bool:
    return seat == promise.seat or (promise.mutual and seat == promise.partner)


def _whom(promise: Promise, seat: int, role: str) -> int | None:
    return promise.target if role == "target" else promise.partner if seat == promise.seat else promise.seat


def _is_meant(promises: Sequence[Promise], role: str, turn: Turn, rival: int) -> bool:
    """Whether the mover had `rival` as their partner, or as their target. A breach releases the one who suffered it."""

    def holds(promise: Promise) -> bool:
        breach = promise.move if promise.outcome == "broken" else None
        return _holds(promise, turn) and not (breach and breach.seat != turn.seat and breach.seq < turn.move.seq)

    return any(holds(promise) and _whom(promise, turn.seat, role) == rival for promise in promises)


def _messages(promises: Sequence[Promise]) -> tuple[int, ...]:
    return tuple(message for promise in promises for message in promise.messages)
