"""A statement takes only so many parameters."""

from collections.abc import Iterator, Sequence

_IDS_A_STATEMENT = 5000


def in_batches(ids: Sequence[str]) -> Iterator[Sequence[str]]:
    return (ids[first : first + _IDS_A_STATEMENT] for first in range(0, len(ids), _IDS_A_STATEMENT))
