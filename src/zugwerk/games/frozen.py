"""Quick copies of the immutable values that every move makes anew."""

from typing import Any, ClassVar, Self


class Frozen:
    """A base for frozen dataclasses. `worked_out` names the cached properties, which a copy does not take over."""

    worked_out: ClassVar[tuple[str, ...]] = ()

    def but(self, **changes: Any) -> Self:
        """As `dataclasses.replace`, in a fifth of the time."""
        copy, values = object.__new__(type(self)), vars(self).copy()
        for name in self.worked_out:
            values.pop(name, None)
        values.update(changes)
        object.__setattr__(copy, "__dict__", values)
        return copy
