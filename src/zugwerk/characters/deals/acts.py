"""What a person does by tapping: offer, accept, decline, withdraw, end and threaten."""

from typing import Literal, TypeAlias

from zugwerk.characters import negotiation
from zugwerk.characters.context import MOST_OFFERS, Context
from zugwerk.characters.state import PactKind
from zugwerk.errors import ConflictError, ForbiddenError, InputError, LimitError
from zugwerk.table.model import Table

Act: TypeAlias = Literal["offer", "accept", "decline", "withdraw", "end", "threaten"]


def acting_seat(table: Table, player: str, seat: int | None) -> int:
    """With no `seat`, a player who has several acts for the one to move, or else for their first."""
    own = [it for it in table.seats_of(player) if seat in (None, it)]
    if not own:
        raise ForbiddenError("You have no such seat at this table.", "not-your-seat")
    if not table.started:
        raise ConflictError("The game begins when all seats are taken.", "not-started")
    return next((it for it in own if it == table.to_move), own[0])


def perform(context: Context, act: Act, seat: int, partner: int, target: int | None) -> None:
    """An act of the person at `seat` towards `partner`. A pact with no `target` is a truce.

    To accept is to name the terms too, so that nobody is bound by an offer that changed under their finger.
    """
    _require_players(context, seat, partner, target)
    state = context.state
    question = state.questions.get(seat)
    was_asked = question is not None and question.asker == partner
    offer = next(iter(state.open_offers(seat, partner)), None)
    if act == "end":
        _end(context, seat, partner)
    elif act == "threaten":
        _threaten(context, seat, partner)
    elif act == "offer" or (act == "accept" and offer and (offer.to, offer.target) == (seat, target)):
        _offer(context, seat, partner, target)
    elif offer and act == ("decline" if offer.to == seat else "withdraw"):
        offer.answer = "declined" if act == "decline" else "withdrawn"
        context.tell(seat, act, offer=offer.number, who=partner)
    elif not (act == "decline" and was_asked):
        raise ConflictError("No such offer is open any more.", "no-offer")
    if was_asked:
        del state.questions[seat]


def _require_players(context: Context, seat: int, partner: int, target: int | None) -> None:
    named = [seat, partner] if target is None else [seat, partner, target]
    if len(set(named)) < len(named) or not all(0 <= one < len(context.seats) for one in named):
        raise InputError("The partner and the target must be other seats at this table, and not the same.", "bad-deal")
    if context.situation.result:
        raise ConflictError("The game is over.", "game-over")
    if not set(named) <= set(context.situation.playing):
        raise ConflictError("A deal can name only players who are still in the game.", "player-out")
    if not context.can_hold((seat, partner), target):
        raise ConflictError("With only two players in the game, there are no deals.", "only-two")


def _offer(context: Context, seat: int, partner: int, target: int | None) -> None:
    """An offer that meets the partner's own accepts it."""
    state = context.state
    kind: PactKind = "truce" if target is None else "attack"
    earlier = next((offer for offer in state.open_offers(seat, partner) if offer.target == target), None)
    if earlier and earlier.seat == seat:
        return
    if not earlier and any((pact.kind, pact.target) == (kind, target) for pact in state.pacts_of(seat, partner)):
        raise ConflictError("You have this pact already.", "pact-exists")
    if not earlier:
        _require_room(context, seat)
    offer = context.propose(kind, seat, partner, target)
    context.tell(seat, f"{'accept' if earlier else 'offer'}-{kind}", offer=offer.number, who=partner, target=target)
    if partner in context.cast:
        negotiation.hear_offer(context, partner, seat, offer)
    elif earlier:
        context.promise(kind, seat, partner, target, offer)


def _end(context: Context, seat: int, partner: int) -> None:
    pacts = context.state.pacts_of(seat, partner)
    if not pacts:
        raise ConflictError("You have no pact with this player.", "no-pact")
    context.tell(seat, "end", who=partner)
    if partner in context.cast:
        negotiation.hear_cancel(context, partner, seat, None, None)
    else:
        for pact in pacts:
            context.end(pact, "cancelled", seat)


def _threaten(context: Context, seat: int, partner: int) -> None:
    if partner not in context.cast:
        raise InputError("Only a character answers a threat.", "bad-deal")
    _require_room(context, seat)
    context.tell(seat, "threaten", who=partner)
    negotiation.hear_threat(context, partner, seat, None)


def _require_room(context: Context, seat: int) -> None:
    if not context.may_offer(seat):
        raise LimitError(f"A player can make {MOST_OFFERS} offers in one game.", "many-deals", limit=MOST_OFFERS)
