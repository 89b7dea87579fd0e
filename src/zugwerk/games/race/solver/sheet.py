"""What all kernels share: handing out memory, and reading the track."""

from typing import TypeAlias

from zugwerk.games.kernels import inline
from zugwerk.games.race.geometry import FINE
from zugwerk.games.race.solver.layout import AX, AY, BX, BY, PITCH, SIZE, USED
from zugwerk.games.race.solver.tiles import Tile, Words, load, store

# A move as the place where it starts, and its extent.
Segment: TypeAlias = tuple[int, int, int, int]
# Every record that is in a chained list has the next one's address first. The last has 0.
NEXT = 0
# In words. A tile is read and written sooner where it begins at a multiple of this.
ALIGNMENT = 4


@inline
def reserve(memory: Words, size: int) -> int:
    """The address of words that may hold anything. The limit on memory is exact, since all of it comes from here."""
    address = memory[USED]
    if address + size > memory[SIZE]:
        raise MemoryError
    memory[USED] = address + size
    return address


@inline
def allocate(memory: Words, size: int) -> int:
    """The aligned address of zeros."""
    memory[USED] += -memory[USED] % ALIGNMENT
    address = reserve(memory, size)
    for index in range(address, address + size):
        memory[index] = 0
    return address


@inline
def length(memory: Words, field: int) -> int:
    """In words, of the list whose address is at `field` in the head."""
    return memory[memory[field] - 1]


@inline
def push(memory: Words, first: int, item: int) -> None:
    memory[item + NEXT], memory[first] = memory[first], item


@inline
def pop(memory: Words, first: int) -> int:
    item = memory[first]
    memory[first] = memory[item + NEXT]
    return item


@inline
def add(memory: Words, address: int, tile: Tile) -> None:
    store(memory, address, load(memory, address) | tile)


@inline
def has(memory: Words, plane: int, x: int, y: int) -> bool:
    """A point's bit in the plane at an address."""
    return memory[plane + (x >> 6) * memory[PITCH] + y] >> (x & 63) & 1 != 0


@inline
def tile_at(memory: Words, plane: int, x: int, y: int) -> Tile:
    """The tile whose corner is at any point, of the plane whose address is at `plane` in the head."""
    address = memory[plane] + (x >> 6) * memory[PITCH] + y
    return load(memory, address) >> (x & 63) | load(memory, address + memory[PITCH]) << 1 << (63 - (x & 63))


@inline
def next_cell(lead: int, vx: int, vy: int) -> tuple[int, int, int]:
    """The way into the next cell of a move. `lead` says whether the next column or the next row comes first."""
    dx, dy = (1 if vx > 0 else -1) * (lead <= 0), (1 if vy > 0 else -1) * (lead >= 0)
    return dx, dy, lead + 2 * (abs(dx * vy) - abs(dy * vx))


@inline
def side(memory: Words, line: int, x: int, y: int) -> int:
    """As `geometry.side`, for a point."""
    ax, ay = memory[line + AX], memory[line + AY]
    return (memory[line + BX] - ax) * (y * FINE - ay) - (memory[line + BY] - ay) * (x * FINE - ax)
