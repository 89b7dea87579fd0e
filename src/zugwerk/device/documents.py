"""What a device stores, as documents of named parts in JSON, so that a move writes only what it has changed.

The format is `zugwerk-device-game/1`. A key or a part may be added, if its absence has a meaning. Any other change
needs a new version, and the old must go on being read. `tests/fixtures/formats/` has a sample.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count, takewhile

from zugwerk.characters.chat import Message
from zugwerk.characters.memory import Memory
from zugwerk.characters.state import SocialState
from zugwerk.device.page import to_json
from zugwerk.errors import ConflictError, InputError
from zugwerk.games.adapting import Estimate
from zugwerk.games.game import JsonObject
from zugwerk.games.validation import Validator
from zugwerk.review.model import Review
from zugwerk.table import snapshot
from zugwerk.table.history import History
from zugwerk.table.model import Entry, Table

FORMAT = "zugwerk-device-game/1"

_STORED = Validator(lambda it: InputError(f"The stored game is damaged: {it.place} {it.complaint}.", "device-damaged"))


@dataclass(frozen=True)
class Social:
    """The characters' state, with the position after its last entry."""

    state: SocialState
    position: JsonObject


@dataclass(frozen=True)
class Game:
    """A table with all that belongs to it. `version` changes with each write.

    `key` is that of a person's last action. An erased message leaves None in `chat`.
    """

    table: Table
    history: History
    version: int = 0
    key: str | None = None
    chat: tuple[Message | None, ...] = ()
    social: Social | None = None
    review: Review | None = None

    @property
    def messages(self) -> list[Message]:
        return [message for message in self.chat if message]


@dataclass(frozen=True)
class Profile:
    """What outlasts a game: each character's memory of this device's person, and their strength in each game."""

    version: int = 0
    memories: Mapping[str, Memory] = field(default_factory=dict)
    estimates: Mapping[str, Estimate] = field(default_factory=dict)


def changed_parts(before: Game | None, after: Game) -> dict[str, str]:
    """The parts to write. An unchanged value is the very same object in both, which makes this quick."""
    parts: dict[str, object] = {}
    if before is None:
        parts["head"] = {"format": FORMAT, "options": after.table.options, "start": after.history.start}
    if before is None or after.table is not before.table:
        parts["table"] = {"snapshot": snapshot.dump(after.table), "key": after.key}
    for entry in after.history.entries[before.table.seq if before else 0 :]:
        parts[f"entry/{entry.seq}"] = entry
    earlier = before.chat if before else ()
    for index, message in enumerate(after.chat):
        if index >= len(earlier) or message is not earlier[index]:
            parts[f"message/{index + 1}"] = message
    if after.social is not (before and before.social):
        parts["characters"] = after.social
    if after.review is not (before and before.review):
        parts["review"] = after.review
    return {name: to_json(part) for name, part in parts.items()}


def read_game(table_id: str, version: int, parts: Mapping[str, str]) -> Game:
    """The inverse of `changed_parts`. An import may have given the document another id."""
    head, kept = _head(parts), json.loads(parts["table"])
    table = snapshot.load(kept["snapshot"] | {"id": table_id}, head["options"])
    entries = _STORED.read(list(_numbered(parts, "entry"))[: table.seq], Sequence[Entry], "entries")
    return Game(
        table,
        History(head["start"], entries),
        version,
        kept["key"],
        _STORED.read(list(_numbered(parts, "message")), tuple[Message | None, ...], "chat"),
        _STORED.read(json.loads(parts.get("characters", "null")), Social | None, "characters"),
        _STORED.read(json.loads(parts.get("review", "null")), Review | None, "review"),
    )


def profile_parts(profile: Profile) -> dict[str, str]:
    return {"head": to_json({"format": FORMAT, "memories": profile.memories, "estimates": profile.estimates})}


def read_profile(version: int, parts: Mapping[str, str]) -> Profile:
    """The inverse of `profile_parts`."""
    head = _head(parts)
    memories = {name: _STORED.read(memory, Memory, name) for name, memory in head["memories"].items()}
    estimates = {game: _STORED.read(estimate, Estimate, game) for game, estimate in head.get("estimates", {}).items()}
    return Profile(version, memories, estimates)


def _head(parts: Mapping[str, str]) -> JsonObject:
    head: JsonObject = json.loads(parts["head"])
    if head["format"] != FORMAT:
        raise ConflictError("A newer Zugwerk has stored this game. Reload the page to update.", "device-newer")
    return head


def _numbered(parts: Mapping[str, str], kind: str) -> Iterator[object]:
    names = takewhile(parts.__contains__, (f"{kind}/{number}" for number in count(1)))
    return (json.loads(parts[name]) for name in names)
