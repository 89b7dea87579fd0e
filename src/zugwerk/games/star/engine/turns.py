"""Making and taking back a move, with all that the rules let follow from it."""

from zugwerk.games.kernels import kernel
from zugwerk.games.star.engine.attacks import cheapest_among, checked_seats, endangered_by
from zugwerk.games.star.engine.core import Core, count_node
from zugwerk.games.star.engine.generation import legal_moves, safe_moves
from zugwerk.games.star.engine.layout import BY_BARE_KING, BY_MATE, BY_MATERIAL, PAWN, PAWN_CAPTURE, QUEEN, RUNNING


@kernel
def count_bits(bits: int) -> int:
    """How many bits are set."""
    count = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count


@kernel
def piece_key(core: Core, slot: int) -> int:
    """What the piece in `slot` adds to the position's hash key."""
    mixed = core.piece_key[core.owner[slot], core.kind[slot]] * core.square_key[core.square[slot]]
    return int(mixed ^ mixed >> 32)


@kernel
def _put_back(core: Core, slot: int) -> None:
    kind, seat = core.kind[slot], core.owner[slot]
    core.board[core.square[slot]] = slot
    core.powers[slot] = PAWN_CAPTURE << seat if kind == PAWN else core.kind_powers[kind]
    core.army_size[seat] += 1


@kernel
def set_up(core: Core, pieces: int) -> None:
    """Begin a line from the squares, kinds and owners of so many pieces, which are in the order of their slots."""
    core.board[:] = core.left_at[:] = core.army_size[:] = 0
    core.ply = core.nodes = core.key[0] = core.living[0] = 0
    core.ending[0], core.surveyed[0], core.stop, core.first[0] = RUNNING, False, False, 1
    for slot in range(1, pieces + 1):
        _put_back(core, slot)
        core.key[0] ^= piece_key(core, slot)
        core.living[0] |= 1 << core.owner[slot]
    for seat in range(len(core.army_size)):
        core.first[seat + 1] = core.first[seat] + core.army_size[seat]
    core.checked[0] = checked_seats(core, core.living[0])


@kernel
def _take_off(core: Core, slot: int) -> None:
    core.key[core.ply] ^= piece_key(core, slot)
    core.board[core.square[slot]] = 0
    core.powers[slot] = 0
    core.army_size[core.owner[slot]] -= 1


@kernel
def _remove_army(core: Core, seat: int, reason: int) -> None:
    ply = core.ply
    for slot in range(core.first[seat], core.first[seat + 1]):
        if core.powers[slot]:
            _take_off(core, slot)
            core.left_at[slot] = ply
    core.living[ply] &= ~(1 << seat)
    core.quiet[ply] = min(core.quiet[ply], 0)
    if count_bits(core.living[ply]) == 1:
        core.ending[ply], core.winners[ply] = reason, core.living[ply]


@kernel
def first_after(core: Core, seat: int, seats: int) -> int:
    """The first of `seats`, which must not be empty, in turn order after `seat`."""
    while True:
        seat = seat + 1 if seat + 1 < core.players else 0
        if seats >> seat & 1:
            return seat


@kernel
def _mate_winner(core: Core, victim: int, maker: int) -> int:
    if not core.inventor:
        return maker
    king, checking = core.square[core.first[victim]], 0
    for seat in range(core.players):
        if seat != victim and cheapest_among(core, king, core.first[seat], core.first[seat + 1]):
            checking |= 1 << seat
    return maker if checking >> maker & 1 else first_after(core, maker, checking)


@kernel
def _finalise_mate(core: Core, victim: int, maker: int) -> None:
    if core.elimination or victim == maker or not core.living[core.ply] >> maker & 1:
        _remove_army(core, victim, BY_MATE)
    else:
        core.ending[core.ply], core.winners[core.ply] = BY_MATE, 1 << _mate_winner(core, victim, maker)


@kernel
def _settle(core: Core, maker: int, final: int, suspects: int) -> int:
    """Take bare kings, then the mates of the seats in `final`, one army at a time. Returns the mates that wait.

    Until an army leaves, only `suspects` can be in check.
    """
    ply = core.ply
    top = core.top[ply]
    while core.ending[ply] == RUNNING:
        bare = 0
        for seat in range(core.players):
            bare |= (core.army_size[seat] == 1) << seat
        if bare:
            _remove_army(core, first_after(core, core.turn[ply], bare), BY_BARE_KING)
            if core.inventor and not core.elimination:
                core.ending[ply], core.winners[ply] = BY_BARE_KING, 1 << maker
            continue
        core.checked[ply] = checked_seats(core, suspects if core.living[ply] == core.living[ply - 1] else -1)
        mated = 0
        for seat in range(core.players):
            if core.checked[ply] >> seat & 1 and safe_moves(core, seat, True, top, True) == top:
                mated |= 1 << seat
        if not mated & final:
            return mated
        _finalise_mate(core, first_after(core, core.turn[ply], mated & final), maker)
    return 0


@kernel
def _decide_by_material(core: Core) -> None:
    ply, most = core.ply, 0
    core.ending[ply] = BY_MATERIAL
    for seat in range(core.players):
        material = 0
        for slot in range(core.first[seat], core.first[seat + 1]):
            material += core.rule_value[core.kind[slot]] if core.powers[slot] else 0
        if material > most:
            most, core.winners[ply] = material, 0
        if material and material == most and not (core.inventor and core.winners[ply]):
            core.winners[ply] |= 1 << seat


@kernel
def _next_seat(core: Core) -> None:
    ply = core.ply
    before = core.turn[ply]
    core.turn[ply] = first_after(core, before, core.living[ply])
    core.peace[ply] += core.turn[ply] - before + (core.players if core.turn[ply] <= before else 0)


@kernel
def turns_until_material(core: Core) -> int:
    """How many turns may pass without progress. What goes by `peace` also counts the empty seats."""
    ply = core.ply
    if core.quiet[ply] < 0:
        return int(min(core.peace_limit, core.last_peace[ply]) - core.peace[ply])
    quiet_turns = core.quiet_rounds * count_bits(core.living[ply]) - core.quiet[ply]
    return int(min(quiet_turns, core.last_peace[ply] - core.peace[ply]))


@kernel
def _begin_turn(core: Core, maker: int, waiting: int) -> None:
    """Find who really moves next: make mates final that get no help, and skip who is stuck."""
    ply, skipped = core.ply, 0
    top = core.top[ply]
    while core.ending[ply] == RUNNING:
        mover = core.turn[ply]
        if not core.living[ply] >> mover & 1:
            _next_seat(core)
            continue
        doomed = waiting & 1 << mover
        if waiting and not doomed:
            legal_moves(core)
            doomed = waiting & core.helpless[ply]
        if doomed:
            _finalise_mate(core, first_after(core, mover, doomed), maker)
            waiting, skipped = _settle(core, maker, 0, -1), 0
        elif turns_until_material(core) <= 0 or skipped == count_bits(core.living[ply]):
            _decide_by_material(core)
        elif core.checked[ply] >> mover & 1 or safe_moves(core, mover, False, top, True) > top:
            return
        else:
            core.quiet[ply] += core.quiet[ply] >= 0
            skipped += 1
            _next_seat(core)


@kernel
def _open_ply(core: Core, move: int) -> None:
    old, new = core.ply, core.ply + 1
    core.ply = new
    core.turn[new], core.living[new], core.checked[new] = core.turn[old], core.living[old], core.checked[old]
    core.quiet[new], core.peace[new], core.key[new] = core.quiet[old], core.peace[old], core.key[old]
    core.played[new], core.captured[new], core.ending[new], core.surveyed[new] = move, 0, RUNNING, False
    core.last_peace[new] = core.last_peace[old]
    core.last_target[new] = move >> 11 if move else core.last_target[old]


@kernel
def make(core: Core, move: int) -> None:
    """Play one of the moves that `legal_moves` gave for this ply, up to the turn of whoever moves next."""
    origin, target = move & 0x7FF, move >> 11
    slot, prey = core.board[origin], core.board[target]
    mover, is_pawn = core.owner[slot], core.kind[slot] == PAWN
    final = core.helpless[core.ply] if core.help_duty else -1
    _open_ply(core, move)
    ply = core.ply
    count_node(core)
    core.captured[ply], core.promoted[ply] = prey, is_pawn and core.promotes[mover, target]
    if (prey or core.promoted[ply]) and core.last_peace[ply] - core.peace[ply] <= core.players:
        core.last_peace[ply] += core.players
    if prey:
        _take_off(core, prey)
        core.quiet[ply] = 0
    elif core.quiet[ply] >= 0:
        core.quiet[ply] = 0 if is_pawn else core.quiet[ply] + 1
    core.key[ply] ^= piece_key(core, slot)
    core.board[origin], core.board[target], core.square[slot] = 0, slot, target
    if core.promoted[ply]:
        core.kind[slot], core.powers[slot] = QUEEN, core.kind_powers[QUEEN]
    core.key[ply] ^= piece_key(core, slot)
    waiting = _settle(core, mover, final, (core.checked[ply] | endangered_by(core, origin, target)) & ~(1 << mover))
    if core.ending[ply] == RUNNING:
        _next_seat(core)
        _begin_turn(core, mover, waiting)


@kernel
def make_pass(core: Core) -> None:
    """Hand the turn on without a move, as only the search may. It drops this ply's moves from the stack."""
    core.top[core.ply + 1] = core.top[core.ply]
    _open_ply(core, 0)
    _next_seat(core)


@kernel
def unmake(core: Core) -> None:
    """Take back the last move or pass."""
    ply = core.ply
    core.ply = ply - 1
    if core.living[ply] != core.living[ply - 1]:
        for slot in range(1, core.first[core.players]):
            if core.left_at[slot] == ply:
                core.left_at[slot] = 0
                _put_back(core, slot)
    move = core.played[ply]
    if move:
        origin, target = move & 0x7FF, move >> 11
        slot = core.board[target]
        core.board[origin], core.board[target], core.square[slot] = slot, 0, origin
        if core.promoted[ply]:
            core.kind[slot], core.powers[slot] = PAWN, PAWN_CAPTURE << core.owner[slot]
        if core.captured[ply]:
            _put_back(core, core.captured[ply])


@kernel
def perft(core: Core, depth: int) -> int:
    """The number of sequences of `depth` legal moves, for a depth of at least 1."""
    if core.ending[core.ply] != RUNNING or core.stop:
        return 0
    start, end = core.top[core.ply], legal_moves(core)
    if depth == 1:
        return int(end - start)
    count = 0
    for at in range(start, end):
        make(core, core.moves[at])
        count += perft(core, depth - 1)
        unmake(core)
    return count
