"""What the characters see of a game, whichever game it is."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from zugwerk.games.game import Game, Result
from zugwerk.table.model import Entry, EntryKind


@dataclass(frozen=True)
class Situation:
    """One moment. `standing` counts in clear leads, so that 1 means the same in every game."""

    playing: Sequence[int]
    standing: Sequence[float]
    result: Result | None = None

    @property
    def leader(self) -> int | None:
        """Who is clearly ahead of everyone else."""
        return self._apart(sorted(self.playing, key=lambda seat: -self.standing[seat]), 1)

    @property
    def straggler(self) -> int | None:
        """Who is clearly behind everyone else."""
        return self._apart(sorted(self.playing, key=lambda seat: self.standing[seat]), 1)

    def weakest(self, but: int | None = None) -> int | None:
        """Who is last, however narrowly."""
        return self._apart(sorted(set(self.playing) - {but}, key=lambda seat: self.standing[seat]), 1e-9)

    def strongest(self) -> int | None:
        """Who is first, however narrowly."""
        return self._apart(sorted(self.playing, key=lambda seat: -self.standing[seat]), 1e-9)

    def _apart(self, order: Sequence[int], gap: float) -> int | None:
        return order[0] if order[1:] and abs(self.standing[order[0]] - self.standing[order[1]]) >= gap else None


@dataclass(frozen=True)
class Event:
    """One entry of the record. `harm` is what each victim lost in standing: 0 for a mere threat or hindrance."""

    seq: int
    kind: EntryKind
    seat: int
    harm: Mapping[int, float]
    mishaps: Sequence[int] = ()
    # The seats that stopped playing, for good or ill.
    gone: Sequence[int] = ()
    # Whether the seat had no other move, or a computer made it in a person's place.
    forced: bool = False
    back_to: int | None = None


def situation_of(rules: Game[Any], state: Any, result: Result | None) -> Situation:
    return Situation(tuple(rules.playing(state)), [value / rules.clear_lead for value in rules.standing(state)], result)


def event_of(
    rules: Game[Any], state: Any, entry: Entry, before: Situation, after: Situation, blocked: Sequence[int] = ()
) -> Event:
    """What `entry` did to `state`. `blocked` are those whom it hindered at a cost to the mover."""
    victims = sorted({*rules.victims(state, entry.action), *blocked}) if entry.action else ()
    return Event(
        entry.seq,
        entry.kind,
        entry.seat,
        {seat: max(0.0, before.standing[seat] - after.standing[seat]) for seat in victims},
        [effect["seat"] for effect in entry.effects if effect["type"] in rules.mishaps],
        [seat for seat in before.playing if seat not in after.playing],
        forced=bool(victims) and (entry.note == "stand-in" or entry.kind == "lapse" or len(rules.legal(state)) == 1),
        back_to=entry.back_to,
    )
