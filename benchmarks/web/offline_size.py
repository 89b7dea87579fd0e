"""All that a device saves for offline use, without packs: each file of the built app, as the server compresses it."""

import gzip
import sys
from collections import Counter
from pathlib import Path

from zugwerk.server.pages import STATIC

BUDGET_MB = 12
SERVERS_LEVEL = 4


def part_of(file: Path) -> str:
    if file.parent.name.startswith("pyodide"):
        return "Pyodide"
    return {".js": "scripts", ".wasm": "kernels", ".json": "data", ".zip": "data"}.get(file.suffix, "the rest")


def main() -> None:
    packed: Counter[str] = Counter()
    files = [file for file in STATIC.rglob("[!.]*") if file.is_file()]
    for file in files:
        packed[part_of(file)] += len(gzip.compress(file.read_bytes(), SERVERS_LEVEL))
    for part, size in packed.most_common():
        print(f"{part:9}{size / 1e6:6.2f} MB")
    stored = sum(file.stat().st_size for file in files)
    print(
        f"{'all':9}{packed.total() / 1e6:6.2f} MB of {BUDGET_MB}, in {len(files)} files; {stored / 1e6:.0f} MB stored"
    )
    sys.exit(packed.total() > BUDGET_MB * 1e6)


if __name__ == "__main__":
    main()
