"""A ride is its log: the settings and the numbered actions rebuild it, and the effects show it without a map."""

from copy import deepcopy
from typing import Any

from zugwerk.errors import IllegalActionError, InputError
from zugwerk.games.gravel import geo
from zugwerk.games.gravel.log.record import (
    FORMAT,
    MOST_ENTRIES,
    RULES_REVISION,
    VERSION,
    Entry,
    MapInfo,
    Status,
    Summary,
    check_record,
    undone_by,
)
from zugwerk.games.gravel.pack.model import Pack
from zugwerk.games.gravel.routing.course import Course
from zugwerk.games.gravel.rules.actions import check_action
from zugwerk.games.gravel.rules.base import Outcome, Rules
from zugwerk.games.gravel.rules.detours import DetourRules
from zugwerk.games.gravel.rules.pocket import PocketRules
from zugwerk.games.gravel.rules.state import State
from zugwerk.games.gravel.settings import Settings


class Ride:
    """One ride, on the map in `pack` or, without one, in pocket mode."""

    def __init__(self, settings: object, pack: Pack | None = None) -> None:
        self.settings = Settings.parse(settings)
        self.pack = pack
        self.rules: Rules = (
            DetourRules(self.settings, Course(pack.network, self.settings)) if pack else PocketRules(self.settings)
        )
        self.state = self._first_state = self.rules.start()
        self.entries: list[Entry] = []
        self._not_undone: list[tuple[Entry, State]] = []
        """The entries that have not been undone, each with the state before it."""

    @classmethod
    def restore(cls, record: object, pack: Pack | None = None) -> "Ride":
        """The ride of `record`, ready to go on. It needs the pack that it began on."""
        checked = check_record(record)
        if checked["rules"] != RULES_REVISION:
            message = "The ride was played under other rules: it can be shown, but not continued."
            raise InputError(message, "gravel-other-rules")
        if (checked["map"] and checked["map"]["id"]) != (pack and pack.id):
            raise InputError("The ride began on another map; open it with its own pack.", "gravel-other-map")
        ride = cls(checked["settings"], pack)
        for entry in checked["entries"]:
            # An undo goes back as far as it did when it was logged, which an earlier release may have judged otherwise.
            ride._log(entry["action"], min(undone_by(entry), default=None))
        return ride

    def allowed(self) -> list[str]:
        """The types of action that are possible now."""
        return self.rules.allowed(self.state) + ["undo"] * (self._undoes_from() is not None)

    def apply(self, action: object) -> Entry:
        """Play `action` and return its entry in the log. If that raises `InputError`, nothing has changed."""
        return self._log(action, None)

    def _log(self, action: object, undoes_from: int | None) -> Entry:
        checked = check_action(action)
        is_undo = checked["type"] == "undo"
        if len(self.entries) >= MOST_ENTRIES:
            raise IllegalActionError(f"A ride holds at most {MOST_ENTRIES} actions.", "gravel-ride-full")
        if is_undo:
            state, effects = self._undo(undoes_from or self._undoes_from())
        else:
            state, effects = self.rules.apply(self.state, checked)
        entry = {
            "n": len(self.entries) + 1,
            "action": deepcopy(action),
            "effects": effects,
            "status": self._status(state),
        }
        if not is_undo:
            self._not_undone.append((entry, self.state))
        self.entries.append(entry)
        self.state = state
        return entry

    def record(self) -> dict[str, Any]:
        """The save file, as JSON."""
        return {
            "format": FORMAT,
            "version": VERSION,
            "rules": RULES_REVISION,
            "map": self.pack and _map_info(self.pack),
            "settings": self.settings.dump(),
            "beginning": self._status(self._first_state),
            "entries": list(self.entries),
            "result": self._status(self.state) if self.state.phase == "done" else None,
        }

    def _undoes_from(self) -> int | None:
        """The number of the first entry that an undo would take back: the last tap, or the GPS's end of the ride.

        A tap is out of reach once the GPS has ended the dice leg and the group is on its way home. That way would go
        with it, and in pocket mode the cutoff would only come again.
        """
        now = self.state
        is_homeward = now.dice_metres is not None and (self.pack is None or now.metres > now.dice_metres)
        for entry, before in reversed(self._not_undone):
            if not entry["action"].get("gps") or now.phase == "done":
                return int(entry["n"])
            if is_homeward and not before.cutoff:
                break
        return None

    def _undo(self, first: int | None) -> Outcome:
        """Take back the entries from number `first` on. In pocket mode the GPS's kilometres stand."""
        index = next((index for index, (entry, _) in enumerate(self._not_undone) if entry["n"] == first), None)
        if index is None:
            raise IllegalActionError("There is nothing to undo.", "gravel-nothing-to-undo")
        (tapped, state), *later = self._not_undone[index:]
        del self._not_undone[index:]
        undone = [tapped["n"]]
        for entry, _ in later:
            if entry["action"]["type"] == "odometer" and "odometer" in self.rules.allowed(state):
                self._not_undone.append((entry, state))
                state, _ = self.rules.apply(state, entry["action"])
            else:
                undone.append(entry["n"])
        return state, [{"type": "undo", "entries": undone}]

    def _status(self, state: State) -> Status:
        due = self.rules.due(state)
        return {**summary(self.rules, state), "thrower": due and due.by}


def _map_info(pack: Pack) -> MapInfo:
    info = MapInfo(id=pack.id, name=pack.name, practice=pack.practice, credit=pack.attribution)
    return {**info, "elevation": pack.elevation} if pack.elevation else info


def summary(rules: Rules, state: State) -> Summary:
    here, due = rules.where(state), rules.due(state)
    return {
        "phase": "draw" if due and due.kind == "draw" else state.phase,
        "position": here and geo.rounded(here),
        "moves": state.moves,
        "to_go": state.to_go,
        "metres": round(state.metres, 1),
        "home_metres": round(rules.metres_home(state), 1),
        "cutoff": state.cutoff,
        "paused": state.paused,
        "holders": list(state.group.holders),
    }
