"""Pacts and feuds in a save file."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from zugwerk.characters.cast import NAMES
from zugwerk.characters.deals.takebacks import MOST_CHECKPOINTS, checkpoint_of
from zugwerk.characters.state import Checkpoint, Grudges, Mind, Pact, PactOffer, SocialState
from zugwerk.table.record import Record, damaged

_LARGEST = 1_000_000
_LONGEST_LOG = 2000


@dataclass(frozen=True)
class SavedDeals:
    """The log of deals and the characters' grudges, as of the entry `seq`. It has no chat, and no secret plan."""

    seq: int
    round: float
    offers: tuple[PactOffer, ...]
    pacts: tuple[Pact, ...]
    grudges: dict[int, Grudges]
    checkpoints: tuple[Checkpoint, ...]


@dataclass(frozen=True)
class SaveFile(Record):
    """A game's record, with its deals if it had any, or a grudge."""

    deals: SavedDeals | None = None


def save_file(record: Record, state: SocialState | None) -> SaveFile:
    """`state` may lag behind the record, since it catches up once it is loaded, but must not be ahead."""
    grudges = checkpoint_of(state).grudges if state else {}
    if not state or not (state.offers or state.pacts or grudges):
        return SaveFile(**vars(record))
    offers, pacts = _without_private_parts(state.offers, state.pacts)
    deals = SavedDeals(state.seq, state.round, tuple(offers), tuple(pacts), grudges, tuple(state.checkpoints))
    return SaveFile(**vars(record), deals=deals)


def state_in(file: SaveFile) -> SocialState | None:
    """The state that a new table starts with. Raises `InputError` if the deals do not fit the game."""
    if not (deals := file.deals):
        return None
    for part, fits in _checks(file, deals):
        if not fits:
            raise damaged(f"deals.{part}", f"The save file is damaged: deals.{part} does not fit the game.")
    offers, pacts = _without_private_parts(deals.offers, deals.pacts)
    minds = {seat: Mind(anger=dict(it.anger), feud=it.feud) for seat, it in deals.grudges.items()}
    return SocialState(
        seq=deals.seq, round=deals.round, minds=minds, offers=offers, pacts=pacts, checkpoints=list(deals.checkpoints)
    )


def _without_private_parts(offers: Sequence[PactOffer], pacts: Sequence[Pact]) -> tuple[list[PactOffer], list[Pact]]:
    """Messages and memories stay at their own table, and a planned betrayal is secret."""
    return (
        [replace(offer, message=None) for offer in offers],
        [replace(pact, message=None, traitor=None, remembered=False) for pact in pacts],
    )


def _checks(file: SaveFile, deals: SavedDeals) -> Iterator[tuple[str, bool]]:
    seats = set(range(len(file.seats)))
    cast = {index for index, seat in enumerate(file.seats) if seat.level and seat.character in NAMES}

    def are_sides(one: int, other: int, target: int | None) -> bool:
        return one != other and {one, other} <= seats and target in (None, *seats)

    def are_times(seq: int, *rounds: float) -> bool:
        return 0 <= seq <= deals.seq and all(0 <= it < _LARGEST for it in rounds)

    def are_grudges(grudges: dict[int, Grudges]) -> bool:
        return set(grudges) <= cast and all(
            it.feud in (None, *it.anger) and all(seat in seats and abs(it.anger[seat]) < _LARGEST for seat in it.anger)
            for it in grudges.values()
        )

    yield "seq", deals.seq <= len(file.entries) and are_times(deals.seq, deals.round)
    yield "offers", len(deals.offers) <= _LONGEST_LOG
    yield "pacts", len(deals.pacts) <= _LONGEST_LOG
    yield "checkpoints", len(deals.checkpoints) <= MOST_CHECKPOINTS
    yield "grudges", are_grudges(deals.grudges)
    for index, offer in enumerate(deals.offers):
        has_terms = offer.answer is not None or offer.kind == ("truce" if offer.target is None else "attack")
        fits = are_sides(offer.seat, offer.to, offer.target) and are_times(offer.made, offer.until)
        yield f"offers.{index}", fits and has_terms and offer.number == index + 1
    for index, pact in enumerate(deals.pacts):
        has_terms = (pact.kind == "attack") == (pact.target is not None) and pact.target not in pact.sides
        fits = are_sides(*pact.sides, pact.target) and are_times(pact.made, pact.began, pact.until)
        ends = (pact.ended is None) == (pact.ending is None) and are_times(pact.ended or 0)
        is_known = {*pact.warned, pact.ended_by} <= {*seats, None} and 0 <= (pact.offer or 0) <= len(deals.offers)
        yield f"pacts.{index}", fits and has_terms and ends and is_known
    for index, checkpoint in enumerate(deals.checkpoints):
        is_known = all(set(warned) <= seats for warned in checkpoint.warned.values())
        fits = are_times(checkpoint.seq, checkpoint.round) and are_grudges(checkpoint.grudges)
        yield f"checkpoints.{index}", fits and is_known
