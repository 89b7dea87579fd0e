"""Reading a record's past, from the differences alone: a game is never judged again in order to be shown."""

from collections.abc import Sequence
from dataclasses import dataclass

from zugwerk.games.game import JsonObject
from zugwerk.table.changes import patched
from zugwerk.table.model import Entry


@dataclass(frozen=True)
class History:
    """A game's first position, and every entry since."""

    start: JsonObject
    entries: Sequence[Entry]

    def position(self, seq: int) -> JsonObject:
        """The position after the entry `seq`; 0 is the start."""
        position: JsonObject = self.start
        for entry in self.entries[:seq]:
            position = patched(position, entry.changes)
        return position

    def line(self) -> list[Entry]:
        """The entries that stand: all but the takebacks, and what they took back."""
        line: list[Entry] = []
        for entry in self.entries:
            if entry.back_to is None:
                line.append(entry)
            while entry.back_to is not None and line and line[-1].seq > entry.back_to:
                line.pop()
        return line
