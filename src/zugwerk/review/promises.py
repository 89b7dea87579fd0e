"""Said against done: what was promised in the chat, and what the moves made of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from statistics import mean

from zugwerk.characters.context import PACT_LASTS
from zugwerk.characters.language.meaning import Meaning, understand
from zugwerk.characters.language.mentions import Audience
from zugwerk.characters.state import Pact
from zugwerk.review.analysis import Analysis, Turn
from zugwerk.review.model import Finding, Promise, PromiseKind
from zugwerk.review.psychology import from_contrast
from zugwerk.review.significance import RISK, contrast, odds_of_accidents
from zugwerk.table.record import RecordedSeat

# With fewer chances than this to hurt the target, not doing so says nothing.
_FEWEST_CHANCES = 3


@dataclass(frozen=True)
class Message:
    """A person's message, written after the entry `seq`."""

    number: int
    seq: int
    seat: int
    text: str


def promises_in(
    game: Analysis, seats: Sequence[RecordedSeat], chat: Sequence[Message], pacts: Sequence[Pact]
) -> list[Promise]:
    """The characters' pacts as they were logged, and what people promised each other or threatened."""
    colours, names = [seat.colour for seat in seats], [[seat.name, seat.character or ""] for seat in seats]
    read = [(said, understand(said.text, Audience(said.seat, colours, names))) for said in chat]
    people = [index for index, seat in enumerate(seats) if seat.level is None]
    found = [_from_pact(game, pact) for pact in pacts]
    for index, (said, meaning) in enumerate(read):
        promise = _from_words(game, said, meaning, people, read[index + 1 :])
        if promise and not any(_repeats(promise, earlier) for earlier in found):
            found.append(promise)
    played_under = (promise for promise in found if any(_holds(promise, turn) for turn in game.turns))
    return sorted((_judged(game, promise) for promise in played_under), key=lambda promise: promise.made)


def said_against_done(game: Analysis, promises: Sequence[Promise]) -> Iterator[Finding]:
    """Players whose moves went with their words, or against them, more than chance explains."""
    bound = {
        seat: own
        for seat in range(len(game.chart[0]))
        if (own := [promise for promise in promises if promise.kind != "threat" and _binds(promise, seat)])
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


def _from_pact(game: Analysis, pact: Pact) -> Promise:
    seat, partner = pact.sides if pact.kind == "mercy" else reversed(pact.sides)
    kind: PromiseKind = "attack" if pact.kind == "attack" else "truce"
    until = game.moves[-1].seq if pact.ended is None and game.moves else pact.ended or 0
    promise = Promise(kind, seat, partner, pact.target, pact.kind != "mercy", pact.made, until, pact.message)
    breach = next((move for move in game.moves if move.seq == pact.ended), None)
    if pact.ending == "broken" and breach:
        return replace(promise, outcome="broken", move=breach)
    return promise if pact.ending in (None, "kept") else replace(promise, outcome="cancelled")


def _from_words(
    game: Analysis,
    said: Message,
    meaning: Meaning,
    people: Sequence[int],
    later: Sequence[tuple[Message, Meaning]],
) -> Promise | None:
    """An offer to a character binds nobody unless it became a pact, so here only those to people count."""
    others = [seat for seat in people if seat != said.seat]
    listener = meaning.to[0] if meaning.to else others[0] if len(others) == 1 else None
    own_turns = [turn.move.seq for turn in game.turns if turn.seat == said.seat and turn.move.seq > said.seq]
    if not meaning.sure or not own_turns:
        return None
    until = own_turns[:PACT_LASTS][-1]
    if meaning.intent == "threat" and (target := listener if meaning.target is None else meaning.target) is not None:
        return Promise("threat", said.seat, None, target, False, said.seq, until, said.number)
    if meaning.intent == "attack" and meaning.target is not None and others and listener in (None, *others):
        partner = None if listener == meaning.target or not meaning.to else listener
        promise = Promise("attack", said.seat, partner, meaning.target, False, said.seq, until, said.number)
    elif meaning.intent == "truce" and listener in others:
        promise = Promise("truce", said.seat, listener, None, False, said.seq, until, said.number)
    else:
        return None
    return _as_answered(game, promise, later)


def _as_answered(game: Analysis, promise: Promise, later: Sequence[tuple[Message, Meaning]]) -> Promise:
    """A yes binds the partner too. A no, a cancellation, or a blow from a partner who never agreed, ends it."""
    sides = (promise.seat, promise.partner)
    for said, meaning in later:
        if said.seq >= promise.until or said.seat not in sides or not set(meaning.to) <= set(sides):
            continue
        is_answer = said.seat == promise.partner and not promise.mutual
        if meaning.intent == "cancel" or (is_answer and meaning.topic == "no"):
            promise = replace(promise, until=said.seq, outcome="cancelled")
        elif is_answer and (meaning.topic == "yes" or meaning.intent == promise.kind):
            promise = replace(promise, mutual=True)
    blows = (
        turn
        for turn in game.turns
        if _holds(promise, turn) and {turn.seat, *turn.hurt} >= set(sides) and turn.seat in sides
    )
    first = next(blows, None)
    if first and not _binds(promise, first.seat):
        return replace(promise, until=first.move.seq, outcome="cancelled")
    return replace(promise, outcome="broken", move=first.move) if first else promise


def _judged(game: Analysis, promise: Promise) -> Promise:
    if promise.outcome != "kept" or promise.target is None:
        return promise
    turns = [turn for turn in game.turns if _holds(promise, turn) and _binds(promise, turn.seat)]
    if blow := next((turn.move for turn in turns if promise.target in turn.hurt), None):
        return replace(promise, move=blow)
    chances = sum(promise.target in turn.exposure for turn in turns)
    return replace(promise, outcome="empty") if chances >= _FEWEST_CHANCES or promise.kind == "threat" else promise


def _repeats(promise: Promise, earlier: Promise) -> bool:
    same = (promise.kind, promise.target, {promise.seat, promise.partner}) == (
        earlier.kind,
        earlier.target,
        {earlier.seat, earlier.partner},
    )
    return same and earlier.made <= promise.made < earlier.until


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
    return tuple(promise.message for promise in promises if promise.message is not None)
