"""The share of labelled sentences whose intent and target are both understood.

python -m benchmarks.characters.understanding [FILE]
"""

import csv
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from zugwerk.characters.language.meaning import understand
from zugwerk.characters.language.mentions import Audience

HELD_OUT = Path(__file__).with_name("held-out.tsv")
TABLE = Audience(
    speaker=0,
    colours=("blue", "red", "green", "yellow", "purple"),
    names=(["Ada"], ["Flammo"], ["Grumbo"], ["Kraki"], ["Ben Okoro"]),
)


def readings(path: Path) -> Iterator[tuple[str, tuple[str, str], tuple[str, str]]]:
    """Each sentence, with its labelled intent and target, and those understood."""
    with path.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            meaning = understand(row["text"], TABLE)
            target = "-" if meaning.target is None else TABLE.colours[meaning.target]
            yield row["text"], (row["intent"], row["target"]), (meaning.intent, target)


def main(path: Path) -> None:
    right: Counter[str] = Counter()
    asked: Counter[str] = Counter()
    for text, labelled, understood in readings(path):
        asked[labelled[0]] += 1
        right[labelled[0]] += labelled == understood
        if labelled != understood:
            print(f"{' '.join(labelled):14} read as {' '.join(understood):14} {text}")
    print(*(f"{intent} {right[intent]}/{count}" for intent, count in asked.items()), sep=", ")
    print(f"{right.total()} of {asked.total()}: {right.total() / asked.total():.1%}")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else HELD_OUT)
