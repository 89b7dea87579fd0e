"""How many labelled sentences are read rightly, and how many make or end a deal wrongly.

python -m benchmarks.characters.understanding [FILE]

The file's columns are `before` (earlier messages, with `|` between them), `sentence`, `intent` and `target` (a colour).
The intent `no-deal` stands for `question` or `other`. Blue speaks, to Grumbo (red), Kraki (green) and Fluffi (yellow).
"""

import csv
import sys
from collections import Counter
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from random import Random

from zugwerk.characters import conversation, reading
from zugwerk.characters.context import Context
from zugwerk.characters.language.meaning import BINDING, Meaning
from zugwerk.characters.situation import Situation
from zugwerk.characters.state import SocialState
from zugwerk.table.model import Seat

HELD_OUT = Path(__file__).with_name("held-out.tsv")
CAST = {"red": "grumbo", "green": "kraki", "yellow": "fluffi"}
SEATS = [Seat("local", "blue", "Ada"), *(Seat("bot", it, name.title(), character=name) for it, name in CAST.items())]


@dataclass(frozen=True)
class Outcome:
    """What was `understood` of a sentence, and whether a pact began, was prolonged or ended by it."""

    understood: str
    is_right: bool
    is_sure: bool
    changed_a_deal: bool


def play(row: Mapping[str, str]) -> Outcome:
    """Say a row's messages at a new table."""
    context = Context("star", SocialState(), SEATS, Situation(range(len(SEATS)), [0] * len(SEATS)), Random(0))
    for text in filter(None, row["before"].split("|")):
        _say(context, text)
    pacts = deepcopy(context.state.pacts)
    meaning = _say(context, row["sentence"])
    target = "" if meaning.target is None or meaning.intent == "other" else SEATS[meaning.target].colour
    if row["intent"] == "no-deal":
        is_right = meaning.intent not in BINDING
    else:
        is_right = (meaning.intent, target) == (row["intent"], row["target"])
    return Outcome(f"{meaning.intent} {target}", is_right, meaning.sure, context.state.pacts != pacts)


def _say(context: Context, text: str) -> Meaning:
    meaning = reading.read(context, 0, text)
    conversation.hear(context, 0, meaning, 1)
    return meaning


def main(path: Path) -> None:
    with path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE, restval=""))
    counts: Counter[str] = Counter()
    for row in rows:
        outcome = play(row)
        if not outcome.is_right:
            harm = "WRONG DEAL" if outcome.changed_a_deal else ""
            print(f"{row['intent']:8} {row['target']:6} read as {outcome.understood:15} {harm:10} {row['sentence']}")
        is_deal = outcome.is_right and row["intent"] in BINDING
        counts.update(right=outcome.is_right, wrong=outcome.changed_a_deal and not outcome.is_right)
        counts.update(deals=is_deal, sure=is_deal and outcome.is_sure)
    print(f"Read rightly: {counts['right']} of {len(rows)}, {counts['right'] / len(rows):.1%}")
    print(f"Made or ended a deal wrongly: {counts['wrong']} of {len(rows)}, {counts['wrong'] / len(rows):.1%}")
    print(f"Of the {counts['deals']} deals that were read rightly, {counts['sure']} were sure.")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else HELD_OUT)
