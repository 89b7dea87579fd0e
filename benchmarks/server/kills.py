"""Kills under play, of one node on SQLite or of every part of a cluster: `python -m benchmarks.server.kills`.

It ends with an error if any acknowledged action is lost or repeated, or if a table does not go on.
"""

import argparse
import math
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.server.clients import fresh_server
from tests.support.cluster import kill_in_turn
from tests.support.kills import kill_at_random
from tests.support.services import Postgres, Valkey

KILLS_A_ROUND = 20


def on_one_node(kills: int, seed: int) -> Any:
    with fresh_server() as server:
        return kill_at_random(server, kills, seed)


def on_cluster(kills: int) -> Any:
    with TemporaryDirectory() as folder, Postgres() as postgres, Valkey() as valkey:
        return kill_in_turn(Path(folder), postgres, valkey, rounds=math.ceil(kills / 4))[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cluster", action="store_true", help="a node, a worker, Valkey and PostgreSQL in turn")
    arguments = parser.parse_args()
    moves = 0
    for done in range(0, arguments.kills, KILLS_A_ROUND):
        kills = min(KILLS_A_ROUND, arguments.kills - done)
        players = on_cluster(kills) if arguments.cluster else on_one_node(kills, arguments.seed + done)
        moves += sum(player.moves for player in players)
        print(f"{done + kills} kills: each of {moves} acknowledged actions is stored once, in its place.", flush=True)


if __name__ == "__main__":
    main()
