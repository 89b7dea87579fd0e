"""What both builds of the engine are asked. This file also runs under Pyodide."""

from dataclasses import asdict
from itertools import count

from zugwerk.characters.save_files import read_record
from zugwerk.games import star
from zugwerk.games.registry import computer_of, rules_of
from zugwerk.games.star.computer import engine
from zugwerk.games.star.engine import Engine, Style
from zugwerk.review.build import build_review


def _found(position, level="master", **limits):
    found = engine().search(position, level, **limits)
    return [(str(move), score) for move, score in found.ranking], found.depth, found.nodes


def searches(lines, nodes):
    return [
        (engine().perft(position, 2), engine().standings(position), _found(position, nodes=nodes, count=3))
        for position in map(star.parse_position, lines)
    ]


def levels_and_styles(line):
    position = star.parse_position(line)
    bold = Style(material=0.5, attack=3, grudges={1: 1, 2: -1}, favours={star.legal_moves(position)[-1]: 0.5})
    return [
        _found(position, level, nodes=8000, seed=7, style=style, count=2)
        for level in ("easy", "medium", 1.5, "strong", "master")
        for style in (None, bold)
    ]


def a_stop_at_the_third_question():
    questions = count(1)
    return _found(star.start_position(2), stop=lambda: next(questions) == 3)


def a_stop_that_raises():
    """The engine must be of use afterwards."""
    questions = count(-2)
    try:
        _found(star.start_position(2), stop=lambda: 1 / next(questions) > 0)
    except ZeroDivisionError:
        return _found(star.start_position(2), nodes=2000)


def a_time_limit(seconds):
    found = Engine(remembers=True, threads=4).search(star.start_position(4), seconds=seconds)
    return found.seconds, found.move in star.legal_moves(star.start_position(4))


def the_coach(options, action):
    state, computer = rules_of("star").start(options, 3), computer_of("star")
    appraisal = computer.appraise(state, action, 0.02)
    return asdict(appraisal), asdict(computer.explain(state, action, appraisal, 0.02))


def a_review(saved):
    return asdict(build_review(read_record(saved.encode()), seconds=0.1))
