"""The game on a table."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from zugwerk.games.caching import cached_property
from zugwerk.games.game import Game, JsonObject
from zugwerk.games.registry import rules_of


@dataclass(frozen=True)
class Board:
    """A game's options and its `position`, which is its own dump. What the rules make of them is worked out once."""

    game: str
    options: JsonObject
    position: JsonObject

    @property
    def rules(self) -> Game[Any]:
        return rules_of(self.game)

    @cached_property
    def state(self) -> Any:
        """The position as the game's rules know it."""
        return self.rules.load(self.options, self.position)

    @cached_property
    def view(self) -> JsonObject:
        """The position as the game's client draws it."""
        return self.rules.view(self.state)

    @cached_property
    def legal(self) -> Sequence[str]:
        return self.rules.legal(self.state)

    def at(self, state: Any) -> "Board":
        """The same game at another state."""
        board = Board(self.game, self.options, self.rules.dump(state))
        # Loading the dump again would give an equal state, without what this one has worked out.
        vars(board)["state"] = state
        return board

    def __reduce__(self) -> tuple[Any, ...]:
        """Between processes a board travels without what has been worked out: a game's state need not pickle."""
        return Board, (self.game, self.options, self.position)
