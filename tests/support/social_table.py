"""Characters at a table with no game on it."""

from random import Random

from zugwerk.characters import conversation, reactions, reading
from zugwerk.characters.context import Context
from zugwerk.characters.situation import Event, Situation
from zugwerk.characters.stance import leaning_of
from zugwerk.characters.state import SocialState
from zugwerk.table.model import Seat

COLOURS = ("blue", "red", "green", "yellow")


class SocialTable:
    """Ada at seat 0 with some characters, in a game of no particular kind."""

    def __init__(self, *cast, memories=(), seed=0):
        seats = [Seat("local", "blue", "Ada")]
        seats += [Seat("bot", COLOURS[index], name.title(), character=name) for index, name in enumerate(cast, start=1)]
        situation = Situation(range(len(seats)), [0] * len(seats))
        self.context = Context("star", SocialState(), seats, situation, Random(seed), dict(memories))
        self.state = self.context.state

    def stand(self, *standing):
        self.context.situation = Situation(self.context.situation.playing, standing)
        return self.wait(2)

    def say(self, text):
        """The names of the lines that come back."""
        self.context.remarks.clear()
        conversation.hear(self.context, 0, reading.read(self.context, 0, text), 1)
        return self.lines()

    def hit(self, seat, victim, harm=1.0):
        self.context.remarks.clear()
        reactions.react(self.context, Event(self.state.seq + 1, "action", seat, {victim: harm}))
        return self.lines()

    def wait(self, rounds):
        self.context.remarks.clear()
        for seat in list(self.context.situation.playing) * rounds:
            reactions.react(self.context, Event(self.state.seq + 1, "action", seat, {}))
        return self.lines()

    def lines(self):
        return [line for remark in self.context.remarks for line in remark.lines]

    def leaning(self, seat):
        return leaning_of(self.context, seat)
