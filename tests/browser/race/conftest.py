import pytest

# Start points on x = 2, a finish at x = 14, and room to brake behind it.
STRAIGHT = {
    "format": "zugwerk-track/1",
    "name": "Straight",
    "outline": [[0, 0], [24, 0], [24, 5], [0, 5]],
    "start": [[2, 5], [2, 0]],
    "finish": [[14, 5], [14, 0]],
    "entrances": [[[1, 0], [3, 0]]],
}


@pytest.fixture
def race(shared_server, visit):
    """`race("local", "easy", laps=2)` opens a table on a short straight, and returns the page of its host."""

    def open_race(*seats, device=None, **options):
        host = shared_server.player()
        table = host.open("race", *seats, options={"track": STRAIGHT, "grid_order": "same", **options})
        page = visit(shared_server, f"/table/{table['id']}", player=host, reduced_motion="reduce", **device or {})
        return page, table

    return open_race
