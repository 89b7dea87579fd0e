"""Caches for the rules, which may be asked from several threads."""

import functools
import threading
import weakref
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

__all__ = ["SizedCache", "cached_per_instance", "cached_property"]

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")
Function = TypeVar("Function", bound=Callable[..., Any])


class SizedCache(Generic[Key, Value]):
    """Keeps the values that were used last, up to `budget` bytes, and the newest whatever its size."""

    def __init__(self, budget: int) -> None:
        self.size = 0
        self._budget = budget
        self._kept: OrderedDict[Key, tuple[Value, int]] = OrderedDict()
        self._lock = threading.RLock()

    def get(self, key: Key) -> Value | None:
        with self._lock:
            if (kept := self._kept.get(key)) is None:
                return None
            self._kept.move_to_end(key)
            return kept[0]

    def put(self, key: Key, value: Value, size: int) -> None:
        with self._lock:
            self.discard(key)
            self._kept[key] = value, size
            self.size += size
            while self.size > self._budget and len(self._kept) > 1:
                self.discard(next(iter(self._kept)))

    def discard(self, key: Key) -> None:
        with self._lock:
            self.size -= self._kept.pop(key, (None, 0))[1]


def cached_per_instance(maxsize: int) -> Callable[[Function], Function]:
    """`lru_cache`, kept on the function's first argument and freed with it. The answers must not refer to that."""

    def decorate(function: Function) -> Function:
        name = f"{function.__name__}_cache"

        @functools.wraps(function)
        def cached(owner: Any, *arguments: Any) -> Any:
            if name not in vars(owner):
                # A strong reference would be a cycle, which a server collects only now and then.
                weakly = weakref.ref(owner)
                vars(owner)[name] = functools.lru_cache(maxsize)(lambda *given: function(weakly(), *given))
            return vars(owner)[name](*arguments)

        return cast(Function, cached)

    return decorate


class _Unlocked(functools.cached_property[Any]):
    """As it is from Python 3.12 on. In 3.11 all instances share one lock, so one large track would hold up all."""

    def __get__(self, instance: Any, owner: type | None = None) -> Any:
        if instance is None:
            return self
        value = vars(instance)[self.attrname] = self.func(instance)
        return value


if TYPE_CHECKING:
    from functools import cached_property
else:
    cached_property = _Unlocked
