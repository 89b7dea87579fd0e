"""Moves and positions as text."""

import re

from zugwerk.errors import InputError
from zugwerk.games.star.board import NAMES, Cell, cell_name, parse_cell
from zugwerk.games.star.moves import can_move
from zugwerk.games.star.pieces import Kind, Piece, Seat
from zugwerk.games.star.position import QUIET_ROUNDS, Move, Position
from zugwerk.games.star.variant import Variant

LONGEST_LINE = 8000
"""In characters. A board with a piece on every cell takes about half of it."""

_HEADER = ("players", "rules", "turn", "quiet")
_COMMA_IN_LIST = re.compile(r" ?, ?(?=[^ =]+(?: |$))")
_NUMBER = re.compile(r"[0-9]{1,6}")


def parse_move(text: str) -> Move:
    """The move written as `S1.111-S1.211`. Whether it is legal is for the rules to say."""
    cells = text.strip().split("-", 2)
    if len(cells) != 2:
        raise InputError(
            f"{text[:30]!r} is not a move; write two cells, as in S1.111-S1.211.", "star-bad-move", move=text[:30]
        )
    return Move(parse_cell(cells[0]), parse_cell(cells[1]))


def parse_rules(text: str) -> list[str]:
    """The rule names in a list with commas. `-` is the empty list."""
    return [] if text.strip() in ("-", "") else [name.strip().lower() for name in text.split(",")]


def format_position(position: Position) -> str:
    """The position on one line. Equal positions give equal lines."""
    variant = position.variant
    fields = [
        f"players={variant.players}",
        f"rules={','.join(sorted(variant.rules)) or '-'}",
        f"turn={variant.colours[position.turn]}",
        f"quiet={'-' if position.quiet is None else position.quiet}",
    ]
    pieces = sorted([(NAMES[cell], piece) for cell, piece in position.board.items()])
    for seat in position.living:
        army = ",".join([kind + name for name, (kind, owner) in pieces if owner == seat])
        fields.append(f"{variant.colours[seat]}={army}")
    return " ".join(fields)


def parse_position(line: str) -> Position:
    """The position that `line` describes. Raises `InputError`, with the reason, if play cannot go on from it."""
    position = read_position(line)
    _require_playable(position)
    return position


def read_position(line: str) -> Position:
    """`parse_position`, also for a position from which play cannot go on."""
    fields = _fields(line)
    players, rules, turn, quiet = (fields.pop(name) for name in _HEADER)
    variant = Variant(_number("players", players), parse_rules(rules))
    board: dict[Cell, Piece] = {}
    for colour, army in fields.items():
        _place_army(board, variant, _seat(variant, colour), army)
    return Position(
        variant,
        board,
        turn=_seat(variant, turn.lower()),
        quiet=None if quiet == "-" else _number("quiet", quiet),
        out=tuple(seat for seat, colour in enumerate(variant.colours) if colour not in fields),
    )


def _fields(line: str) -> dict[str, str]:
    if len(line) > LONGEST_LINE:
        raise InputError(f"A position has at most {LONGEST_LINE} characters.", "star-too-long", limit=LONGEST_LINE)
    fields: dict[str, str] = {}
    spaced = " ".join(line.lstrip("\ufeff").split())
    for word in _COMMA_IN_LIST.sub(",", spaced).split():
        name, equals, value = word.partition("=")
        name = name.lower()
        if not (name and equals and value):
            raise InputError(f"{word[:30]!r} is not of the form name=value.", "star-bad-field", field=word[:30])
        if name in fields:
            raise InputError(f"{name[:30]}= is given twice.", "star-field-twice", field=name[:30])
        fields[name] = value
    for name in _HEADER:
        if name not in fields:
            raise InputError(
                f"The position lacks {name}=; it starts like this: players=2 rules=- turn=blue quiet=-",
                "star-field-missing",
                field=name,
            )
    return fields


def _number(name: str, text: str) -> int:
    if not _NUMBER.fullmatch(text):
        raise InputError(f"{name}= takes a whole number, not {text[:20]!r}.", "star-bad-number", field=name)
    return int(text)


def _seat(variant: Variant, colour: str) -> Seat:
    if colour not in variant.colours:
        raise InputError(
            f"{colour[:20]!r} has no seat among {variant.players} players; they are {', '.join(variant.colours)}.",
            "star-bad-colour",
            colour=colour[:20],
            players=variant.players,
        )
    return variant.colours.index(colour)


def _place_army(board: dict[Cell, Piece], variant: Variant, seat: Seat, army: str) -> None:
    colour = variant.colours[seat]
    kinds = []
    for word in army.split(","):
        try:
            kind = Kind(word[:1].upper())
        except ValueError:
            raise InputError(
                f"{colour} has {word[:20]!r}, which is not a piece; write one of {''.join(Kind)} and a cell.",
                "star-bad-piece",
                piece=word[:20],
            ) from None
        cell = parse_cell(word[1:])
        if cell in board:
            raise InputError(f"The cell {cell_name(cell)} is used twice.", "star-cell-twice", cell=cell_name(cell))
        board[cell] = Piece(kind, seat)
        kinds.append(kind)
    kings = kinds.count(Kind.KING)
    if kings != 1:
        raise InputError(f"{colour} has {kings} kings; an army has exactly one.", "star-kings", colour=colour)
    if len(kinds) == 1:
        raise InputError(f"{colour} has nothing but a king, and so is beaten.", "star-bare-king", colour=colour)


def _require_playable(position: Position) -> None:
    colour = position.variant.colours[position.turn]
    if position.turn in position.out:
        raise InputError(f"It is {colour}'s turn, but {colour} has no army.", "star-mover-out", colour=colour)
    if len(position.living) < 2:
        raise InputError(f"Only {colour} has an army, so the game is over.", "star-one-army", colour=colour)
    if position.turns_until_material <= 0:
        limit = QUIET_ROUNDS * len(position.living)
        raise InputError(f"quiet= must be below {limit}, where material decides.", "star-quiet-limit", limit=limit)
    if not can_move(position.variant, position.board, position.turn):
        raise InputError(f"It is {colour}'s turn, but {colour} cannot move.", "star-mover-stuck", colour=colour)
