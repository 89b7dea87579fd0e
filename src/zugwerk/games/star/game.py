"""Sternschach as a game for the table."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain
from types import MappingProxyType
from typing import Any

from zugwerk.errors import InputError
from zugwerk.games.game import Format, Game, JsonObject, Result, Step
from zugwerk.games.star import rules
from zugwerk.games.star.board import NAMES
from zugwerk.games.star.effects import checked, consequences, move_effect, news
from zugwerk.games.star.harm import harm_by_move
from zugwerk.games.star.limit import Limit
from zugwerk.games.star.notation import format_position, parse_move, parse_position
from zugwerk.games.star.position import Position, start_position
from zugwerk.games.star.schema import Options
from zugwerk.games.star.state import State, dump, load
from zugwerk.games.star.variant import SEATING
from zugwerk.games.star.view import view
from zugwerk.games.validation import Mismatch, Validator


class Sternschach(Game[State]):
    """The options are `rules`, a list of names; `position`, a line to start from; `hints`; and `rounds`."""

    seat_counts = range(min(SEATING), max(SEATING) + 1)
    clear_lead = 5
    test_set_ups = (
        (3, {"rules": ["wormhole", "help-duty"]}),
        (4, {"rules": ["elimination", "late-promotion"]}),
        (5, {"rules": ["no-unicorns", "elimination", "wormhole"]}),
        (3, {"rules": ["inventor", "help-duty"], "rounds": 3}),
    )
    formats = MappingProxyType(
        {
            "quick": Format([{"rules": ["inventor"], "rounds": 20}], "game", 5 * 60, 10),
            "long": Format([{"rules": ["inventor"]}], "game", 20 * 60, 20),
            "days": Format([{"rules": ["inventor"]}], "correspondence", 3 * 86_400),
        }
    )

    def start(self, options: Mapping[str, Any], players: int) -> State:
        given = Validator(_bad_option, closed=True).read(dict(options), Options)
        names, line, hints = given.get("rules"), given.get("position"), given.get("hints", False)
        limit = Limit(rounds) if (rounds := given.get("rounds")) else None
        if line is None:
            return State(start_position(players, names or ()), None, hints, limit=limit)
        position = parse_position(line)
        if position.variant.players != players:
            raise InputError(
                f"The position is for {position.variant.players} players, but the table has {players} seats.",
                "star-seat-count",
                players=position.variant.players,
                seats=players,
            )
        if names is not None and set(names) != position.variant.rules:
            raise InputError("The position names other rules than `rules` does; leave one out.", "star-rules-differ")
        return State(position, format_position(position), hints, limit=limit)

    def options(self, state: State) -> JsonObject:
        options = Options(rules=sorted(state.position.variant.rules), position=state.set_up, hints=state.hints)
        if state.limit:
            options["rounds"] = state.limit.rounds
        return dict(options)

    def colours(self, state: State) -> Sequence[str]:
        return state.position.variant.colours

    def to_move(self, state: State) -> int | None:
        return None if state.position.outcome else state.position.turn

    def playing(self, state: State) -> Sequence[int]:
        return state.position.living

    def legal(self, state: State) -> Sequence[str]:
        moves = rules.duty(state.position).targets
        return sorted([f"{NAMES[origin]}-{NAMES[target]}" for origin in moves for target in moves[origin]])

    def apply(self, state: State, action: str) -> Step[State]:
        move = parse_move(action)
        after = rules.play(state.position, move)
        effect = move_effect(state.position, move)
        step = _step(replace(state, last_move=effect), after, gain=bool(effect["captured"]) or effect["promoted"])
        return Step(step.state, (effect, *step.effects))

    def earlier_effects(self, step: Step[State]) -> Sequence[Mapping[str, Any]]:
        """The first release repeated a check in every entry until it was lifted."""
        return [*(effect for effect in step.effects if effect["type"] == "move"), *step.state.notes]

    def describe(self, state: State, action: str, words: Mapping[str, str]) -> str:
        move, *notes = self.apply(state, action).effects
        way = f"{move['from']}{'×' if move['captured'] else '–'}{move['to']}".replace(".", "·")
        mates = any("mate" in (note["type"], note.get("reason")) for note in notes)
        sign = " #" if mates else " +" * any(note["type"] == "check" for note in notes)
        takes = f" {words['takes-' + move['captured']['piece']]}" if move["captured"] else ""
        return f"{words[move['piece']]}{takes} {way}" + (f" = {words['Q']}" if move["promoted"] else "") + sign

    def lapse(self, state: State) -> Step[State]:
        return _step(state, rules.lapse(state.position))

    def leave(self, state: State, seat: int) -> Step[State]:
        return _step(state, rules.leave(state.position, seat), turn_taken=False)

    def adjudicate(self, state: State) -> Result:
        outcome = state.position.outcome or rules.by_material(state.position)
        return Result(outcome.reason, outcome.winners, rules.places(state.position))

    def result(self, state: State) -> Result | None:
        return self.adjudicate(state) if state.position.outcome else None

    def standing(self, state: State) -> Sequence[float]:
        return [state.position.material(seat) for seat in range(state.position.variant.players)]

    def club_places(self, options: Mapping[str, Any], result: Result) -> Sequence[int]:
        """After a mate all losers are equal, unless armies leave one by one."""
        if result.reason != "mate" or "elimination" in options["rules"]:
            return result.places
        return [1 if place == 1 else 2 for place in result.places]

    def has_set_position(self, options: Mapping[str, Any]) -> bool:
        return options.get("position") is not None

    def victims(self, state: State, action: str) -> Sequence[int]:
        """Those who lose a piece by the move, are put in check or are beaten."""
        before, move = state.position, parse_move(action)
        after = rules.play(before, move)
        hurt = set(checked(after)).difference(checked(before)) | set(after.out).difference(before.out)
        if move.target in before.board:
            hurt.add(before.board[move.target].seat)
        if after.outcome and after.outcome.mated is not None:
            hurt.add(after.outcome.mated)
        return sorted(hurt - {before.turn})

    def exposure(self, state: State) -> Mapping[int, float]:
        harm = harm_by_move(state.position)
        return {seat: count / len(harm) for seat, count in Counter(chain(*harm.values())).items()}

    def dump(self, state: State) -> JsonObject:
        return dict(dump(state))

    def load(self, options: Mapping[str, Any], data: Mapping[str, Any]) -> State:
        return load(options, data)

    def view(self, state: State) -> JsonObject:
        return dict(view(state))


GAME = Sternschach()


def _bad_option(mismatch: Mismatch) -> InputError:
    message = f"The option {mismatch.place!r} {mismatch.complaint}."
    return InputError(message, "star-bad-option", option=mismatch.key[:30])


def _step(state: State, after: Position, *, turn_taken: bool = True, gain: bool = False) -> Step[State]:
    if state.limit and not after.outcome:
        limit = state.limit.after(state.position, after, turn_taken, gain)
        state = replace(state, limit=limit)
        after = after if limit.turns_left(after) else rules.end_on_material(after)
    notes = tuple(consequences(after))
    return Step(replace(state, position=after, notes=notes), tuple(news(state.position, after, notes)))
