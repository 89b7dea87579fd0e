"""The pairings as a worker runs them. NumPy and SciPy are imported only there, so that a server starts sooner."""

from collections.abc import Mapping, Sequence

from zugwerk.clubs.standings import Format, Round


def plan(
    event_format: Format, points: Mapping[str, float], size: int, history: Sequence[Round], rounds: int, seed: int
) -> list[Round]:
    """The next round for the players who have these `points`, and in a league any that are planned after it."""
    from zugwerk.clubs import pairing

    if event_format == "swiss":
        return [pairing.pair_swiss(points, size, history, seed)]
    return pairing.plan_league(list(points), size, history, rounds, seed)
