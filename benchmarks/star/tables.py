"""The cells of the tables that the matches print."""

from statistics import quantiles

from zugwerk.games.star.match import Played, endings, interval


def share(points: float, games: int) -> str:
    low, high = interval(points, games)
    return f"{100 * points / games:.0f} % ({100 * low:.0f}–{100 * high:.0f})"


def ends(games: list[Played]) -> tuple[str, str]:
    """How many games ended in each way, and their plies."""
    low, middle, high = quantiles(game.plies for game in games)
    return ", ".join(map(str, endings(games).values())), f"{middle:.0f} ({low:.0f}–{high:.0f})"


def row(*cells: object) -> str:
    return f"| {' | '.join(map(str, cells))} |"
