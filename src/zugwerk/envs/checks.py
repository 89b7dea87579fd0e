"""Refusals of what an environment cannot take."""

from collections.abc import Mapping
from math import isfinite
from numbers import Integral, Real
from typing import Any

import numpy as np

from zugwerk.errors import InputError

MOST_ENVS = 16_384


def plain(value: Any) -> Any:
    """A sweep over settings, or a sample of a space, gives NumPy's numbers."""
    return value.item() if isinstance(value, np.generic) else value


def require_whole(name: str, value: Any, least: int, most: int) -> int:
    if not isinstance(value, Integral) or isinstance(value, bool) or not least <= int(value) <= most:
        raise InputError(f"{name} is a whole number from {least} to {most}, not {value!r}.")
    return int(value)


def require_weight(name: str, value: Any) -> float:
    if not isinstance(value, Real) or not isfinite(value) or value < 0:
        raise InputError(f"{name} is a number of at least 0, not {value!r}.")
    return float(value)


def require_action(action: Any, count: int) -> int:
    """A policy's answer to one observation is often an array without dimensions."""
    is_wrapped = isinstance(action, np.ndarray) and not action.ndim
    return require_whole("An action", action.item() if is_wrapped else action, 0, count - 1)


def require_render_mode(mode: str | None, metadata: Mapping[str, Any]) -> str | None:
    if mode not in (None, *metadata["render_modes"]):
        raise InputError(f"There is no render mode {mode!r}; choose {', '.join(metadata['render_modes'])} or None.")
    return mode
