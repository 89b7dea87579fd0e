"""The riders: whose throw it is, and who holds a wildcard."""

from math import ceil
from typing import NamedTuple

from zugwerk.errors import IllegalActionError
from zugwerk.games.gravel.settings import MOST_RIDERS, Settings


class Draw(NamedTuple):
    """A round of W20 throws for the wildcards that are still to be had."""

    wildcards: int
    candidates: tuple[str, ...]
    faces: tuple[int, ...] = ()


class Group(NamedTuple):
    riders: tuple[str, ...] = ()
    rollers: tuple[str, ...] = ()
    """The pool, beginning with whoever throws next."""
    holders: tuple[str, ...] = ()
    spent: tuple[str, ...] = ()
    draw: Draw | None = None

    @property
    def roller(self) -> str | None:
        return self.rollers[0] if self.rollers else None

    def after_throw(self) -> "Group":
        return self._replace(rollers=self.rollers[1:] + self.rollers[:1]) if self.rollers else self

    def after_veto(self, rider: str) -> "Group":
        return self._replace(holders=_without(self.holders, rider), spent=(*self.spent, rider))

    def joined_by(self, rider: str, roller: bool) -> "Group":
        if rider in self.riders:
            raise IllegalActionError(f"{rider} is riding already.", "gravel-rider-known", rider=rider)
        if len(self.riders) >= MOST_RIDERS:
            raise IllegalActionError(f"The app keeps at most {MOST_RIDERS} names.", "gravel-group-full")
        return self._replace(riders=(*self.riders, rider), rollers=self.rollers + (rider,) * roller)

    def left_by(self, rider: str) -> "Group":
        """The group without `rider`, whose wildcard leaves too. If that empties the pool, the next rider rolls."""
        if rider not in self.riders:
            raise IllegalActionError(f"{rider} is not in the group.", "gravel-rider-unknown", rider=rider)
        riders = _without(self.riders, rider)
        rollers = _without(self.rollers, rider) or riders[:1]
        group = self._replace(riders=riders, rollers=rollers, holders=_without(self.holders, rider))
        if not self.draw:
            return group
        wildcards, candidates, faces = self.draw
        kept = tuple(face for name, face in zip(candidates, faces, strict=False) if name != rider)
        return group._drawing(Draw(wildcards, _without(candidates, rider), kept))

    def after_drawing(self, face: int) -> "Group":
        assert self.draw
        return self._drawing(self.draw._replace(faces=(*self.draw.faces, face)))

    def _drawing(self, draw: Draw) -> "Group":
        """Hand out the wildcards that `draw` has decided. Those tied for the last ones throw again."""
        wildcards, candidates, faces = draw
        if len(candidates) <= wildcards:
            return self._replace(holders=self.holders + candidates, draw=None)
        if wildcards == 0:
            return self._replace(draw=None)
        if len(faces) < len(candidates):
            return self._replace(draw=draw)
        lowest_winning = sorted(faces)[-wildcards]
        above = tuple(name for name, face in zip(candidates, faces, strict=True) if face > lowest_winning)
        tied = tuple(name for name, face in zip(candidates, faces, strict=True) if face == lowest_winning)
        return self._replace(holders=self.holders + above)._drawing(Draw(wildcards - len(above), tied))


def initial_group(settings: Settings) -> Group:
    """The group before the ride. Wildcards go to riders outside the pool, to rollers only if those are too few."""
    group = Group(settings.riders, settings.rollers)
    if not settings.wildcards:
        return group
    wildcards = ceil(len(settings.rollers) * settings.wildcard_share / 100)
    outside = tuple(rider for rider in settings.riders if rider not in settings.rollers)
    if len(outside) >= wildcards:
        return group._drawing(Draw(wildcards, outside))
    return group._replace(holders=outside)._drawing(Draw(wildcards - len(outside), settings.rollers))


def _without(names: tuple[str, ...], name: str) -> tuple[str, ...]:
    return tuple(each for each in names if each != name)
