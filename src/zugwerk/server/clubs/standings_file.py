"""An event's standings as the rows of a spreadsheet."""

from zugwerk.host.clubs.event_page import EventPage
from zugwerk.languages import Language

_HEADINGS = {
    "en": ("place", "name", "points", "tie-break", "wins", "games", "round {}", "runs", "moves on track {}"),
    "de": ("Platz", "Name", "Punkte", "Feinwertung", "Siege", "Partien", "Runde {}", "Fahrten", "Züge auf Strecke {}"),
}


def standings_rows(page: EventPage, language: Language) -> list[list[str | float | None]]:
    """The headings, and a row for each member."""
    *first, tie_break, wins, games, a_round, runs, a_track = _HEADINGS[language]
    if page.event.format == "trial":
        return [
            [*first, runs, *map(a_track.format, range(1, len(page.tracks) + 1))],
            *([it["place"], it["name"], it["points"], it["games"], *it["best"]] for it in page.standings),
        ]
    return [
        [*first, tie_break, wins, games, *map(a_round.format, range(1, page.event.paired + 1))],
        *(
            [it["place"], it["name"], it["points"], it["tie_break"], it["wins"], it["games"], *it["scores"]]
            for it in page.standings
        ),
    ]
