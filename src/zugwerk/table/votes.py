"""What takes everyone's consent: a draw, a takeback, ending on the standings, or going on by correspondence."""

from dataclasses import replace

from zugwerk.errors import ConflictError, ForbiddenError
from zugwerk.games.game import Result, Step
from zugwerk.table.clock import Clock, Moment
from zugwerk.table.history import History
from zugwerk.table.model import Change, Proposal, ProposalKind, Table
from zugwerk.table.play import advance, require_started, require_unfinished


def propose(
    table: Table, history: History, player: str, kind: ProposalKind, seconds: float | None, now: Moment
) -> Change:
    """Ask the others. Where nobody else has a say, it is done at once."""
    require_unfinished(table)
    if table.trial:
        raise ForbiddenError("In a time trial every move counts. Start a new run instead.", "trial-proposal")
    own = table.seats_of(player)
    voters = _voters(table, kind)
    if not set(own) & set(voters):
        raise ForbiddenError("Only a player who is still in the game can propose this.", "not-your-seat")
    if kind in ("draw", "adjudication"):
        require_started(table)
    if table.proposal:
        if table.proposal.kind == kind and table.proposal.seconds == seconds and kind != "takeback":
            return answer(table, history, player, True, now)
        raise ConflictError("Another proposal is open. Answer or withdraw that first.", "proposal-open")
    if kind == "draw" and _a_computer_leads(table):
        raise ConflictError("The computer is ahead, and declines the draw.", "draw-declined")
    seat, back_to = _last_move_of(own, history) if kind == "takeback" else (min(set(own) & set(voters)), None)
    proposal = Proposal(kind, seat, tuple(voter for voter in voters if voter not in own), back_to, seconds)
    return _settle(replace(table, declined=None), history, proposal, now)


def answer(table: Table, history: History, player: str, agrees: bool, now: Moment) -> Change:
    """Agree to the open proposal, or decline or withdraw it."""
    if table.proposal is None:
        raise ConflictError("No proposal is open any more.", "no-proposal")
    own = table.seats_of(player)
    if not set(own) & set(_voters(table, table.proposal.kind)):
        raise ForbiddenError("Only a player who is still in the game has a say.", "not-your-seat")
    if not agrees:
        declined = None if table.proposal.seat in own else replace(table.proposal, waiting=(own[0],))
        return Change(replace(table, proposal=None, declined=declined))
    waiting = tuple(seat for seat in table.proposal.waiting if seat not in own)
    return _settle(table, history, replace(table.proposal, waiting=waiting), now)


def drawn(table: Table) -> Result:
    """Those who still play share a place; those who have finished or are out keep theirs."""
    playing = table.rules.playing(table.state)
    places = table.rules.adjudicate(table.state).places
    shared = min(places[seat] for seat in playing)
    places = tuple(shared if seat in playing else place for seat, place in enumerate(places))
    return Result(
        "draw", tuple(seat for seat, place in enumerate(places) if place == 1 and seat not in playing), places
    )


def _settle(table: Table, history: History, proposal: Proposal, now: Moment) -> Change:
    if proposal.waiting:
        return Change(replace(table, proposal=proposal))
    table = replace(table, proposal=None)
    if proposal.kind == "correspondence":
        clock = Clock("correspondence", proposal.seconds).wound(len(table.seats))
        return Change(replace(table, clock=clock, paused=False).resumed(now))
    if proposal.kind == "takeback":
        assert proposal.back_to is not None
        earlier = table.rules.load(table.options, history.position(proposal.back_to))
        table = replace(table, clock=_clock_after(proposal.back_to, table.clock, history))
        table, entry = advance(table.unrated("takeback"), Step(earlier), now, "takeback", proposal.seat)
        assert entry
        return Change(table, replace(entry, back_to=proposal.back_to))
    result = drawn(table) if proposal.kind == "draw" else table.rules.adjudicate(table.state)
    return advance(table, Step(table.state), now, proposal.kind, proposal.seat, result=result)


def _clock_after(seq: int, clock: Clock, history: History) -> Clock:
    """The clock as it stood after the entry `seq`. Entries of the first release do not say, and then it runs on."""
    if seq == 0 or clock.kind != "game":
        return clock.wound(len(clock.left))
    left = history.entries[seq - 1].left
    return replace(clock, left=left, since=None) if left else clock


def _voters(table: Table, kind: ProposalKind) -> list[int]:
    """The people who still play. A takeback can bring a player back or undo their finish, so there all have a say."""
    seats = range(len(table.seats)) if kind == "takeback" else table.rules.playing(table.state)
    return [seat for seat in seats if table.seats[seat].player]


def _a_computer_leads(table: Table) -> bool:
    standing = table.rules.standing(table.state)
    playing = table.rules.playing(table.state)
    people = [standing[seat] for seat in playing if table.seats[seat].kind != "bot"]
    return any(standing[seat] > max(people) for seat in playing)


def _last_move_of(own: list[int], history: History) -> tuple[int, int]:
    """The seat that made a player's last move, and the entry before it."""
    for entry in reversed(history.line()):
        if entry.kind == "leave":
            raise ConflictError("A player has left since your last move, which cannot be undone.", "no-takeback")
        if entry.seat in own:
            return entry.seat, entry.seq - 1
    raise ConflictError("You have no move to take back.", "no-takeback")
