"""Games of Sternschach for four, by scripted players into whom a habit can be planted."""

from dataclasses import replace
from random import Random

from zugwerk.games.star.harm import harm_by_move
from zugwerk.review.move_names import move_names
from zugwerk.review.report import plain_report
from zugwerk.review.wording import Wording
from zugwerk.table import play, seating
from zugwerk.table.clock import Clock, Moment
from zugwerk.table.history import History
from zugwerk.table.model import Seat
from zugwerk.table.record import record_of

NAMES = ("Ada", "Ben", "Cleo", "Dan")


class Player:
    """Takes one chance in four to hurt somebody, whoever it is, and thinks for some seconds."""

    def __init__(self, dice):
        self.dice, self.hit_by, self.since_loss = dice, [], 99

    def keenness(self, table, rival):
        return 0.25

    def seconds(self):
        return self.dice.uniform(4, 12)

    def choose(self, table):
        harm = harm_by_move(table.state.position)
        rivals = sorted({rival for hurt in harm.values() for rival in hurt})
        rivals = sorted(self.dice.sample(rivals, len(rivals)), key=lambda rival: self.keenness(table, rival) < 1)
        wanted = next(({rival} for rival in rivals if self.dice.random() < self.keenness(table, rival)), set())
        options = [move for move, hurt in harm.items() if hurt == wanted] or list(harm)
        return str(self.dice.choice(sorted(options)))


def planted(seed, rounds, habits=()):
    """The record of a game in which the seats in `habits` are played by those kinds of `Player`."""
    dice, now = Random(seed), 0.0
    players = [dict(habits).get(seat, Player)(dice) for seat in range(len(NAMES))]
    seats = [Seat("local", name=name, player=name) for name in NAMES]
    options = {"rules": ["elimination", "late-promotion"]}
    table = seating.open_table("planted", "star", options, NAMES[0], seats, Clock(), Moment(now, now))
    start, entries = table.position, []
    while table.to_move is not None and table.seq < rounds * len(NAMES):
        seat, player = table.to_move, players[table.to_move]
        action, now = player.choose(table), now + player.seconds()
        player.hit_by, player.since_loss = [], player.since_loss + 1
        for victim in table.rules.victims(table.state, action):
            players[victim].hit_by.append(seat)
        table, entry = play.move(table, action, Moment(now, now))
        if prey := entry.effects[0]["captured"]:
            players[prey["seat"]].since_loss = 0
        entries.append(entry)
    table = replace(table, result=table.result or table.rules.adjudicate(table.state))
    return record_of(table, History(start, entries))


def scripted(game, options, players, actions):
    """The record of a game with just these actions."""
    seats = [Seat("local", name=name, player=name) for name in (*NAMES, "Eve")[:players]]
    table = seating.open_table("scripted", game, options, NAMES[0], seats, Clock(), Moment(0, 0))
    start, entries = table.position, []
    for action in actions:
        table, entry = play.move(table, action, Moment(0, 0))
        entries.append(entry)
    table = replace(table, result=table.result or table.rules.adjudicate(table.state))
    return record_of(table, History(start, entries))


def report_on(record, review, language):
    names = move_names(review, record.game, record.options, History(record.start, record.entries), language)
    return plain_report(Wording(review, record.game, language, names), record.result)
