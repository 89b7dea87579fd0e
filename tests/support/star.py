"""Sternschach positions for tests: the published cases, short hand-written ones, and crowded random ones."""

import csv
from random import Random

from tests.support import CASES
from zugwerk.errors import InputError
from zugwerk.games import star
from zugwerk.games.star.board import CELLS, CORNERS, layer, spoke
from zugwerk.games.star.variant import RULES


def cases(name):
    with (CASES / "star" / f"{name}.tsv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def position(players=2, rules="-", turn="blue", quiet="-", **armies):
    """A position from its fields, with spaces between the pieces of an army."""
    fields = [f"{colour}={','.join(army.split())}" for colour, army in armies.items()]
    return star.parse_position(f"players={players} rules={rules} turn={turn} quiet={quiet} {' '.join(fields)}")


def after(start, *moves):
    for move in moves:
        start = star.play(start, star.parse_move(move))
    return start


def targets(start, origin):
    """The names of the cells to which the piece on `origin` may legally move."""
    return {star.cell_name(move.target) for move in star.legal_moves(start) if star.cell_name(move.origin) == origin}


def skirmish(seed):
    """Small armies packed into one tip and onto the spokes, so that checks, pins, mates and exits are common."""
    chance = Random(seed)
    players = chance.choice([2, 3, 3, 4, 4, 5, 6, 7, 8])
    variant = star.Variant(players, [rule for rule in RULES if chance.random() < 0.55])
    spokes = [cell for tip in CORNERS for cell in spoke(tip)]
    while True:
        board = {}
        tips = chance.sample(list(CORNERS), players)
        living = sorted(chance.sample(range(players), chance.randint(min(3, players), min(5, players))))
        for seat in living:
            board[spoke(tips[seat])[chance.choice([0, 0, 0, 1, 3])]] = star.Piece(star.Kind.KING, seat)
        for seat in living:
            for _ in range(chance.randint(1, 4)):
                tip = tips[chance.choice(living)]
                near = [cell for cell in CELLS if layer(cell, tip) <= 4]
                cell = chance.choice(spokes if chance.random() < 0.25 else near)
                board.setdefault(cell, star.Piece(star.Kind(chance.choice("QQQQZPPPNBURDGACH")), seat))
        quiet = chance.choice([None, 0, 5, 30 * len(living) - chance.randint(1, 4)])
        out = tuple(seat for seat in range(players) if seat not in living)
        try:
            line = star.format_position(star.Position(variant, board, chance.choice(living), quiet, out=out))
            return star.parse_position(line)
        except InputError:
            continue
