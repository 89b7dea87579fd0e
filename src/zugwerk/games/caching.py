"""`cached_property` as it is from Python 3.12 on.

In 3.11 all instances share one lock, so a thread that measures a large track would hold up every other table.
"""

import functools
from typing import TYPE_CHECKING, Any

__all__ = ["cached_property"]


class _Unlocked(functools.cached_property[Any]):
    def __get__(self, instance: Any, owner: type | None = None) -> Any:
        if instance is None:
            return self
        value = vars(instance)[self.attrname] = self.func(instance)
        return value


if TYPE_CHECKING:
    from functools import cached_property
else:
    cached_property = _Unlocked
