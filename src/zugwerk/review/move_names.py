"""The names that the board gives to the moves that a review cites."""

from contextlib import suppress
from itertools import accumulate

from zugwerk.errors import InputError
from zugwerk.games.game import JsonObject
from zugwerk.games.registry import rules_of
from zugwerk.languages import Language
from zugwerk.review.model import Review
from zugwerk.review.wording import MoveNames, words_for_moves
from zugwerk.table.changes import patched
from zugwerk.table.history import History


def move_names(review: Review, game: str, options: JsonObject, history: History, language: Language) -> MoveNames:
    """A move that today's rules no longer allow is left out."""
    cited = [moment.move for moment in review.moments] + [promise.move for promise in review.promises if promise.move]
    wanted = {(move.before, move.action) for move in cited}
    wanted |= {(moment.move.before, moment.better) for moment in review.moments}
    seqs = {seq for seq, _ in wanted}
    every = accumulate((entry.changes for entry in history.entries), patched, initial=history.start)
    positions = {seq: position for seq, position in enumerate(every) if seq in seqs}
    rules, words, names = rules_of(game), words_for_moves(game, language), {}
    for seq, action in wanted:
        if action:
            with suppress(InputError):
                names[seq, action] = rules.describe(rules.load(options, positions[seq]), action, words)
    return names
