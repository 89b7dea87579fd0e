"""Characters at a table with no game on it."""

from random import Random

from zugwerk.characters import conversation, reactions
from zugwerk.characters.circle import Circle
from zugwerk.characters.gathering import Gathering
from zugwerk.characters.scene import Deed, Scene
from zugwerk.characters.stance import leaning_of
from zugwerk.table.model import Seat

COLOURS = ("blue", "red", "green", "yellow")


class Evening:
    """Ada at seat 0 with some characters, in a game of no particular kind."""

    def __init__(self, *cast, memories=(), seed=0):
        seats = [Seat("local", "blue", "Ada")]
        seats += [Seat("bot", COLOURS[index], name.title(), character=name) for index, name in enumerate(cast, start=1)]
        scene = Scene(range(len(seats)), [0] * len(seats))
        self.gathering = Gathering("star", Circle(), seats, scene, Random(seed), dict(memories))
        self.circle = self.gathering.circle

    def stand(self, *standing):
        self.gathering.scene = Scene(self.gathering.scene.playing, standing)
        return self.wait(2)

    def say(self, text):
        """The names of the lines that come back."""
        self.gathering.remarks.clear()
        conversation.hear(self.gathering, 0, conversation.read(self.gathering, 0, text), 1)
        return self.lines()

    def hit(self, seat, victim, harm=1.0):
        self.gathering.remarks.clear()
        reactions.witness(self.gathering, Deed(self.circle.seq + 1, "action", seat, {victim: harm}))
        return self.lines()

    def wait(self, rounds):
        self.gathering.remarks.clear()
        for seat in list(self.gathering.scene.playing) * rounds:
            reactions.witness(self.gathering, Deed(self.circle.seq + 1, "action", seat, {}))
        return self.lines()

    def lines(self):
        return [line for remark in self.gathering.remarks for line in remark.lines]

    def leaning(self, seat):
        return leaning_of(self.gathering, seat)
