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
)
from zugwerk.games.gravel.pack.model import Pack
from zugwerk.games.gravel.routing.course import Course
from zugwerk.games.gravel.rules.actions import check_action
from zugwerk.games.gravel.rules.base import Outcome, Rules
from zugwerk.games.gravel.rules.on_map import MapRules
from zugwerk.games.gravel.rules.pocket import PocketRules
from zugwerk.games.gravel.rules.state import State
from zugwerk.games.gravel.settings import Settings


class Ride:
    """One ride, on the map in `pack` or, without one, in pocket mode."""

    def __init__(self, settings: object, pack: Pack | None = None) -> None:
        self.settings = Settings.parse(settings)
        self.pack = pack
        self.rules: Rules = (
            MapRules(self.settings, Course(pack.network, self.settings)) if pack else PocketRules(self.settings)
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
            ride.apply(entry["action"])
        return ride

    def allowed(self) -> list[str]:
        """The types of action that are possible now."""
        return self.rules.allowed(self.state) + ["undo"] * (self._last_tapped() is not None)

    def apply(self, action: object) -> Entry:
        """Play `action` and return its entry in the log. If that raises `InputError`, nothing has changed."""
        checked = check_action(action)
        is_undo = checked["type"] == "undo"
        if len(self.entries) >= MOST_ENTRIES:
            raise IllegalActionError(f"A ride holds at most {MOST_ENTRIES} actions.", "gravel-ride-full")
        state, effects = self._undo() if is_undo else self.rules.apply(self.state, checked)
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
        pack = self.pack
        return {
            "format": FORMAT,
            "version": VERSION,
            "rules": RULES_REVISION,
            "map": pack and MapInfo(id=pack.id, name=pack.name, practice=pack.practice, credit=pack.attribution),
            "settings": self.settings.dump(),
            "beginning": self._status(self._first_state),
            "entries": list(self.entries),
            "result": self._status(self.state) if self.state.phase == "done" else None,
        }

    def _last_tapped(self) -> int | None:
        tapped = (i for i in reversed(range(len(self._not_undone))) if not self._not_undone[i][0]["action"].get("gps"))
        return next(tapped, None)

    def _undo(self) -> Outcome:
        """Take back what was tapped last, and the junctions that the GPS has counted since. Its kilometres stand."""
        index = self._last_tapped()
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
