"""Kills under play, of one node on SQLite or of every part of a cluster: `python -m benchmarks.server.kills`.

It ends with an error if any acknowledged action is lost or repeated, or if a table does not go on.
"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.server.clients import fresh_server
from tests.support.cluster import kill_in_turn
from tests.support.ordeal import kill_at_random
from tests.support.services import Postgres, Valkey


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cluster", action="store_true", help="a node, a worker, Valkey and PostgreSQL in turn")
    arguments = parser.parse_args()
    if arguments.cluster:
        with TemporaryDirectory() as folder, Postgres() as postgres, Valkey() as valkey:
            regulars, jobs = kill_in_turn(Path(folder), postgres, valkey, rounds=arguments.kills // 4, pause=0.05)
        print(f"The workers did {jobs} jobs.")
    else:
        with fresh_server() as server:
            regulars = kill_at_random(server, arguments.kills, arguments.seed)
    moves = sum(regular.moves for regular in regulars)
    print(f"{arguments.kills} kills: each of {moves} acknowledged actions is stored exactly once, and in its place.")


if __name__ == "__main__":
    main()
