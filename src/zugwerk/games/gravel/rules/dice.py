"""From a face to a direction. Options are numbered from 0, left to right."""

W6 = 6
W20 = 20


def direction_die(options: int) -> int:
    """How many sides the die has that chooses among so many options."""
    return W6 if options <= W6 else W20


def faces_of(option: int, options: int) -> range:
    """The faces that choose `option`. Every option gets equally many."""
    each = max(1, direction_die(options) // options)
    return range(option * each + 1, (option + 1) * each + 1)


def option_for(face: int, options: int) -> int | None:
    """The option that `face` chooses, or None for a face left over, which is thrown again."""
    option = (face - 1) // len(faces_of(0, options))
    return option if option < options else None
